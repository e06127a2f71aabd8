// What `Intake` does when a device stops or starts counting: the focus, muting and switching off.

#include <bit>
#include <optional>
#include <utility>

#include "intake/intake.hpp"

namespace tiller::detail {

void Intake::admit(Port port) {
    DeviceState& device = devices_[port];
    const bool in_focus = conditions_.focused || (conditions_.background && port >= builtin_ports);
    const bool was_heard = std::exchange(device.heard, in_focus && !device.switched_off);
    device.enabled = (conditions_.disabled & bit(device.attachment.kind)) == 0;
    if (was_heard && !device.heard) put_at_rest(port);
    if (!was_heard && device.heard) resume(port);
    if (!device.switched_off) return;
    for (ControlState& state : device.controls) state.held_over.reset();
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
    if (port >= builtin_ports) twins_.clear();  // Its release will not be heard.
    timeline_.append(EntryType::rest, port);
    if (port == touch_port) touches_.clear();
    devices_[port].up = {};
    for (ControlState& state : devices_[port].controls) {
        if (state.type == ControlType::position) continue;
        const bool is_down = state.type == ControlType::button ? state.raw.x > 0 : state.placed;
        if (is_down && port != touch_port) state.held_over = Vec2{state.raw.x, state.raw.y};
        if (port == touch_port) state.held_over.reset();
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
        if (state.type == ControlType::button && state.raw.x > 0) state.held_over = Vec2{1, 0};
        if (!is_analog(state.type)) continue;
        // A stick springs back, and is silent until it has. A lever or a wheel stays, and counts wherever it is.
        const Vec2 level = device.corrected(key);
        state.silent = state.type != ControlType::axis && !is_near(level, {}, centred);
        if (state.placed) state.held_over.reset();
        if (state.silent) {
            state.held_over = Vec2{state.raw.x, state.raw.y};
        } else if (state.type == ControlType::axis && state.placed) {
            write_level(EntryType::found, device, key);
        } else if (level != Vec2{}) {
            log_level(port, key);
        }
    }
    resume(port);
}

/// Tells the readers of all that has been down since the device last counted.
void Intake::resume(Port port) {
    DeviceState& device = devices_[port];
    for (ControlKey key = key_of({device.attachment.kind}); index_of(key) < device.controls.size(); ++key) {
        if (!device[key].held_over) continue;
        device[key].since = timeline_.latest();
        write_held_over(port, key);
    }
}

void Intake::write_held_over(Port port, ControlKey control) {
    const DeviceState& device = devices_[port];
    if (device.muted || !device.heard) return;
    const Vec2 raw = device[control].held_over.value_or(Vec2{});
    timeline_.append(EntryType::held_over, port, control).level = {device.corrected(control, raw), raw};
}

void Intake::follow_unheard(Port port, Control control, ControlKey key, bool down) {
    std::optional<Vec2>& held_over = devices_[port][key].held_over;
    if (devices_[port].switched_off || down == held_over.has_value()) return;
    held_over = down ? std::optional{Vec2{1, 0}} : std::nullopt;
    tell_recorders(port, control, held_over.value_or(Vec2{}));
}

}  // namespace tiller::detail
