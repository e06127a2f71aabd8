#pragma once

#include <optional>

#include "tiller/control.hpp"
#include "tiller/event.hpp"

namespace tiller::detail {

/// It has positions between off and on.
[[nodiscard]] constexpr bool is_analog(ControlType type) {
    return type == ControlType::trigger || type == ControlType::axis || type == ControlType::stick;
}

[[nodiscard]] constexpr bool is_distance(ControlType type) {
    return type == ControlType::amount || type == ControlType::motion;
}

[[nodiscard]] constexpr bool is_direction(Part part) {
    return part >= Part::up && part <= Part::right;
}

/// The axis on which a direction lies. Any other part is returned unchanged.
[[nodiscard]] constexpr Part axis_of(Part part) {
    if (!is_direction(part)) return part;
    return part == Part::up || part == Part::down ? Part::y : Part::x;
}

/// Whether `part` of a control includes a direction.
[[nodiscard]] constexpr bool includes(Part part, Part direction) {
    return part == Part::whole || part == direction || part == axis_of(direction);
}

/// Where a control is after `event`, which may report just one of its axes, if it was at `before`.
[[nodiscard]] constexpr Vec2 after(const Event& event, Vec2 before = {}) {
    if (event.control.part == Part::x) return {event.value.x, before.y};
    if (event.control.part == Part::y) return {before.x, event.value.x};
    return {event.value.x, event.value.y};
}

/// Ctrl, Shift, Alt and Meta on the left, and then the same on the right.
inline constexpr int first_modifier_key = 0xE0;

/// `key::ctrl` for either Ctrl key, and so on; nothing for a control that is no modifier key.
[[nodiscard]] constexpr std::optional<Control> either_side(Control key) {
    if (key.kind != DeviceKind::keyboard || key.index < first_modifier_key || key.index >= key::usb_count) return {};
    return key::from_usb(key::ctrl.index + ((key.index - first_modifier_key) % 4));
}

}  // namespace tiller::detail
