// The game of game.hpp in a window. Escape or Start opens the controls screen; resize the window to see it adapt.

#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>

#include "game.hpp"

int main(int /*argc*/, char** /*argv*/) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    char* folder = SDL_GetPrefPath("tiller", "own-screen");
    if (folder == nullptr ||
        !SDL_CreateWindowAndRenderer("Own screen", 1280, 800, SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY,
                                     &window, &renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetRenderVSync(renderer, 1);
    for (example::Game game{renderer, folder}; game.frame();) {
        game.painter.paint(game.list);
        SDL_RenderPresent(renderer);
    }
    SDL_free(folder);
    SDL_Quit();
}
