#pragma once

#include "canvas.hpp"
#include "tiller/detail/control_types.hpp"
#include "tiller/prompt.hpp"

namespace tiller::ui::detail {

using tiller::detail::includes;

[[nodiscard]] float glyphs_width(const Canvas& canvas, const Prompt& prompt, float height);

/// Draws the glyphs, smaller if they must be, and gives the part of `rect` that they take.
Rect draw_glyphs(Canvas& canvas, Rect rect, const Prompt& prompt, Align align = Align::left);

/// Centres the glyphs in `rect`, with `Hold` or the prompt's text if the pictures do not say it all.
void draw_prompt(Canvas& canvas, Rect rect, const Prompt& prompt);

/// What is printed on a face button whose radius is `radius`. With no `color`, it has the maker's own.
void draw_face_mark(Canvas& canvas, Vec2 centre, float radius, const Glyph& glyph, Color color = no_color);

/// For what the player cannot change.
void draw_padlock(Canvas& canvas, Vec2 centre);

/// Whether a player needs the text beside the glyphs, as for `Wheel up`. It must have glyphs.
[[nodiscard]] bool needs_words(const Prompt& prompt);

/// Where a direction points on the canvas; zero for any other part.
[[nodiscard]] Vec2 direction_on_canvas(Part part);

/// Where an arrow key points; zero for any other control.
[[nodiscard]] Vec2 arrow_of(Control key);

[[nodiscard]] constexpr bool is_face_button(Control control) {
    return control.kind == DeviceKind::pad && control.index <= pad::north.index;
}

}  // namespace tiller::ui::detail
