#include <SDL3/SDL.h>

#include <tiller/sdl3.hpp>
#include <tiller/tiller.hpp>

int main() {
    SDL_Renderer* renderer = SDL_CreateRenderer(SDL_CreateWindow("Game", 640, 480, 0), nullptr);
    tiller::Input input{tiller::load_profile("controls.toml").value()};
    tiller::Sdl3 platform{input};
    const auto jump = input.button("jump");
    const auto move = input.vector("move");
    const auto look = input.motion("look");
    auto physics = input.fixed_steps(120);

    tiller::Vec2 place;
    float yaw = 0;
    while (SDL_RenderClear(renderer) && SDL_RenderPresent(renderer)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) return 0;
            platform.handle(event);
        }
        yaw += platform.frame()[look].x;  // Degrees, from mouse and stick alike.
        for (const tiller::Step& step : physics.due()) {
            place = place + step[move] * step.seconds();
            if (step[jump].pressed()) SDL_Log("jump at %.1f, %.1f, facing %.0f", place.x, place.y, yaw);
        }
    }
}
