#pragma once

#include <algorithm>
#include <cstdint>

#include "tiller/control.hpp"
#include "tiller/limits.hpp"

namespace tiller::detail {

/// Where a connected device is plugged in. Unlike a `DeviceHandle`, it is used again after an unplugging.
using Port = std::uint8_t;
inline constexpr Port keyboard_port = 0;
inline constexpr Port mouse_port = 1;
inline constexpr Port touch_port = 2;
inline constexpr Port builtin_ports = 3;
inline constexpr Port port_count = builtin_ports + limits::devices;

/// Stands for the player's own actions, where those are used as controls.
inline constexpr Port action_port = port_count;

inline constexpr auto most_kinds = static_cast<std::size_t>(action_kind);

/// A set of kinds, a bit each.
using Kinds = std::uint16_t;
[[nodiscard]] constexpr Kinds bit(DeviceKind kind) {
    return static_cast<Kinds>(1U << static_cast<unsigned>(kind));
}

/// A whole control, or one button of a cross, as an index into flat tables: the kind, then eight bits of index.
/// Actions come last, so there can be more of them.
using ControlKey = std::uint16_t;
inline constexpr std::size_t keys_per_kind = 256;

[[nodiscard]] constexpr ControlKey key_of(Control control) {
    return static_cast<ControlKey>((static_cast<std::size_t>(control.kind) * keys_per_kind) + control.index);
}
[[nodiscard]] constexpr ControlKey key_of_button(Control direction_of_cross) {
    return static_cast<ControlKey>(key_of(direction_of_cross) + static_cast<ControlKey>(direction_of_cross.part));
}
[[nodiscard]] constexpr DeviceKind kind_of(ControlKey key) {
    return static_cast<DeviceKind>(std::min(key / keys_per_kind, most_kinds));
}
[[nodiscard]] constexpr std::size_t index_of(ControlKey key) {
    return key < most_kinds * keys_per_kind ? key % keys_per_kind : key - (most_kinds * keys_per_kind);
}
[[nodiscard]] constexpr ControlKey key_of_action(std::size_t action) {
    return key_of({action_kind, Part::whole, static_cast<std::uint16_t>(action)});
}

/// Facts about a device that a binding can ask for, a bit each.
using Traits = std::uint64_t;
inline constexpr Traits confirms_with_south = 1;
inline constexpr Traits confirms_with_east = 2;
inline constexpr Traits cancels_with_east = 4;
inline constexpr Traits cancels_with_west = 8;
inline constexpr Traits first_named_joystick = 16;

/// What a device is, and whom it drives.
struct Attachment {
    Traits traits = 0;
    std::uint16_t players = 0;
    std::uint16_t controls = 0;  ///< One more than its highest index.
    DeviceKind kind = DeviceKind::keyboard;
};

}  // namespace tiller::detail
