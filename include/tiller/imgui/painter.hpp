#pragma once

#include <imgui.h>

#include <string_view>

#include "tiller/imgui/theme.hpp"
#include "tiller/ui/draw_list.hpp"
#include "tiller/ui/mesh.hpp"

namespace tiller::imgui {

/// Paints a `ui::DrawList` with Dear ImGui, in its current font. Use it inside an ImGui frame.
class Painter final : public ui::Metrics {
public:
    /// The pictures for glyph ids, or null for none. They must outlive it.
    explicit Painter(const Pictures* pictures = nullptr) : pictures_(pictures) {}

    void set_pictures(const Pictures* pictures) { pictures_ = pictures; }

    /// Lays a window of that size, `Input::window_size`, over the main viewport. Until then, and with a size of zero,
    /// window coordinates are ImGui's. Call it before anything is drawn into the list.
    void fit(Vec2 window_size);
    /// A rectangle of ImGui's in window coordinates.
    [[nodiscard]] ui::Rect to_window(ImVec2 corner, ImVec2 size) const;

    void paint(const ui::DrawList& list, ImDrawList& target);

    [[nodiscard]] float text_width(std::string_view text, float size) const override;
    [[nodiscard]] float image_aspect(std::string_view id) const override;

private:
    [[nodiscard]] ImVec2 to_imgui(Vec2 point) const;
    [[nodiscard]] float font_size(float size) const;
    void paint_mesh(ImDrawList& target);

    const Pictures* pictures_;
    Vec2 origin_{};
    float scale_ = 1;  // ImGui's units to a window coordinate.
    ui::Mesh mesh_;
};

}  // namespace tiller::imgui
