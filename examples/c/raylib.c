// The game of game.h on raylib. Run it from this folder, with a TrueType file as its argument.

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <math.h>
#include <raylib.h>
#include <rlgl.h>
#include <stdio.h>
#include <tiller/glfw.h>

#include "game.h"

static float text_width(const char* text, float size, void* font) {
    return MeasureTextEx(*(Font*)font, text, size, 0).x;
}

// raylib loads only the characters that it is asked for: here those of Latin-1.
static Font load_font(const char* path) {
    int characters[256];
    int count = 0;
    for (int character = ' '; character <= '~'; ++character) characters[count++] = character;
    for (int character = 0xA0; character <= 0xFF; ++character) characters[count++] = character;
    Font font = LoadFontEx(path, 48, characters, count);
    GenTextureMipmaps(&font.texture);
    SetTextureFilter(font.texture, TEXTURE_FILTER_TRILINEAR);
    return font;
}

static void paint_mesh(TillerMesh mesh) {
    rlBegin(RL_TRIANGLES);
    for (int i = 0; i < mesh.index_count; ++i) {
        const TillerVertex vertex = mesh.vertices[mesh.indices[i]];
        rlColor4ub(vertex.color.r, vertex.color.g, vertex.color.b, vertex.color.a);
        rlVertex2f(vertex.position.x, vertex.position.y);
    }
    rlEnd();
}

static void paint(TillerDrawList list, Font font) {
    rlDrawRenderBatchActive();  // Culling applies when a batch is drawn, so what the game drew goes first.
    rlDisableBackfaceCulling();
    for (int i = 0; i < tiller_draw_list_count(list); ++i) {
        const TillerDrawCommand command = tiller_draw_list_command(list, i);
        const TillerRect rect = command.rect;
        const Color color = {command.color.r, command.color.g, command.color.b, command.color.a};
        switch (command.type) {
            case TILLER_DRAW_FILL:
            case TILLER_DRAW_STROKE: paint_mesh(tiller_draw_list_mesh(list, i, 1)); break;
            case TILLER_DRAW_TEXT:
                DrawTextEx(font, command.text, (Vector2){rect.x, rect.y}, rect.height, 0, color);
                break;
            case TILLER_DRAW_IMAGE: break;  // None comes, as the list has no `image_aspect`.
            case TILLER_DRAW_CLIP:
                BeginScissorMode((int)rect.x, (int)rect.y, (int)ceilf(rect.width), (int)ceilf(rect.height));
                break;
            case TILLER_DRAW_UNCLIP: EndScissorMode(); break;
        }
    }
    rlDrawRenderBatchActive();
    rlEnableBackfaceCulling();
}

int main(int argc, char** argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s FONT_FILE\n", argv[0]);
        return 2;
    }
    Game game;
    if (!game_start(&game)) return 1;
    SetTraceLogLevel(LOG_WARNING);

    InitWindow(1280, 720, "First game in C");
    SetExitKey(KEY_NULL);
    SetTargetFPS(60);
    const TillerGlfw platform = tiller_glfw_create(game.input, glfwGetCurrentContext());
    if (platform.id == 0) return 1;

    Font font = load_font(argv[1]);
    const TillerDrawList list = tiller_draw_list_create(&(TillerDrawListDef){.text_width = text_width, .user = &font});
    while (!WindowShouldClose()) {
        game_update(&game, tiller_glfw_frame(platform), list);
        const bool playing = !tiller_screen_is_open(game.screen);
        if (playing && !IsCursorHidden()) DisableCursor();
        if (!playing && IsCursorHidden()) EnableCursor();

        BeginDrawing();
        ClearBackground(BLACK);
        paint(list, font);
        EndDrawing();
    }
    tiller_draw_list_destroy(list);
    tiller_input_destroy(game.input);
    UnloadFont(font);
    CloseWindow();
    return 0;
}
