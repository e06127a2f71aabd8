#pragma once

#include <initializer_list>

#include "render/view.hpp"
#include "tiller/player_controls.hpp"

namespace workbench {

/// Along the bottom of `view`, each action's label and its prompt for the device in use. Unbound ones are left out.
void draw_hints(const tiller::PlayerControls& controls, const Viewport& view,
                std::initializer_list<tiller::ActionId> actions);

/// A line of large text near the top of `view`, as faint as `opacity`.
void draw_caption(const Viewport& view, std::string_view caption, float opacity = 1);

}  // namespace workbench
