#include <SDL3/SDL.h>

#include <cstdio>
#include <tiller/profile_file.hpp>
#include <tiller/sdl3.hpp>

int main() {
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "dummy");
    if (!SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindow("game", 320, 200, 0) == nullptr) return 1;

    tiller::Input input{tiller::load_profile("controls.toml").value()};
    tiller::Sdl3 platform{input};

    SDL_Event press{};
    press.key.type = SDL_EVENT_KEY_DOWN;
    press.key.scancode = SDL_SCANCODE_SPACE;
    press.key.down = true;
    SDL_PumpEvents();  // The window takes the focus first.
    SDL_PushEvent(&press);
    for (SDL_Event event; SDL_PollEvent(&event);) platform.handle(event);
    std::printf("jumps: %d\n", platform.frame()[input.button("jump")].presses());
    SDL_Quit();
}
