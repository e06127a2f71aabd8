#pragma once

#include <optional>

#include "tiller/player_controls.hpp"

namespace tiller::ui::detail {

/// A stick's position after calibration, or any other control's level as it is.
[[nodiscard]] Vec2 calibrated_level(const Input& input, DeviceHandle device, Control control);

/// Where the joystick axis that is in a slot stands, from -1 to 1. Nothing for any other control, or if it is
/// unplugged.
[[nodiscard]] std::optional<float> joystick_level(const PlayerControls& controls, const Slot& slot);

/// Whether one of the player's devices has the control pressed, or pushed well away from rest.
[[nodiscard]] bool is_active(const PlayerControls& controls, Control control);

}  // namespace tiller::ui::detail
