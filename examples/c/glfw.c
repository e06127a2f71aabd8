// The game of game.h on GLFW. Run it from this folder, with a TrueType or OpenType file as its argument.
//
//     gcc -std=c99 glfw.c $(pkg-config --cflags --libs tiller-c-glfw tiller-c-font gl)

#include <GLFW/glfw3.h>
#include <stdio.h>
#include <tiller/glfw.h>

#include "game.h"
#include "gl_painter.h"

static void print_glfw_error(int code, const char* description) {
    fprintf(stderr, "GLFW error %d: %s\n", code, description);
}

int main(int argc, char** argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s FONT_FILE\n", argv[0]);
        return 2;
    }
    glfwSetErrorCallback(print_glfw_error);
    GLFWwindow* window = glfwInit() ? glfwCreateWindow(1280, 720, "First game in C", NULL, NULL) : NULL;
    if (window == NULL) return 1;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);

    Game game;
    if (!game_start(&game)) return 1;
    TillerFont font = tiller_font_create(argv[1]);
    if (font.id == 0) return 1;

    const TillerGlfw platform = tiller_glfw_create(game.input, window);
    const TillerDrawList list = tiller_draw_list_create(&(TillerDrawListDef){.text_width = text_width, .user = &font});
    while (!glfwWindowShouldClose(window)) {
        glfwPollEvents();
        game_update(&game, tiller_glfw_frame(platform), list);
        glfwSetInputMode(window, GLFW_CURSOR,
                         tiller_screen_is_open(game.screen) ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_DISABLED);

        glClear(GL_COLOR_BUFFER_BIT);
        paint(list, font, window);
        glfwSwapBuffers(window);
    }
    tiller_draw_list_destroy(list);
    tiller_font_destroy(font);
    tiller_input_destroy(game.input);
    glfwTerminate();
    return 0;
}
