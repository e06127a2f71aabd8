#include "intake/intake.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace tiller::detail {

/// For what matters only to `resume` bindings. A UI must not act on it.
void Intake::tell_recorders(Port port, Control control, Vec2 value) const {
    const Event event{timeline_.latest(), devices_[port].handle, control, {value.x, value.y}};
    observers_.tell_recorders<Event>(&Recorder::on_event, event);
}

void Intake::use(Port port) {
    if (devices_[port].enabled && !devices_[port].sensors_only) seats_.use(port, timeline_.latest());
}

/// A press is a use of its device, and a free device's takes a seat. True if it did that or may yet, and so does
/// nothing else.
bool Intake::count_press(Port port, ControlKey key) {
    const DeviceState& device = devices_[port];
    if (!device.enabled || device.sensors_only) return false;
    // It may be a switch that is on. A pad has none, and a browser shows a pad only once it is pressed.
    const bool found_down = port >= builtin_ports && timeline_.latest() == device.connected_at;
    const bool may_join = device.attachment.players == 0 && !device.muted && !found_down;
    if (const auto original = find_original(devices_, {port, key}, timeline_.latest())) {
        if (!may_join || !seats_.open_seat()) return false;
        twins_.suspect({port, key}, *original);
        return true;
    }
    const bool joined = may_join && seats_.join(port);
    if (!found_down || device.is_gamepad()) use(port);
    if (joined) follow_seats();
    return joined;
}

void Intake::seat_friends(Time time) {
    while (const std::optional<Twins::Friend> found = twins_.next_friend(time)) {
        const DeviceState& device = devices_[found->port];
        const std::optional<Player> player = seats_.open_seat();
        if (!player || device.attachment.players != 0 || !device.heard || !device.enabled || device.muted) continue;
        timeline_.stamp(std::max(found->since, timeline_.latest()));
        // A recording that began after the press cannot work this out.
        observers_.tell_command(timeline_.latest(), Assign{device.handle, *player});
        seats_.assign(found->port, *player, false);
        follow_seats();
    }
}

void Intake::handle_button(DeviceState& device, Control control, ControlKey key, bool down) {
    const Port port = device.port;
    ControlState& state = device[key];
    if (!device.heard) return follow_unheard(port, control, key, down);
    if (state.held_over && !(down && state.silent)) {
        state.held_over.reset();
        if (!down) write_held_over(port, key);
        if (!down && state.raw.x == 0) tell_recorders(port, control, {});
    }
    if (down == (state.raw.x > 0)) return;
    state.raw.x = down ? 1 : 0;
    tell(device, control, state.raw);
    if (!down) {
        seats_.keep_using(device, timeline_.latest());
        if (twins_.watching()) twins_.on_release({port, key}, timeline_.latest());
        if (!std::exchange(state.silent, false)) timeline_.append(EntryType::release, port, key);
        return;
    }

    state.since = timeline_.latest();
    const bool brought_focus = port == mouse_port && state.since < std::exchange(focus_click_until_, -never);
    state.silent = count_press(port, key) || device.muted || brought_focus;
    if (!state.silent) timeline_.append(EntryType::press, port, key);
}

void Intake::handle_other(DeviceState& device, ControlType type, const Event& event) {
    const Control control = event.control;
    if (type == ControlType::button) return handle_button(device, control, key_of(control), event.value.x >= 0.5F);
    if (type == ControlType::stick) return handle_stick(device, control.index, after(event));
    if (is_analog(type)) return handle_axis(device, control, event.value.x);
    if (type == ControlType::cross) return handle_cross(device, event);
    if (!device.heard) return;
    is_distance(type) ? handle_travel(device, control, after(event)) : handle_position(device, control, after(event));
}

Vec3 Intake::raw_level(Port port, Control control) const {
    const DeviceState& device = devices_[port];
    Vec3 raw = device[key_of(control)].raw;
    if (device[key_of(control)].type == ControlType::cross) {
        const auto button = [&](Part part) { return device[key_of_button(control[part])].raw.x; };
        if (is_direction(control.part)) return {button(control.part)};
        raw = {button(Part::right) - button(Part::left), button(Part::up) - button(Part::down)};
    }
    if (half_report_.device == &device && half_report_.event.control.index == control.index && device.heard) {
        (half_report_.event.control.part == Part::x ? raw.x : raw.y) =
            std::clamp(half_report_.event.value.x, -1.0F, 1.0F);
    }
    return control.part == Part::whole ? raw : Vec3{read_part({raw.x, raw.y}, control.part)};
}

void Intake::resize(Vec2 window) {
    window_ = window;
    timeline_.append(EntryType::resize, mouse_port).value = {window.x, window.y};
}

void Intake::lock_pointer(bool locked) {
    pointer_locked_ = locked;
    timeline_.append(EntryType::pointer_lock, mouse_port).value = {locked ? 1.0F : 0.0F};
}

void Intake::leave_window() {
    pointer_left_ = true;
    timeline_.append(EntryType::pointer_left, mouse_port);
}

void Intake::touch(const Touch& touch, const OnScreen& on_screen) {
    DeviceState& screen = devices_[touch_port];
    if (!screen.heard) return;
    for (const TouchTracker::Report& report : touches_.track(touch, on_screen, window_)) {
        const ControlKey key = key_of(report.control);
        ControlState& state = screen[key];
        if (report.cancelled) {
            state.raw = {};
            state.silent = false;
            timeline_.append(EntryType::cancel, touch_port, key);
        } else if (state.type == ControlType::button) {
            // The finger that takes a seat does nothing else.
            if (report.value.x != 0 && report.control != touch::any && screen[key_of(touch::any)].silent &&
                touches_.contacts().size() == 1) {
                continue;
            }
            handle_button(screen, report.control, key, report.value.x != 0);
        } else if (state.type == ControlType::stick) {
            handle_stick(screen, report.control.index, report.value);
        } else if (state.type == ControlType::position) {
            handle_position(screen, report.control, report.value);
        } else {
            handle_travel(screen, report.control, report.value);
        }
    }
}

void Intake::handle_cross(DeviceState& device, const Event& event) {
    const Part named = event.control.part;
    const Vec2 value = after(event);
    for (const bool pressing : {false, true}) {
        for (const Part part : {Part::up, Part::down, Part::left, Part::right}) {
            if (!includes(named, part)) continue;
            const bool down = (named == part ? event.value.x : read_part(value, part)) >= 0.5F;
            if (down == pressing) handle_button(device, event.control[part], key_of_button(event.control[part]), down);
        }
    }
}

}  // namespace tiller::detail
