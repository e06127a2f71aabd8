#include "intake/intake.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <utility>

namespace tiller::detail {
namespace {

/// Whether it is a report of the mouse's motion that `push` would neither drop nor correct.
bool is_clean_motion(const Event& event) {
    using Bits = std::uint32_t;
    return event.device == DeviceHandle::mouse &&
           std::bit_cast<Bits>(event.control) == std::bit_cast<Bits>(mouse::motion) &&
           is_zero({event.value.z, event.seconds}) && is_near({event.value.x, event.value.y}, {}, Distance::most);
}

}  // namespace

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

void Intake::handle_button(Port port, Control control, ControlKey key, bool down) {
    DeviceState& device = devices_[port];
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
        seats_.keep_using(port, timeline_.latest());
        if (twins_.watching()) twins_.on_release({port, key}, timeline_.latest());
        if (!std::exchange(state.silent, false)) timeline_.append(EntryType::release, port, key);
        return;
    }

    state.since = timeline_.latest();
    const bool brought_focus = port == mouse_port && state.since < std::exchange(focus_click_until_, -never);
    state.silent = count_press(port, key) || device.muted || brought_focus;
    if (!state.silent) timeline_.append(EntryType::press, port, key);
}

void Intake::push(const Event& event) {
    const Port port = devices_.port_of(event.device);
    if (!is_valid(port, event)) {
        ++counters_.dropped;
        return;
    }
    const Control control = event.control;
    const ControlType type = devices_[port].controls[control.index].type;
    if (type == ControlType::stick) return handle_stick(port, event);
    stamp(event.time);
    if (!devices_[port].heard && !is_analog(type) && type != ControlType::button && type != ControlType::cross) return;
    switch (type) {
        case ControlType::button: return handle_button(port, control, key_of(control), event.value.x >= 0.5F);
        case ControlType::trigger:
        case ControlType::axis:
        case ControlType::stick: return handle_level(port, control, after(event));
        case ControlType::cross: return handle_cross(port, event);
        case ControlType::amount:
        case ControlType::motion: return handle_travel(port, control, after(event));
        case ControlType::position: return handle_position(port, control, after(event));
        case ControlType::gyro:
        case ControlType::accel: return handle_sensor(port, event);
    }
}

inline void Intake::handle_stick(Port port, const Event& event) {
    const Control control = event.control;
    const Control half = half_report_.axis;
    if (half_report_.port == port && half.index == control.index && control.part != half.part &&
        control.part != Part::whole && event.time <= timeline_.latest()) {
        timeline_.stamp(event.time);
        half_report_.port = Devices::no_port;
        return handle_level(port, control[Part::whole], after(event, {half_report_.value, half_report_.value}));
    }
    stamp(event.time);
    if (control.part == Part::whole) return handle_level(port, control, after(event));
    half_report_ = {port, control, event.value.x};
}

void Intake::handle_half_report() {
    const HalfReport half = std::exchange(half_report_, {});
    handle_level(half.port, half.axis, {half.value, half.value});
}

Vec3 Intake::raw_level(Port port, Control control) const {
    const DeviceState& device = devices_[port];
    Vec3 raw = device[key_of(control)].raw;
    if (device[key_of(control)].type == ControlType::cross) {
        const auto button = [&](Part part) { return device[key_of_button(control[part])].raw.x; };
        if (is_direction(control.part)) return {button(control.part)};
        raw = {button(Part::right) - button(Part::left), button(Part::up) - button(Part::down)};
    }
    if (half_report_.port == port && half_report_.axis.index == control.index && device.heard) {
        (half_report_.axis.part == Part::x ? raw.x : raw.y) = std::clamp(half_report_.value, -1.0F, 1.0F);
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
    if (!devices_[touch_port].heard) return;
    for (const TouchTracker::Report& report : touches_.track(touch, on_screen, window_)) {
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
            handle_button(touch_port, report.control, key, report.value.x != 0);
        } else if (state.type == ControlType::stick) {
            handle_level(touch_port, report.control, report.value);
        } else if (state.type == ControlType::position) {
            handle_position(touch_port, report.control, report.value);
        } else {
            handle_travel(touch_port, report.control, report.value);
        }
    }
}

void Intake::handle_cross(Port port, const Event& event) {
    const Part named = event.control.part;
    const Vec2 value = after(event);
    for (const bool pressing : {false, true}) {
        for (const Part part : {Part::up, Part::down, Part::left, Part::right}) {
            if (!includes(named, part)) continue;
            const bool down = (named == part ? event.value.x : read_part(value, part)) >= 0.5F;
            if (down == pressing) handle_button(port, event.control[part], key_of_button(event.control[part]), down);
        }
    }
}

void Intake::handle_level(Port port, Control control, Vec2 value) {
    DeviceState& device = devices_[port];
    const ControlKey key = key_of(control);
    ControlState& state = device[key];
    const bool has_x = control.part != Part::y;
    const bool has_y = control.part != Part::x && state.type == ControlType::stick;
    const Vec2 before = device.heard ? Vec2{state.raw.x, state.raw.y} : state.held_over.value_or(Vec2{});
    value.x = has_x ? limit(value.x, state.type == ControlType::trigger ? 0 : -1, 1) : before.x;
    value.y = has_y ? limit(value.y, -1, 1) : before.y;

    // Where it rests is worth knowing even while it is not listened to.
    const auto axes = static_cast<Axes>((has_x ? x_axis : 0) | (has_y ? y_axis : 0));
    const bool first = (axes & ~state.seen) != 0;
    if (first) learn_rest(device, key, axes, value);
    // A binding with `travel` must hear of an axis even at a raw 0, which for it may be half way.
    const bool unknown = !state.placed && (state.type == ControlType::axis || state.held_over);
    const bool news = device.heard && (unknown || !state.is_at(value));
    const Vec2 level = device.corrected(key, value);
    if (news) {
        const Time now = timeline_.latest();
        device.moved = device.moved || !first;
        state.placed = true;
        if (state.deflected) seats_.keep_using(port, now);
        if (state.move(value, level, now) && !find_original(devices_, {port, key}, now)) use(port);
    }
    // Two lone axes in a row would be one report to whoever plays a recording of them.
    if (state.seen == (x_axis | y_axis)) control = control[Part::whole];
    const Vec2 reported = control.part == Part::y ? Vec2{value.y, 0} : value;
    if (first || news) {
        tell(device, control, {reported.x, reported.y});
    } else if (!device.heard && !device.switched_off && value != state.held_over) {
        tell_recorders(port, control, reported);
    }
    if (!device.heard && !device.switched_off) state.held_over = value;
    if (!news) return;

    state.silent = device.muted || (state.silent && !is_near(level, {}, centred));
    state.held_over = state.silent && !device.muted ? std::optional{value} : std::nullopt;
    if (state.silent) return write_held_over(port, key);
    const bool found = timeline_.latest() == focused_at_ && port != touch_port;
    write_level(found ? EntryType::found : EntryType::level, device, key, level);
}

void Intake::learn_rest(DeviceState& device, ControlKey key, std::uint8_t axes, Vec2 value) const {
    constexpr float near_an_end = 0.8F;
    ControlState& state = device[key];
    if (device.attachment.kind == DeviceKind::joy) {
        const bool is_pedal = timeline_.latest() == device.connected_at && std::fabs(value.x) > near_an_end;
        if (!std::exchange(state.guessed, true) && is_pedal) state.raw.x = state.pedal_end = value.x;
        value = device.corrected(key, value);
    }
    if ((axes & ~state.seen & x_axis) != 0) state.rest.x = value.x;
    if ((axes & ~state.seen & y_axis) != 0) state.rest.y = value.y;
    state.seen |= axes;
}

void Intake::log_level(Port port, ControlKey control) {
    const DeviceState& device = devices_[port];
    if (!device.muted && !device[control].silent)
        write_level(EntryType::level, device, control, device.corrected(control));
}

void Intake::write_level(EntryType type, const DeviceState& device, ControlKey control, Vec2 level) {
    Entry& entry = timeline_.append(type, device.port, control);
    entry.value = {level.x, level.y};
    entry.raw = {device[control].raw.x, device[control].raw.y};
}

void Intake::handle_travel(Port port, Control control, Vec2 value) {
    const bool has_y = control.part != Part::x && devices_[port][key_of(control)].type == ControlType::motion;
    value = {limit(value.x, -Distance::most, Distance::most),
             has_y ? limit(value.y, -Distance::most, Distance::most) : 0};
    if (value == Vec2{} && port != mouse_port) return;
    control = control[Part::whole];
    tell(devices_[port], control, {value.x, value.y});
    const bool is_motion = control == mouse::motion;
    if (is_motion ? nudge_.is_deliberate_after(value, timeline_.latest()) : port == mouse_port && value != Vec2{})
        use(port);
    if (devices_[port].muted) return;
    if (is_motion) return timeline_.add_motion(Distance{value});
    timeline_.append(EntryType::travel, port, key_of(control)).value = {value.x, value.y};
}

std::size_t Intake::merge_motion(std::span<const Event> events) {
    const DeviceState& device = devices_[mouse_port];
    if (!device.heard || device.muted || half_report_.port != Devices::no_port || twins_.watching()) return 0;
    const Time until = timeline_.merges_motion_until();
    Time time = timeline_.latest();
    MouseNudge nudge = nudge_;
    Distance sum;
    bool deliberate = false;
    auto event = events.begin();
    for (; event != events.end() && !deliberate; ++event) {
        const Vec2 counts{event->value.x, event->value.y};
        if (!is_clean_motion(*event) || event->time < time || event->time >= until) break;
        time = event->time;
        sum += Distance{counts};
        deliberate = nudge.is_deliberate_after(counts, time);
    }
    const std::span<const Event> merged{events.begin(), event};
    if (merged.empty()) return 0;

    nudge_ = nudge;
    timeline_.stamp(time);
    timeline_.add_motion(sum);
    observers_.tell_events(merged);
    if (deliberate) use(mouse_port);
    return merged.size();
}

void Intake::handle_position(Port port, Control control, Vec2 value) {
    value = {limit(value.x, -Distance::most, Distance::most), limit(value.y, -Distance::most, Distance::most)};
    ControlState& state = devices_[port][key_of(control)];
    const Vec3 position = state.raw = {value.x, value.y};
    state.since = timeline_.latest();
    state.seen = x_axis | y_axis;
    latest_pointer_ = port;
    pointer_left_ = pointer_left_ && port != mouse_port;
    tell(devices_[port], control, position);
    if (devices_[port].muted) return;
    if (port == mouse_port) {
        timeline_.move_mouse(value);
    } else {
        timeline_.append(EntryType::position, port, key_of(control)).value = position;
    }
}

}  // namespace tiller::detail
