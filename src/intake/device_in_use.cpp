#include "intake/device_in_use.hpp"

#include <algorithm>

namespace tiller::detail {
namespace {

/// A joystick's switches and levers stay where they are left, so they say nothing of hands.
bool is_gripped(const DeviceState& device) {
    return device.attachment.kind == DeviceKind::pad && std::ranges::any_of(device.controls, &ControlState::is_pushed);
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

}  // namespace tiller::detail
