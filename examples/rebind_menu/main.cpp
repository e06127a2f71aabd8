// Shows the menu of menu.hpp with SDL's debug font, and keeps the player's changes in the user's data folder.

#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>

#include "menu.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/sdl3.hpp"
#include "tiller/settings_file.hpp"

namespace {

void draw(SDL_Renderer* renderer, const std::vector<std::string>& lines) {
    SDL_SetRenderDrawColor(renderer, 14, 17, 24, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 234, 238, 246, 255);
    float y = 4;
    for (const std::string& line : lines) SDL_RenderDebugText(renderer, 16, y += 14, line.c_str());
    SDL_RenderPresent(renderer);
}

void run(SDL_Renderer* renderer, const std::string& folder) {
    tiller::Input input{tiller::parse_profile(std::string{"format = 1"} + example::profile).value()};
    tiller::Sdl3 platform{input};
    tiller::PlayerControls controls{input, tiller::settings_file(folder + "controls.toml")};
    example::Menu menu{controls};

    for (bool running = true; running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            platform.handle(event);
            running &= event.type != SDL_EVENT_QUIT;
        }
        running &= menu.update(platform.frame());
        draw(renderer, menu.lines());
    }
}

}  // namespace

int main(int /*argc*/, char** /*argv*/) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    char* folder = SDL_GetPrefPath("tiller", "rebind-menu");
    if (folder == nullptr || !SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMEPAD) ||
        !SDL_CreateWindowAndRenderer("Rebind menu", 800, 320, 0, &window, &renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetRenderVSync(renderer, 1);
    SDL_SetRenderScale(renderer, 2, 2);
    run(renderer, folder);
    SDL_free(folder);
    SDL_Quit();
}
