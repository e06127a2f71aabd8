// The game of game.hpp on SDL3.

#include <SDL3/SDL.h>

#include <tiller/profile_file.hpp>
#include <tiller/sdl3.hpp>

#include "game.hpp"

int main() {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (!SDL_Init(SDL_INIT_VIDEO) ||
        !SDL_CreateWindowAndRenderer("Tiller on SDL3", Game::width, Game::height, 0, &window, &renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetRenderVSync(renderer, 1);

    tiller::Input input{tiller::load_profile(CONTROLS_FILE).value()};
    tiller::Sdl3 platform{input};
    Game game{input};

    while (game.running()) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            platform.handle(event);
            if (event.type == SDL_EVENT_QUIT) game.quit();
        }
        game.update(platform.frame());

        const auto [x, y, side] = game.hero();
        const SDL_Rect pixels{x, y, side, side};
        SDL_FRect hero;
        SDL_RectToFRect(&pixels, &hero);
        SDL_SetRenderDrawColor(renderer, 20, 26, 38, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 255, 184, 77, 255);
        SDL_RenderFillRect(renderer, &hero);
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
}
