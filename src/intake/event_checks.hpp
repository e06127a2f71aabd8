#pragma once

// What can be told of an event without knowing its device. Each is asked of every report of a mouse or a stick.

#include <bit>
#include <cmath>
#include <cstdint>

#include "device/device_state.hpp"
#include "log/distance.hpp"
#include "tiller/event.hpp"

namespace tiller::detail {

/// Both as one number, to compare at once.
[[nodiscard]] constexpr std::uint64_t address_of(DeviceHandle device, Control control) {
    return static_cast<std::uint32_t>(device) | (std::uint64_t{std::bit_cast<std::uint32_t>(control)} << 32U);
}

[[nodiscard]] inline bool is_finite(const Event& event) {
    return std::isfinite(event.value.x + event.value.y + event.value.z + event.seconds);
}

/// Whether it is a report of that control of the mouse, and needs no correcting.
[[nodiscard]] inline bool is_clean(const Event& event, Control control) {
    return address_of(event.device, event.control) == address_of(DeviceHandle::mouse, control) &&
           is_zero({event.value.z, event.seconds}) && is_near({event.value.x, event.value.y}, {}, Distance::most);
}

[[nodiscard]] inline bool is_clean_mouse_report(const Event& event) {
    return is_clean(event, mouse::motion) || is_clean(event, mouse::position);
}

/// `first` names one axis of a control. Whether `second` names the other, on the same device.
[[nodiscard]] inline bool name_both_axes(const Event& first, const Event& second) {
    constexpr std::uint64_t x_for_y = address_of({}, Control{}[Part::x]) ^ address_of({}, Control{}[Part::y]);
    return (address_of(first.device, first.control) ^ address_of(second.device, second.control)) == x_for_y;
}

}  // namespace tiller::detail
