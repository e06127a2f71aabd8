#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "canvas.hpp"
#include "tiller/player_controls.hpp"

namespace tiller::ui::detail {

/// The outlines that pads come in. One that is not known is drawn as a DualShock.
enum class PadShape : std::uint8_t { dualshock, staggered, handheld, joycon };

/// The pad that the player's prompts show, as it looks.
class PadPicture {
public:
    /// As large as fits `area`, and centred.
    PadPicture(Canvas& canvas, const PlayerControls& controls, Rect area);

    void draw_body() const;
    /// `color` gives a control's own, or `no_colour`. The sticks lean as the real ones do.
    void draw_controls(const std::function<Color(Control)>& color) const;

    /// Where a control is; nothing for one that cannot be seen, such as the gyro.
    [[nodiscard]] std::optional<Vec2> place(Control control) const;

private:
    [[nodiscard]] Vec2 at(Vec2 point) const { return centre_ + (point * scale_); }
    [[nodiscard]] Rect area(Control control, float width, float height) const;
    void draw_stick(Control stick, Control thumb, const std::function<Color(Control)>& color) const;
    void draw_button(Rect rect, float rounding, Color color) const;

    Canvas& canvas_;
    const PlayerControls& controls_;
    Vec2 centre_;
    float scale_;
    PadShape shape_;
};

}  // namespace tiller::ui::detail
