#include "shell/window.hpp"

#include <SDL3/SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <glm/common.hpp>
#include <stdexcept>
#include <string>

#include "render/gl.hpp"
#include "shell/theme.hpp"

namespace workbench {
namespace {

constexpr glm::vec2 smallest_size{960, 540};

void require(bool done, const char* what) {
    if (!done) throw std::runtime_error{std::string{"tiller-workbench: cannot "} + what + ": " + SDL_GetError()};
}

SDL_Window* open_window(glm::ivec2 size, int samples) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, samples > 1 ? 1 : 0);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, samples > 1 ? samples : 0);
    SDL_Window* window = SDL_CreateWindow("Tiller workbench", size.x, size.y,
                                          SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
    return window != nullptr || samples <= 1 ? window : open_window(size, samples / 2);
}

void share_clipboard() {
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { SDL_SetClipboardText(text); };
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        static std::string pasted;  // ImGui wants the text to outlive the call.
        char* text = SDL_GetClipboardText();
        pasted = text;
        SDL_free(text);
        return pasted.c_str();
    };
}

}  // namespace

Window::Window(const Options& options) : scale_(options.scale) {
    // Without this, SDL falls back on a window that nobody can see.
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,wayland,cocoa,windows");
    require(SDL_Init(SDL_INIT_VIDEO), "open a display");
    // SDL would otherwise forget its pads and their mappings between one scene's adapter and the next.
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    const float enlarged = scale_ * std::max(1.0F, SDL_GetDisplayContentScale(SDL_GetPrimaryDisplay()));
    const glm::vec2 size{options.size.first, options.size.second};
    window_ = open_window(size * enlarged, options.samples);
    require(window_ != nullptr, "open a window");
    const glm::ivec2 smallest = glm::min(size, smallest_size) * enlarged;
    SDL_SetWindowMinimumSize(window_, smallest.x, smallest.y);
    context_ = SDL_GL_CreateContext(window_);
    require(context_ != nullptr, "start OpenGL 3.3");
    load_gl_functions();
    SDL_GL_SetSwapInterval(1);

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    theme::apply();
    share_clipboard();
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_NewFrame();
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
    SDL_GL_DestroyContext(context_);
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size{};
    SDL_GetWindowSizeInPixels(window_, &size.x, &size.y);
    return size;
}

float Window::pixel_density() const {
    return SDL_GetWindowPixelDensity(window_);
}

float Window::zoom() const {
    return scale_ * SDL_GetWindowDisplayScale(window_) / pixel_density();
}

void Window::hold_mouse(bool on) {
    SDL_SetWindowRelativeMouseMode(window_, on);
}

bool Window::holds_mouse() const {
    return SDL_GetWindowRelativeMouseMode(window_);
}

void Window::present() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    SDL_GL_SwapWindow(window_);
}

}  // namespace workbench
