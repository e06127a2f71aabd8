#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "device/port.hpp"

namespace tiller::detail {

/// Where one control is.
struct Level {
    enum class State : std::uint32_t {
        unknown,  ///< It has not reported. Until then a pedal is not at raw 0, but at rest.
        known,
        held_over,  ///< It has been there since a mute or lost focus.
    };

    Vec2 value{};   ///< A button that is down has x = 1.
    float raw = 0;  ///< Of a joystick's axis, before any guess at what it is.
    State state = State::unknown;

    [[nodiscard]] bool counts(bool if_held_over) const {
        return state == State::known || (state == State::held_over && if_held_over);
    }
};

/// Where one device's controls are, as far as one reader has read the log. It is padded, to be found by a shift.
struct alignas(16) DeviceLevels {
    Attachment attachment{};
    std::vector<Level> levels{};  ///< By the control's index.
    Vec3 up{};
    Port port = 0;

    /// Not for the player's actions, of which there can be more.
    [[nodiscard]] const Level& operator[](ControlKey control) const { return levels[control % keys_per_kind]; }
    [[nodiscard]] Level& operator[](ControlKey control) { return levels[control % keys_per_kind]; }
    [[nodiscard]] bool has(Traits traits) const { return traits == 0 || (attachment.traits & traits) == traits; }
};

/// The same for all devices, with the window that the pointers are in.
struct World {
    std::array<DeviceLevels, port_count> devices{};
    std::array<Pointer, builtin_ports> pointers{};  ///< By port: of the mouse and the touch screen.
    Vec2 window{};                                  ///< Zero until it is known.

    bool pointer_locked = false;
    Port latest_pointer = mouse_port;  ///< Whether the mouse or a finger moved last.

    std::pair<ControlKey, Port> last_pressed{0, port_count};

    /// The pointer that goes with a device.
    [[nodiscard]] const Pointer& pointer(Port port) const {
        return pointers[port == mouse_port || port == touch_port ? port : latest_pointer];
    }

    [[nodiscard]] Pointer pointer_at(Vec2 place) const {
        if (window == Vec2{}) return {.window = place, .known = true, .inside = true};
        const Vec2 clamped{std::clamp(place.x, 0.0F, window.x), std::clamp(place.y, 0.0F, window.y)};
        return {clamped, {clamped.x / window.x, clamped.y / window.y}, true, clamped == place};
    }
};

}  // namespace tiller::detail
