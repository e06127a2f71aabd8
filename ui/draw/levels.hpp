#pragma once

#include <optional>

#include "tiller/player_controls.hpp"

namespace tiller::ui::detail {

/// A stick's position after calibration, or any other control's level as it is.
[[nodiscard]] Vec2 calibrated_level(const Input& input, DeviceHandle device, Control control);

/// One axis of one joystick that is plugged in.
struct JoystickAxis {
    DeviceHandle device = DeviceHandle::none;
    Control axis{};

    friend bool operator==(JoystickAxis, JoystickAxis) = default;
};

/// The one that is in a slot, if any is.
[[nodiscard]] std::optional<JoystickAxis> joystick_axis(const PlayerControls& controls, const Slot& slot);

/// Whether one of the player's devices has the control pressed, or pushed well away from rest.
[[nodiscard]] bool is_active(const PlayerControls& controls, Control control);

}  // namespace tiller::ui::detail
