// What `Intake` does when a device stops or starts counting: the focus, muting and switching off.

#include <bit>
#include <utility>

#include "intake/intake.hpp"

namespace tiller::detail {

void Intake::admit(Port port) {
    DeviceState& device = devices_[port];
    const bool in_focus = conditions_.focused || (conditions_.background && port >= builtin_ports);
    const bool was_heard = std::exchange(device.heard, in_focus && !device.switched_off);
    device.enabled = (conditions_.disabled & bit(device.attachment.kind)) == 0;
    if (was_heard && !device.heard) put_at_rest(port);
}

void Intake::set_conditions(const Conditions& conditions) {
    const Conditions before = std::exchange(conditions_, conditions);
    if (conditions.focused && !before.focused) {
        constexpr Time click_follows_focus = std::chrono::milliseconds{50};  // It may come a frame later.
        focus_click_until_ = timeline_.latest() + click_follows_focus;
        if (!conditions.background) focused_at_ = timeline_.latest();
    }
    for (const Port port : devices_.ports()) admit(port);
    follow_seats();
}

bool Intake::should_mute(Port port) const {
    const std::uint16_t players = devices_[port].attachment.players;
    if (players != 0) return (conditions_.muted & players) != 0;
    // Anyone's screen may be worked with a free mouse or keyboard, which must not take a seat by that.
    return port < builtin_ports ? conditions_.muted != 0 : std::popcount(conditions_.muted) == seats_.count();
}

void Intake::follow_seats() {
    for (const Port port : devices_.ports()) {
        const bool muted = should_mute(port);
        if (std::exchange(devices_[port].muted, muted) != muted) muted ? mute(port) : unmute(port);
    }
}

void Intake::put_at_rest(Port port) {
    timeline_.append(EntryType::rest, port);
    if (port == touch_port) touches_.clear();
    devices_[port].up = {};
    for (ControlState& state : devices_[port].controls) {
        if (state.type == ControlType::position) continue;
        state.raw = {state.pedal_end};
        state.silent = state.placed = state.deflected = false;
        if (!is_analog(state.type)) state.seen = 0;
    }
}

void Intake::mute(Port port) {
    timeline_.append(EntryType::rest, port);
    DeviceState& device = devices_[port];
    for (ControlKey key = key_of({device.attachment.kind}); index_of(key) < device.controls.size(); ++key) {
        device[key].silent = device[key].type == ControlType::button && device[key].raw.x != 0;
    }
}

void Intake::unmute(Port port) {
    DeviceState& device = devices_[port];
    for (ControlKey key = key_of({device.attachment.kind}); index_of(key) < device.controls.size(); ++key) {
        ControlState& state = device[key];
        if (key == key_of(mouse::position) && state.raw != Vec3{}) timeline_.move_mouse({state.raw.x, state.raw.y});
        if (!is_analog(state.type)) continue;
        // A stick springs back, and is silent until it has. A lever or a wheel stays, and counts wherever it is.
        const Vec2 level = device.corrected(key);
        state.silent = state.type != ControlType::axis && !is_near(level, {}, centred);
        if (state.type == ControlType::axis && state.placed) {
            write_level(EntryType::found, port, key);
        } else if (level != Vec2{}) {
            log_level(port, key);
        }
    }
}

}  // namespace tiller::detail
