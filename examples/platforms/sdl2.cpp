// The game of game.hpp on SDL2.

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <tiller/profile_file.hpp>
#include <tiller/sdl2.hpp>

#include "game.hpp"

int main() {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(Game::width, Game::height, 0, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Tiller on SDL2");

    tiller::Input input{tiller::load_profile(CONTROLS_FILE).value()};
    tiller::Sdl2 platform{input};
    Game game{input};

    while (game.running()) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            platform.handle(event);
            if (event.type == SDL_QUIT) game.quit();
        }
        game.update(platform.frame());

        const auto [x, y, side] = game.hero();
        const SDL_Rect hero{x, y, side, side};
        SDL_SetRenderDrawColor(renderer, 20, 26, 38, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 255, 184, 77, 255);
        SDL_RenderFillRect(renderer, &hero);
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
}
