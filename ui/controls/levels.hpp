#pragma once

#include "tiller/player_controls.hpp"

namespace tiller::imgui::detail {

/// A stick's position after calibration, or any other control's level as it is.
[[nodiscard]] Vec2 calibrated_level(const Input& input, DeviceHandle device, Control control);

/// Whether one of the player's devices has the control pressed, or pushed well away from rest.
[[nodiscard]] bool is_active(const PlayerControls& controls, Control control);

}  // namespace tiller::imgui::detail
