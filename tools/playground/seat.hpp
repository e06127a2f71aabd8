#pragma once

#include <vector>

#include "action_view.hpp"
#include "tiller/player_controls.hpp"
#include "tiller/ui/controls_screen.hpp"

namespace playground {

/// One player: their settings, their controls screen and their cards.
struct Seat {
    /// `store` is the page's, with `read(player)`, which gives null for nothing, and `write(player, text)`.
    Seat(tiller::Input& input, tiller::Player player, const val& store);

    /// Draws a prompt for each action in the player's contexts, in as many rows as suit the window.
    void draw_prompts(tiller::ui::DrawList& list) const;

    tiller::PlayerControls controls;
    tiller::ui::ControlsScreen screen{controls};
    std::vector<ActionView> actions;
};

}  // namespace playground
