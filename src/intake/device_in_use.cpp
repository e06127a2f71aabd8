#include "intake/device_in_use.hpp"

#include <algorithm>

namespace tiller::detail {
namespace {

bool is_pushed(const ControlState& control) {
    return control.type == ControlType::button ? control.raw.x > 0 : control.deflected;
}

/// A joystick's switches and levers stay where they are left, so they say nothing of hands.
bool is_gripped(const DeviceState& device) {
    return device.attachment.kind == DeviceKind::pad && std::ranges::any_of(device.controls, is_pushed);
}

}  // namespace

bool DeviceInUse::use(const Devices& devices, Port port, Time now) {
    constexpr Time pad_lasts = std::chrono::seconds{5};
    if (port >= builtin_ports) {
        in_hand = port;
        handled_at = now;
    } else if (in_hand != Devices::no_port) {
        const bool gripped = is_gripped(devices[in_hand]);
        // Handhelds send their trackpads and gyro as a mouse, so only a key takes over from a pad.
        if (port != keyboard_port && shown == in_hand && (gripped || now - handled_at < pad_lasts)) return false;
        if (!gripped) in_hand = Devices::no_port;
    }
    shown = leader(port);
    chosen = true;
    return true;
}

void DeviceInUse::show(Port port) {
    shown = leader(port);
    in_hand = port >= builtin_ports ? port : Devices::no_port;
    handled_at = -never;
}

bool is_copy(const Devices& devices, Port port, ControlKey control, Time now) {
    constexpr Time longest_delay = std::chrono::milliseconds{20};
    const auto is_pad_or_joy = [](DeviceKind kind) { return kind == DeviceKind::pad || kind == DeviceKind::joy; };
    if (!is_pad_or_joy(kind_of(control))) return false;

    const bool is_button = devices[port][control].type == ControlType::button;
    return std::ranges::any_of(devices.ports(), [&](Port other_port) {
        const DeviceState& other = devices[other_port];
        if (other_port == port || !other.enabled || !is_pad_or_joy(other.attachment.kind)) return false;
        const auto is_original = [&](const ControlState& it) {
            return (it.type == ControlType::button) == is_button && is_pushed(it) && now - it.since <= longest_delay &&
                   it.since != other.connected_at;
        };
        // A driver also makes a pad of a joystick, whose controls are numbered differently.
        return other.attachment.kind == kind_of(control) ? is_original(other[control])
                                                         : std::ranges::any_of(other.controls, is_original);
    });
}

}  // namespace tiller::detail
