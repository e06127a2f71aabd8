#pragma once

#include "tiller/player_controls.hpp"
#include "tiller/ui/draw_list.hpp"

namespace tiller::ui {

/// Draws the profile's on-screen sticks and buttons as the fingers hold them, while the touch screen is the player's
/// device in use. The game's pictures `touch.NAME` and, for a stick, `touch.NAME.knob` take the place of the shapes.
/// A button shows the dictionary's `touch.NAME`.
void draw_touch_controls(DrawList& list, const PlayerControls& controls, const Theme& theme = {});

}  // namespace tiller::ui
