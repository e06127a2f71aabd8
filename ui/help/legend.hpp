#pragma once

#include <string>
#include <vector>

#include "draw/canvas.hpp"
#include "tiller/player_controls.hpp"

namespace tiller::ui::detail {

/// One thing that a control or a chord does now.
struct Meaning {
    Prompt prompt;  ///< Never empty.
    std::string label{};
    std::string description{};
    bool active = false;

    [[nodiscard]] Control control() const { return prompt.glyphs.back().control; }
};

/// What the active contexts do on a kind of device. A control that a context keeps from those below has only its
/// meaning there. Those of one control are joined.
[[nodiscard]] std::vector<Meaning> meanings(const PlayerControls& controls, const std::string& device);

/// What both pages of the help draw with.
struct HelpView {
    Canvas& canvas;
    const PlayerControls& controls;
    std::vector<Meaning> meanings;
    Vec2 mouse;
    std::string hovered{};  ///< The description of what the mouse is over.

    /// Green if it is active, dimmed if another is, and otherwise `usual`.
    [[nodiscard]] Color color(bool active, Color usual) const;
    /// The colour of a control in a picture; `no_colour` if it is not bound.
    [[nodiscard]] Color fill(Control control) const;
    /// Notes the description of whatever is on that control, if the mouse is in `rect`.
    void hover(Rect rect, Control control);
    /// Its glyphs, then its label; the other way round if it is aligned to the right.
    void draw_entry(Rect rect, const Meaning& meaning, Align align);
};

/// Each page says how high it would like to be, and makes do with less.
[[nodiscard]] float keyboard_help_height(const HelpView& view, float width);
void draw_keyboard_help(HelpView& view, Rect area);
[[nodiscard]] float pad_help_height(const HelpView& view);
void draw_pad_help(HelpView& view, Rect area);

/// Whether a binding to `bound` involves the key, button or stick `physical`.
[[nodiscard]] bool involves(Control bound, Control physical);

}  // namespace tiller::ui::detail
