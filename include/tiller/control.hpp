#pragma once

#include <cstddef>
#include <cstdint>

#include "tiller/limits.hpp"

namespace tiller {

/// The kinds that a profile declares follow these; `ControlCatalog::find_kind` gives them.
enum class DeviceKind : std::uint8_t { keyboard, mouse, pad, joy, touch };

/// The kind of `action.NAME`, which no device has. It comes after all that a profile can declare.
inline constexpr auto action_kind =
    static_cast<DeviceKind>(static_cast<std::size_t>(DeviceKind::touch) + 1 + limits::declared_kinds);

/// What a control reports.
enum class ControlType : std::uint8_t {
    button,    ///< 0 or 1.
    trigger,   ///< 0..1.
    axis,      ///< -1..1.
    stick,     ///< Two axes.
    cross,     ///< Four buttons that make a vector: a d-pad or a hat.
    amount,    ///< A distance since the last report, in one dimension.
    motion,    ///< The same in two.
    position,  ///< A place in the window.
    gyro,      ///< Pitch, yaw and roll, in degrees a second.
    accel,     ///< Acceleration along three axes, in g.
};

/// One axis or one direction of a control that has two axes. A lone axis has `left` and `right`, which are written
/// `joy.axis0.negative` and `joy.axis0.positive`.
enum class Part : std::uint8_t { whole, up, down, left, right, x, y };

/// A physical thing on a kind of device: a key, a stick, or one part of a stick.
struct Control {
    DeviceKind kind = DeviceKind::keyboard;
    Part part = Part::whole;
    std::uint16_t index = 0;

    /// `pad::left_stick[Part::x]`. `control[Part::whole]` is the control that a part belongs to.
    [[nodiscard]] constexpr Control operator[](Part other) const { return {kind, other, index}; }

    friend constexpr bool operator==(Control, Control) = default;
};

/// Keys are numbered by their USB usage, as SDL's scancodes are. `Input::control("key.w")` finds one by name.
namespace key {

inline constexpr int usb_count = 232;

[[nodiscard]] constexpr Control from_usb(int usage) {
    return {DeviceKind::keyboard, Part::whole, static_cast<std::uint16_t>(usage)};
}

/// Android's Back, and a keyboard's "browser back". It has a usage that USB leaves unassigned.
inline constexpr Control back = from_usb(0xA5);

// These stand for other keys, so they appear in bindings but never in events.
inline constexpr Control ctrl = from_usb(usb_count);
inline constexpr Control shift = from_usb(usb_count + 1);
inline constexpr Control alt = from_usb(usb_count + 2);
inline constexpr Control meta = from_usb(usb_count + 3);
inline constexpr Control primary = from_usb(usb_count + 4);

}  // namespace key

namespace mouse {

inline constexpr Control left{DeviceKind::mouse, Part::whole, 0};
inline constexpr Control right{DeviceKind::mouse, Part::whole, 1};
inline constexpr Control middle{DeviceKind::mouse, Part::whole, 2};
inline constexpr Control back{DeviceKind::mouse, Part::whole, 3};
inline constexpr Control forward{DeviceKind::mouse, Part::whole, 4};
inline constexpr Control motion{DeviceKind::mouse, Part::whole, 5};    ///< Counts; up is +y.
inline constexpr Control wheel{DeviceKind::mouse, Part::whole, 6};     ///< Notches; away from the player is +y.
inline constexpr Control position{DeviceKind::mouse, Part::whole, 7};  ///< Window coordinates, from the top left.

}  // namespace mouse

namespace pad {

inline constexpr Control south{DeviceKind::pad, Part::whole, 0};
inline constexpr Control east{DeviceKind::pad, Part::whole, 1};
inline constexpr Control west{DeviceKind::pad, Part::whole, 2};
inline constexpr Control north{DeviceKind::pad, Part::whole, 3};
inline constexpr Control back{DeviceKind::pad, Part::whole, 4};
inline constexpr Control guide{DeviceKind::pad, Part::whole, 5};
inline constexpr Control start{DeviceKind::pad, Part::whole, 6};
inline constexpr Control left_shoulder{DeviceKind::pad, Part::whole, 7};
inline constexpr Control right_shoulder{DeviceKind::pad, Part::whole, 8};
inline constexpr Control left_thumb{DeviceKind::pad, Part::whole, 9};
inline constexpr Control right_thumb{DeviceKind::pad, Part::whole, 10};
inline constexpr Control paddle1{DeviceKind::pad, Part::whole, 11};
inline constexpr Control paddle2{DeviceKind::pad, Part::whole, 12};
inline constexpr Control paddle3{DeviceKind::pad, Part::whole, 13};
inline constexpr Control paddle4{DeviceKind::pad, Part::whole, 14};
inline constexpr Control misc{DeviceKind::pad, Part::whole, 15};
inline constexpr Control touchpad{DeviceKind::pad, Part::whole, 16};
inline constexpr Control left_trigger{DeviceKind::pad, Part::whole, 17};
inline constexpr Control right_trigger{DeviceKind::pad, Part::whole, 18};
inline constexpr Control left_stick{DeviceKind::pad, Part::whole, 19};
inline constexpr Control right_stick{DeviceKind::pad, Part::whole, 20};
inline constexpr Control gyro{DeviceKind::pad, Part::whole, 21};
inline constexpr Control accel{DeviceKind::pad, Part::whole, 22};
inline constexpr Control dpad{DeviceKind::pad, Part::whole, 23};  ///< Its buttons are `dpad[Part::up]` and so on.

// Tiller works these out, so they appear in bindings but never in events.
inline constexpr Control tilt{DeviceKind::pad, Part::whole, 28};
inline constexpr Control confirm{DeviceKind::pad, Part::whole, 29};
inline constexpr Control cancel{DeviceKind::pad, Part::whole, 30};

}  // namespace pad

/// Flight sticks, wheels, pedals and pads without a mapping. Numbers start at 0 and stay below the counts.
namespace joy {

inline constexpr int axis_count = 16;
inline constexpr int button_count = 128;
inline constexpr int hat_count = 4;

[[nodiscard]] constexpr Control axis(int number) {
    return {DeviceKind::joy, Part::whole, static_cast<std::uint16_t>(number)};
}
[[nodiscard]] constexpr Control button(int number) {
    return {DeviceKind::joy, Part::whole, static_cast<std::uint16_t>(axis_count + number)};
}
[[nodiscard]] constexpr Control hat(int number) {
    return button(button_count + (5 * number));  // A cross is followed by its four buttons.
}

}  // namespace joy

/// Tiller works these out from `Touch` changes, as it does the on-screen controls that a profile declares.
namespace touch {

inline constexpr Control any{DeviceKind::touch, Part::whole, 0};       ///< Down while any finger is.
inline constexpr Control contact{DeviceKind::touch, Part::whole, 1};   ///< The same, outside on-screen controls.
inline constexpr Control position{DeviceKind::touch, Part::whole, 2};  ///< Of the finger that moved last.
inline constexpr Control drag{DeviceKind::touch, Part::whole, 3};      ///< In window coordinates, but up is +y.
inline constexpr Control pinch{DeviceKind::touch, Part::whole, 4};     ///< +1 each time two fingers' gap doubles.

}  // namespace touch

}  // namespace tiller
