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

    [[nodiscard]] Vec2 operator[](ControlKey control) const { return levels[index_of(control)]; }
    [[nodiscard]] Vec2& operator[](ControlKey control) { return levels[index_of(control)]; }
    [[nodiscard]] bool has(Traits traits) const { return (attachment.traits & traits) == traits; }
};

/// The same for all devices, with the window that the pointers are in.
struct World {
    std::array<DeviceLevels, slot_count> devices{};
    Vec2 window{};                     ///< Zero until it is known.
    std::array<Vec2, 2> pointers{};    ///< The mouse's and the touch screen's.
    Slot latest_pointer = mouse_slot;  ///< Which of them moved last.
    std::pair<Slot, ControlKey> last_press{slot_count, 0};

    /// Where the pointer that goes with a device is, clamped to the window.
    [[nodiscard]] Vec2 pointer(Slot slot) const {
        if (slot != mouse_slot && slot != touch_slot) slot = latest_pointer;
        return pointers[slot - mouse_slot];
    }

    void move_pointer(Slot slot, Vec2 to) {
        if (window != Vec2{}) to = {std::clamp(to.x, 0.0F, window.x), std::clamp(to.y, 0.0F, window.y)};
        pointers[slot - mouse_slot] = to;
    }

    [[nodiscard]] Vec2 unit(Vec2 position) const {
        if (window == Vec2{}) return {};
        return {std::min(position.x / window.x, 1.0F), std::min(position.y / window.y, 1.0F)};
    }
};

}  // namespace tiller::detail
