#pragma once

#include <memory>

#include "tiller/imgui/theme.hpp"
#include "tiller/player_controls.hpp"

namespace tiller::imgui {

namespace detail {
class Screen;
}

/// A whole controls menu: bindings, tuning, calibration and presets. It fills the main viewport and scales with it.
/// It reads keys and pads from Tiller, and only the mouse and typed text from ImGui, so any platform layer will do.
class ControlsScreen {
public:
    /// `controls` must outlive it.
    explicit ControlsScreen(PlayerControls& controls, const Theme& theme = {});
    ControlsScreen(const ControlsScreen&) = delete;
    ControlsScreen& operator=(const ControlsScreen&) = delete;
    ~ControlsScreen();

    /// Mutes the `Input` until the player leaves the screen.
    void open();
    /// Leaves without asking. Changes that were not applied are cancelled.
    void close();
    [[nodiscard]] bool is_open() const;

    /// Call it in every ImGui frame, after `Input::frame`. While the screen is closed it does nothing.
    void draw();

private:
    PlayerControls& controls_;
    Theme theme_;
    std::unique_ptr<detail::Screen> screen_;  // While it is open.
};

}  // namespace tiller::imgui
