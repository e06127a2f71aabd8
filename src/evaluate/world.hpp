#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "device/port.hpp"

namespace tiller::detail {

/// Where one device's controls are, as far as one reader has read the log.
struct DeviceLevels {
    Attachment attachment{};
    std::vector<Vec2> levels{};  ///< By the control's index. A button that is down has x = 1.
    Vec3 up{};
    Pointer pointer{};  ///< Of the mouse or the touch screen.

    [[nodiscard]] Vec2 operator[](ControlKey control) const { return levels[index_of(control)]; }
    [[nodiscard]] Vec2& operator[](ControlKey control) { return levels[index_of(control)]; }
    [[nodiscard]] bool has(Traits traits) const { return (attachment.traits & traits) == traits; }
};

/// The same for all devices, with the window that the pointers are in.
struct World {
    std::array<DeviceLevels, port_count> devices{};
    Vec2 window{};  ///< Zero until it is known.

    bool pointer_locked = false;
    Port latest_pointer = mouse_port;  ///< Whether the mouse or a finger moved last.

    std::pair<ControlKey, Port> last_pressed{0, port_count};

    /// The pointer that goes with a device.
    [[nodiscard]] const Pointer& pointer(Port port) const {
        return devices[port == mouse_port || port == touch_port ? port : latest_pointer].pointer;
    }

    void move_pointer(Port port, Vec2 to) {
        Pointer& moved = devices[port].pointer = {.window = to, .known = true, .inside = true};
        if (window == Vec2{}) return;
        moved.window = {std::clamp(to.x, 0.0F, window.x), std::clamp(to.y, 0.0F, window.y)};
        moved.unit = {moved.window.x / window.x, moved.window.y / window.y};
        moved.inside = moved.window == to;
    }
};

}  // namespace tiller::detail
