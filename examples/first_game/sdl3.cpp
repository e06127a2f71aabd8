// The game of game.hpp on SDL3. Run it from this folder.

#include <SDL3/SDL.h>
#include <SDL3/SDL_opengl.h>
#include <imgui_impl_opengl3.h>

#include <tiller/imgui/feed.hpp>
#include <tiller/sdl3.hpp>

#include "game.hpp"

int main() {
    SDL_Window* window = SDL_CreateWindow("First game", 1280, 720, SDL_WINDOW_OPENGL);
    if (window == nullptr || SDL_GL_CreateContext(window) == nullptr) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_GL_SetSwapInterval(1);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad;
    ImGui_ImplOpenGL3_Init();

    Game game;
    tiller::Sdl3 platform{game.input};
    tiller::imgui::Feed feed{game.input};
    while (true) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) return 0;
            platform.handle(event);
        }
        const tiller::Step& frame = platform.frame();
        ImGui_ImplOpenGL3_NewFrame();
        feed.new_frame();
        game.update(frame);
        SDL_SetWindowRelativeMouseMode(window, !game.paused());

        game.hero.draw();
        ImGui::Render();
        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        SDL_GL_SwapWindow(window);
    }
}
