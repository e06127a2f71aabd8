#pragma once

#include <SDL3/SDL_video.h>

#include <glm/vec2.hpp>

#include "shell/options.hpp"

namespace workbench {

/// SDL, an OpenGL 3.3 window, and an ImGui context that draws into it.
class Window {
public:
    explicit Window(const Options& options);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    [[nodiscard]] glm::ivec2 pixels() const;
    [[nodiscard]] float pixel_density() const;
    /// Window coordinates to one of ImGui's units: `--scale` times the desktop's own.
    [[nodiscard]] float zoom() const;

    /// Hides the cursor and keeps it from the window's edges and from ImGui.
    void hold_mouse(bool on);
    [[nodiscard]] bool holds_mouse() const;

    /// Ends ImGui's frame, and shows it on top of whatever was drawn.
    void present();

private:
    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
    float scale_;
};

}  // namespace workbench
