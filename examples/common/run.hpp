// The window and loop that the small example games share. With a trace as its argument, one plays that instead.
#pragma once

#include <SDL3/SDL.h>

#include <cstdio>
#include <tiller/sdl3.hpp>
#include <tiller/tiller.hpp>
#include <tiller/trace.hpp>

/// Draws in units of the window's height, with the origin in the middle and up as +y.
struct Canvas {
    static constexpr int width = 800;
    static constexpr int height = 500;

    SDL_Renderer* renderer = nullptr;

    void square(tiller::Vec2 centre, float side, SDL_Color colour) const {
        const SDL_FRect rectangle{(width / 2.0F) + ((centre.x - (side / 2)) * height),
                                  (0.5F - centre.y - (side / 2)) * height, side * height, side * height};
        SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(renderer, &rectangle);
    }

    void text(int line, const char* words) const {
        SDL_SetRenderDrawColor(renderer, 226, 232, 240, 255);
        SDL_SetRenderScale(renderer, 2, 2);
        SDL_RenderDebugText(renderer, 12, static_cast<float>(12 + (14 * line)), words);
        SDL_SetRenderScale(renderer, 1, 1);
    }
};

template <class Game>
int play_trace(tiller::Input& input, Game& game, const char* path) {
    tiller::TraceReplay player = tiller::TraceReplay::from_file(input, path);
    while (!player.finished()) game.update(player.frame(input.now() + std::chrono::milliseconds{16}));
    std::fputs(tiller::to_string(player.errors()).c_str(), stderr);
    return player.errors().empty() ? 0 : 1;
}

template <class Game>
int run(const char* title, const char* controls, int argc, char** argv) {
    tiller::Input input{tiller::load_profile(controls).value()};
    Game game{input};
    if (argc > 1) return play_trace(input, game, argv[1]);

    SDL_Window* window = nullptr;
    Canvas canvas;
    if (!SDL_CreateWindowAndRenderer(title, Canvas::width, Canvas::height, 0, &window, &canvas.renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetRenderVSync(canvas.renderer, 1);
    tiller::Sdl3 platform{input};
    for (bool running = true; running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            platform.handle(event);
            if (event.type == SDL_EVENT_QUIT) running = false;
        }
        game.update(platform.frame());
        SDL_SetRenderDrawColor(canvas.renderer, 20, 26, 38, 255);
        SDL_RenderClear(canvas.renderer);
        game.draw(canvas);
        SDL_RenderPresent(canvas.renderer);
    }
    SDL_Quit();
    return 0;
}
