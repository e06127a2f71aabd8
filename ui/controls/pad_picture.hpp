#pragma once

#include <functional>
#include <optional>

#include "canvas.hpp"
#include "tiller/player_controls.hpp"

namespace tiller::imgui::detail {

/// The player's pad as it looks: with Xbox's staggered sticks if it has them, otherwise as a DualShock.
class PadPicture {
public:
    /// As large as fits `area`, and centred.
    PadPicture(Canvas& canvas, const PlayerControls& controls, Rect area);

    void draw_body() const;
    /// `colour` gives a control's own, or 0 for none. The sticks lean as the real ones do.
    void draw_controls(const std::function<ImU32(Control)>& colour) const;

    /// Where a control is; nothing for one that cannot be seen, such as the gyro.
    [[nodiscard]] std::optional<Vec2> place(Control control) const;

private:
    [[nodiscard]] Vec2 at(Vec2 point) const { return centre_ + (point * scale_); }
    [[nodiscard]] Rect area(Control control, float width, float height) const;
    void draw_stick(Control stick, Control thumb, const std::function<ImU32(Control)>& colour) const;
    void draw_button(Rect rect, float rounding, ImU32 colour) const;

    Canvas& canvas_;
    const PlayerControls& controls_;
    Vec2 centre_;
    float scale_;
    bool staggered_;
};

}  // namespace tiller::imgui::detail
