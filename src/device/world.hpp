#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "device/entry.hpp"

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
    std::array<DeviceLevels, slot_count> devices{};
    Vec2 window{};  ///< Zero until it is known.

    Slot latest_pointer = mouse_slot;  ///< Whether the mouse or a finger moved last.

    std::pair<ControlKey, Slot> last_pressed{0, slot_count};

    /// The pointer that goes with a device.
    [[nodiscard]] const Pointer& pointer(Slot slot) const {
        return devices[slot == mouse_slot || slot == touch_slot ? slot : latest_pointer].pointer;
    }

    void move_pointer(Slot slot, Vec2 to) {
        Pointer& moved = devices[slot].pointer = {to};
        if (window == Vec2{}) return;
        moved.window = {std::clamp(to.x, 0.0F, window.x), std::clamp(to.y, 0.0F, window.y)};
        moved.unit = {moved.window.x / window.x, moved.window.y / window.y};
    }
};

}  // namespace tiller::detail
