// Dear ImGui fed by Tiller, showing the inspector on any profile:
//
//     example-inspector tools/workbench/fly/controls.toml

#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>
#include <SDL3/SDL_opengl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <cstdio>
#include <tiller/imgui/feed.hpp>
#include <tiller/imgui/inspector.hpp>
#include <tiller/profile_file.hpp>
#include <tiller/sdl3.hpp>

namespace {

void run(SDL_Window* window, const tiller::Profile& profile) {
    tiller::Input input{profile};
    tiller::Sdl3 platform{input};
    tiller::imgui::Feed feed{input};
    tiller::imgui::Inspector inspector{input};

    for (bool running = true; running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) running = false;
            platform.handle(event);
        }
        platform.frame();

        ImGui_ImplOpenGL3_NewFrame();
        feed.new_frame(SDL_GetWindowPixelDensity(window));  // In place of ImGui::NewFrame.
        inspector.show();
        ImGui::Render();

        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        SDL_GL_SwapWindow(window);
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: example-inspector PROFILE\n", stderr);
        return 2;
    }
    const auto profile = tiller::load_profile(argv[1]);
    if (!profile) {
        std::fputs(tiller::to_string(profile.errors()).c_str(), stderr);
        return 1;
    }

    SDL_Window* window = SDL_CreateWindow("Inspector", 640, 720, SDL_WINDOW_OPENGL | SDL_WINDOW_HIGH_PIXEL_DENSITY);
    if (window == nullptr || SDL_GL_CreateContext(window) == nullptr) {
        std::fprintf(stderr, "cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_GL_SetSwapInterval(1);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplOpenGL3_Init();

    run(window, profile.value());

    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
    SDL_Quit();
}
