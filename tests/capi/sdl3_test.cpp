#include "tiller/sdl3.h"

#include <SDL3/SDL.h>

#include "c_game.hpp"
#include "tiller/ui/sdl3_painter.h"

namespace tiller::test {
namespace {

struct CSdl3 : CGame {
    CSdl3() {
        tiller_pump_destroy(pump);
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "dummy");
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_CreateWindowAndRenderer("C", 640, 480, 0, &window, &renderer);
        platform = tiller_sdl3_create(input);
    }
    ~CSdl3() override { SDL_Quit(); }

    TillerStep sdl_frame() {
        for (SDL_Event event; SDL_PollEvent(&event);) tiller_sdl3_handle(platform, &event);
        return tiller_sdl3_frame(platform);
    }

    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    TillerSdl3 platform{};
};

TEST_F(CSdl3, AKeyReachesItsAction) {
    sdl_frame();
    SDL_Event event{.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_SPACE, .down = true}};
    SDL_PushEvent(&event);
    EXPECT_TRUE(tiller_step_button(sdl_frame(), action("jump")).pressed);

    tiller_sdl3_handle(platform, nullptr);
    expect_error(TILLER_ERROR_ARGUMENT, "`event` is null");
    tiller_sdl3_load_mappings(platform, "nonesuch.txt");
    expect_error(TILLER_ERROR_DATA, "nonesuch.txt");
    tiller_input_destroy(input);
    tiller_sdl3_frame(platform);
    expect_error(TILLER_ERROR_ID, "destroyed");
}

TEST_F(CSdl3, ThePainterPaintsTheScreen) {
    const TillerSdl3Painter painter = tiller_sdl3_painter_create(renderer, FONT_FILE);
    const TillerDrawList list = tiller_sdl3_painter_create_list(painter);
    const TillerScreenDef def{.theme = {.backdrop = {10, 200, 30, 255}}};
    const TillerScreen screen = tiller_screen_create(tiller_controls_create(input, nullptr), &def);
    tiller_screen_open(screen);
    sdl_frame();
    tiller_screen_draw(screen, list, nullptr);
    tiller_sdl3_painter_paint(painter, list);

    SDL_Surface* picture = SDL_RenderReadPixels(renderer, nullptr);
    Uint8 green = 0;
    SDL_ReadSurfacePixel(picture, 3, 3, nullptr, &green, nullptr, nullptr);
    SDL_DestroySurface(picture);
    EXPECT_EQ(green, 200);

    tiller_sdl3_painter_destroy(painter);
    tiller_screen_draw(screen, list, nullptr);
    expect_error(TILLER_ERROR_ID, "TillerDrawList was destroyed");
}

}  // namespace
}  // namespace tiller::test
