#pragma once

#include <variant>

#include "tiller/device.hpp"
#include "tiller/touch.hpp"

namespace tiller {

// What an adapter reports, besides `Event`, `Touch` and `KeyboardLayout`.

/// Observers are told this of `Input::connect`. Pushing one connects a device too, under a new handle.
struct Connect {
    DeviceHandle device = DeviceHandle::none;
    DeviceInfo info{};
};
struct Disconnect {
    DeviceHandle device = DeviceHandle::none;
};
/// One that repeats what is known changes nothing.
struct BatteryChange {
    DeviceHandle device = DeviceHandle::none;
    Battery battery{};
};
struct Focus {
    bool focused = true;
};
/// The pointer is hidden and held, so that the mouse only moves: SDL's relative mode, or GLFW's disabled cursor.
struct PointerLock {
    bool locked = true;
};
/// The mouse has left the window. Its next position brings it back.
struct PointerLeave {};
struct Resize {
    Vec2 size{};  ///< In window coordinates.
};

/// Everything besides an `Event` that an adapter reports.
using Change =
    std::variant<Connect, Disconnect, Focus, PointerLock, PointerLeave, Resize, Touch, KeyboardLayout, BatteryChange>;

}  // namespace tiller
