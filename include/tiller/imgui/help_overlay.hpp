#pragma once

#include "tiller/imgui/painter.hpp"
#include "tiller/ui/help_overlay.hpp"

namespace tiller::imgui {

using ui::HelpPage;

/// `ui::HelpOverlay`, painted by Dear ImGui.
class HelpOverlay : public ui::HelpOverlay {
public:
    /// `key` cycles the pages. Leave it empty to call `cycle` from an action instead. `controls` must outlive this.
    explicit HelpOverlay(PlayerControls& controls, std::string_view key = "key.f2", const Theme& theme = {});

    /// Call it in every ImGui frame, after `Input::frame`.
    void draw();

private:
    const Input& input_;
    Painter painter_;
    ui::DrawList list_{painter_};
};

}  // namespace tiller::imgui
