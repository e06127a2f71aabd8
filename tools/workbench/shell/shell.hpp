#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "scene.hpp"
#include "shell/bars.hpp"
#include "shell/options.hpp"
#include "shell/stage.hpp"
#include "shell/window.hpp"

namespace workbench {

/// The window, the loop, and everything round a scene.
class Shell {
public:
    /// Throws if it cannot start.
    explicit Shell(Options options);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    /// False once the window has been closed.
    bool frame();

    /// The scene's and the shell's own.
    [[nodiscard]] std::vector<Reading> readings() const;

private:
    void enter(const SceneEntry& entry);
    void wait_out_frame_cap();
    bool gather_events();
    void log_notices();
    void reload_profile();
    void report(const std::string& heading, const tiller::Errors& errors);
    void say(std::string news);
    void draw_scene();
    void share_mouse();

    Options options_;
    ProfileLoader profiles_;
    Window window_;
    Renderer renderer_;
    std::unique_ptr<Stage> stage_;
    Bars bars_;
    Viewport view_;
    std::uint64_t frame_began_ = 0;
    int reloads_ = 0;
};

}  // namespace workbench
