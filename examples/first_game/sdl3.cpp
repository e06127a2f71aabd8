// The game of game.hpp on SDL3. Run it from this folder.

#include <SDL3/SDL.h>

#include <tiller/sdl3.hpp>
#include <tiller/ui/sdl3_painter.hpp>

#include "game.hpp"

int main() {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (!SDL_CreateWindowAndRenderer("First game", 1280, 720, SDL_WINDOW_RESIZABLE, &window, &renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetRenderVSync(renderer, 1);

    Game game;
    tiller::Sdl3 platform{game.input};
    tiller::ui::Sdl3Painter painter{renderer, tiller::ui::Font::load(FONT_FILE).value()};
    tiller::ui::DrawList list{painter};
    while (true) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) return 0;
            platform.handle(event);
        }
        game.update(platform.frame(), list);
        SDL_SetWindowRelativeMouseMode(window, !game.screen.is_open());

        SDL_RenderClear(renderer);
        painter.paint(list);
        SDL_RenderPresent(renderer);
    }
}
