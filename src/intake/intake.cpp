#include "intake/intake.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiller::detail {
namespace {

/// After a mute, a throttle counts again where it stood before. Anything else must come back to the centre.
bool may_unmute(const ControlState& state, Vec2 level) {
    return is_near(level, {}, centred) ||
           (state.type == ControlType::axis && is_near(level, state.before_mute, centred));
}

}  // namespace

float Intake::limit(float value, float low, float high) {
    if (value >= low && value <= high) return value;
    ++counters_.clamped_values;
    return value < low ? low : high;
}

void Intake::tell(Port port, Control control, Vec3 value, float seconds) const {
    // Observers are told of fingers, and not of the controls that come from them.
    if (observers_.empty() || port == touch_port) return;
    observers_.tell_event(Event{timeline_.latest(), devices_[port].handle, control, value, seconds});
}

void Intake::use(Port port) {
    if (!devices_[port].enabled) return;
    seats_.use(devices_[port]);
    seats_.stop_waiting(port);
}

void Intake::take_button(Port port, Control control, ControlKey key, bool down) {
    DeviceState& device = devices_[port];
    ControlState& state = device[key];
    if (down == (state.raw.x > 0)) return;
    state.raw.x = down ? 1 : 0;
    tell(port, control, state.raw);
    if (!down) {
        if (!std::exchange(state.silent, false)) timeline_.append(EntryType::release, port, key);
        return;
    }

    state.since = timeline_.latest();
    state.silent = conditions_.muted || (device.attachment.players == 0 && device.enabled && seats_.join(port));
    use(port);
    if (!state.silent) timeline_.append(EntryType::press, port, key);
}

void Intake::push(const Event& event) {
    const Port port = devices_.port_of(event.device);
    const Control control = event.control;
    if (port == Devices::no_port || !devices_[port].can_report(control) ||
        !std::isfinite(event.value.x + event.value.y + event.value.z + event.seconds)) {
        ++counters_.dropped;
        return;
    }
    timeline_.stamp(event.time);
    take(port, event);
    note_routine(devices_[port], control);
}

void Intake::take(Port port, const Event& event) {
    const Control control = event.control;
    const ControlType type = devices_[port].controls[control.index].type;
    if (is_analog(type)) return take_level(port, control, after(event));
    if (!devices_[port].heard) return;
    switch (type) {
        case ControlType::button: return take_button(port, control, key_of(control), event.value.x >= 0.5F);
        case ControlType::cross: return take_cross(port, event);
        case ControlType::position: return take_position(port, control, after(event));
        case ControlType::gyro:
        case ControlType::accel: return take_sensor(port, event);
        default: return take_travel(port, control, after(event));
    }
}

void Intake::note_routine(DeviceState& device, Control control) {
    const bool routine = device.heard && device.enabled && device.attachment.players != 0 && !device.calibrated &&
                         !conditions_.muted && observers_.empty() && !seats_.waiting() &&
                         timeline_.latest() > focused_at_;
    device.routine_controls = routine ? device.attachment.controls : 0;

    ControlState& state = device.controls[control.index];
    state.routine_stick = !state.silent && state.type == ControlType::stick && state.seen == (x_axis | y_axis);
    state.routine_button = !state.silent && state.type == ControlType::button ? control : not_routine;
}

void Intake::forget_routine() {
    for (const Port port : devices_.ports()) devices_[port].routine_controls = 0;
    timeline_.close_quick_motion();
}

void Intake::touch(const Touch& touch, std::span<const TouchControl> on_screen, Vec2 window) {
    if (!devices_[touch_port].heard) return;
    for (const TouchTracker::Report& report : touches_.track(touch, on_screen, window)) {
        const ControlKey key = key_of(report.control);
        ControlState& state = devices_[touch_port][key];
        if (report.cancelled) {
            state.raw = {};
            state.silent = false;
            timeline_.append(EntryType::cancel, touch_port, key);
        } else if (state.type == ControlType::button) {
            // The finger that takes a seat does nothing else.
            if (report.value.x != 0 && report.control != touch::any &&
                devices_[touch_port][key_of(touch::any)].silent && touches_.contacts().size() == 1) {
                continue;
            }
            take_button(touch_port, report.control, key, report.value.x != 0);
        } else if (state.type == ControlType::stick) {
            take_level(touch_port, report.control, report.value);
        } else if (state.type == ControlType::position) {
            take_position(touch_port, report.control, report.value);
        } else {
            take_travel(touch_port, report.control, report.value);
        }
    }
}

void Intake::take_cross(Port port, const Event& event) {
    const Part named = event.control.part;
    const Vec2 value = after(event);
    for (const bool pressing : {false, true}) {
        for (const Part part : {Part::up, Part::down, Part::left, Part::right}) {
            if (!includes(named, part)) continue;
            const bool down = (named == part ? event.value.x : read_part(value, part)) >= 0.5F;
            if (down == pressing) take_button(port, event.control[part], key_of_button(event.control[part]), down);
        }
    }
}

void Intake::take_level(Port port, Control control, Vec2 value) {
    DeviceState& device = devices_[port];
    const ControlKey key = key_of(control);
    ControlState& state = device[key];
    const bool has_x = control.part != Part::y;
    const bool has_y = control.part != Part::x && state.type == ControlType::stick;
    value.x = has_x ? limit(value.x, state.type == ControlType::trigger ? 0 : -1, 1) : state.raw.x;
    value.y = has_y ? limit(value.y, -1, 1) : state.raw.y;
    const Vec3 reported = control.part == Part::y ? Vec3{value.y} : Vec3{value.x, has_y ? value.y : 0};

    // Where it rests is worth knowing even while it is not listened to.
    const auto axes = static_cast<Axes>((has_x ? x_axis : 0) | (has_y ? y_axis : 0));
    const bool first = (axes & ~state.seen) != 0;
    if (first) learn_rest(device, state, axes, value);
    const bool news = device.heard && !state.is_at(value);
    const Vec2 level = device.corrected(key, value);
    if (news && state.move(value, level, timeline_.latest())) use(port);
    if (first || news) tell(port, control, reported);
    if (!news) return;

    state.silent = conditions_.muted || (state.silent && !may_unmute(state, level));
    if (state.silent) return;
    const bool found = timeline_.latest() == focused_at_ && port != touch_port;
    timeline_.append(found ? EntryType::found : EntryType::level, port, key).value = {level.x, level.y};
}

void Intake::learn_rest(const DeviceState& device, ControlState& state, std::uint8_t axes, Vec2 value) const {
    constexpr float at_an_end = 0.9F;
    if (device.attachment.kind == DeviceKind::joy && timeline_.latest() == device.connected_at &&
        std::fabs(value.x) > at_an_end) {
        state.raw.x = state.pedal_end = value.x < 0 ? -1 : 1;
        value = {};
    }
    if ((axes & ~state.seen & x_axis) != 0) state.rest.x = value.x;
    if ((axes & ~state.seen & y_axis) != 0) state.rest.y = value.y;
    state.seen |= axes;
}

void Intake::log_level(Port port, ControlKey control) {
    const Vec2 level = devices_[port].corrected(control);
    if (conditions_.muted || devices_[port][control].silent) return;
    timeline_.append(EntryType::level, port, control).value = {level.x, level.y};
}

void Intake::take_travel(Port port, Control control, Vec2 value) {
    const bool has_y = control.part != Part::x && devices_[port][key_of(control)].type == ControlType::motion;
    value = {limit(value.x, -Distance::most, Distance::most),
             has_y ? limit(value.y, -Distance::most, Distance::most) : 0};
    if (value == Vec2{} && port != mouse_port) return;
    control = control[Part::whole];
    tell(port, control, {value.x, value.y});

    if (control != mouse::motion) {
        if (port == mouse_port && value != Vec2{}) use(port);
        if (!conditions_.muted) timeline_.append(EntryType::travel, port, key_of(control)).value = {value.x, value.y};
        return;
    }
    if (conditions_.muted) {
        nudge_ = nudge_ + value;
    } else {
        timeline_.add_motion(Distance{value});
    }
}

/// A desk that is bumped moves the mouse a little, or to and fro. A hand moves it far in one direction.
void Intake::watch_mouse() {
    constexpr Time window = std::chrono::milliseconds{250};
    constexpr float deliberate_counts = 50;
    nudge_ = nudge_ + timeline_.take_mouse_travel();
    if (!is_near(nudge_, {}, deliberate_counts)) {
        use(mouse_port);
    } else if (timeline_.now() - nudge_start_ <= window) {
        return;
    }
    nudge_start_ = timeline_.now();
    nudge_ = {};
}

void Intake::take_position(Port port, Control control, Vec2 value) {
    value = {limit(value.x, -Distance::most, Distance::most), limit(value.y, -Distance::most, Distance::most)};
    ControlState& state = devices_[port][key_of(control)];
    const Vec3 position = state.raw = {value.x, value.y};
    state.since = timeline_.latest();
    tell(port, control, position);
    if (conditions_.muted) return;
    if (port == mouse_port) {
        timeline_.move_mouse(value);
    } else {
        timeline_.append(EntryType::position, port, key_of(control)).value = position;
    }
}

void Intake::take_sensor(Port port, const Event& event) {
    constexpr float longest_sample = 0.1F;  // Any longer and samples were lost, so the turn in between is unknown.
    DeviceState& device = devices_[port];
    ControlState& state = device[key_of(event.control)];
    const bool is_gyro = state.type == ControlType::gyro;
    const float most = is_gyro ? 10'000 : 100;
    state.raw = {limit(event.value.x, -most, most), limit(event.value.y, -most, most),
                 limit(event.value.z, -most, most)};

    float seconds = event.seconds;
    if (seconds <= 0 && state.seen != 0) seconds = static_cast<float>(to_seconds(timeline_.latest() - state.since));
    seconds = std::clamp(seconds, 0.0F, longest_sample);
    state.since = timeline_.latest();
    state.seen = x_axis;
    tell(port, event.control, state.raw, seconds);

    const Time duration{static_cast<Time::rep>(static_cast<double>(seconds) * 1e9)};
    if (!is_gyro) device.up = follow_gravity(device.up, state.raw, duration);
    const Vec3 value = is_gyro ? remove_bias(device.gyro, state.raw, duration) : device.up;
    if (conditions_.muted) return;
    Entry& entry = timeline_.append(is_gyro ? EntryType::gyro : EntryType::gravity, port, key_of(event.control));
    entry.value = value;
    entry.duration = duration;
}

void Intake::admit(Port port) {
    DeviceState& device = devices_[port];
    device.heard = conditions_.focused || (conditions_.background && port >= builtin_ports);
    device.enabled = (conditions_.disabled & bit(device.attachment.kind)) == 0;
}

void Intake::set_conditions(const Conditions& conditions) {
    const Conditions before = std::exchange(conditions_, conditions);
    if (conditions.focused && !before.focused && !conditions.background) focused_at_ = timeline_.latest();
    for (const Port port : devices_.ports()) {
        const bool was_heard = devices_[port].heard;
        admit(port);
        if (was_heard && !devices_[port].heard) put_at_rest(port);
        if (conditions.muted && !before.muted) mute(port);
        if (!conditions.muted && before.muted) unmute(port);
    }
}

void Intake::put_at_rest(Port port) {
    timeline_.append(EntryType::rest, port);
    if (port == touch_port) touches_.clear();
    devices_[port].up = {};
    for (ControlState& state : devices_[port].controls) {
        if (state.type == ControlType::position) continue;
        state.raw = {state.pedal_end};
        state.silent = false;
        if (!is_analog(state.type)) state.seen = 0;
    }
}

void Intake::mute(Port port) {
    timeline_.append(EntryType::rest, port);
    DeviceState& device = devices_[port];
    for (ControlKey key = key_of({device.attachment.kind}); index_of(key) < device.controls.size(); ++key) {
        device[key].silent = device[key].type == ControlType::button && device[key].raw.x != 0;
        device[key].before_mute = device.corrected(key);
        device[key].routine_stick = false;
        device[key].routine_button = not_routine;
    }
}

void Intake::unmute(Port port) {
    DeviceState& device = devices_[port];
    for (ControlKey key = key_of({device.attachment.kind}); index_of(key) < device.controls.size(); ++key) {
        ControlState& state = device[key];
        if (key == key_of(mouse::position) && state.raw != Vec3{}) timeline_.move_mouse({state.raw.x, state.raw.y});
        if (!is_analog(state.type)) continue;
        const Vec2 level = device.corrected(key);
        state.silent = !may_unmute(state, level);
        if (level != Vec2{}) log_level(port, key);
    }
}

}  // namespace tiller::detail
