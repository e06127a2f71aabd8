#pragma once

#include "tiller/imgui/painter.hpp"
#include "tiller/ui/controls_screen.hpp"

namespace tiller::imgui {

/// `ui::ControlsScreen`, painted by Dear ImGui. It takes all its input from Tiller, so any platform layer will do.
class ControlsScreen : public ui::ControlsScreen {
public:
    /// `controls` must outlive it.
    explicit ControlsScreen(PlayerControls& controls, const Theme& theme = {});

    /// Call it in every ImGui frame, after `Input::frame`. It lies over the game's other windows. `area` is in window
    /// coordinates, and by default the main viewport.
    void draw(std::optional<ui::Rect> area = {});

private:
    const PlayerControls& controls_;
    Painter painter_;
    ui::DrawList list_{painter_};
};

}  // namespace tiller::imgui
