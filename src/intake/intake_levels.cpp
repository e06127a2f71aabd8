// What `Intake` does with sticks, triggers and axes.

#include "intake/intake.hpp"

namespace tiller::detail {
namespace {

/// What to call a report. Two lone axes in a row would be one report to whoever plays a recording of them, so a stick
/// is told whole once both are known.
TILLER_INLINE Event level_event(Time time, const DeviceState& device, Control control, Axes seen, Vec2 value) {
    if (seen == (x_axis | y_axis)) return {time, device.handle, control[Part::whole], {value.x, value.y}};
    return {time, device.handle, control, control.part == Part::y ? Vec3{value.y} : Vec3{value.x, value.y}};
}

}  // namespace

/// `value` has these axes from the report, and any other as it was.
TILLER_INLINE void Intake::handle_level(DeviceState& device, Control control, Axes axes, Vec2 value) {
    ControlState& state = device.controls[control.index];
    // Where it rests is worth knowing even while it is not listened to.
    const ControlKey key = key_of(control);
    const bool first = (axes & ~state.seen) != 0;
    if (first) [[unlikely]]
        learn_rest(device, key, axes, value);
    // A binding with `travel` must hear of an axis even at a raw 0, which for it may be half way.
    const bool news = !state.is_at(value) || (!state.placed && (state.type == ControlType::axis || state.held_over));
    if (!device.heard || !news) [[unlikely]]
        return handle_old_news(device, control, value, first);

    const Time now = timeline_.latest();
    const Vec2 level = device.corrected(state, control.index, value);
    if (!first) device.moved = true;
    state.placed = true;
    if (state.deflected) seats_.keep_using(device, now);
    if (state.move(value, level, now)) [[unlikely]]
        count_push(device, key);

    state.held_over.reset();
    if (device.muted || state.silent) [[unlikely]] {
        state.silent = device.muted || !is_near(level, {}, centred);
        if (state.silent && !device.muted) state.held_over = value;
    }
    if (state.silent) [[unlikely]] {
        write_held_over(device.port, key);
    } else {
        const bool found = now == focused_at_ && device.port != touch_port;
        timeline_.append(found ? EntryType::found : EntryType::level, device.port, key).level = {level, value};
    }
    if (device.port != touch_port) observers_.tell_event(level_event(now, device, control, axes | state.seen, value));
}

void Intake::handle_stick(DeviceState& device, std::uint16_t index, Vec2 value) {
    handle_level(device, {device.attachment.kind, Part::whole, index}, x_axis | y_axis,
                 {limit(value.x, -1, 1), limit(value.y, -1, 1)});
}

/// A trigger, a joystick's axis, or one axis of a stick.
void Intake::handle_axis(DeviceState& device, Control axis, float value) {
    const ControlState& state = device.controls[axis.index];
    Vec2 both = device.heard ? Vec2{state.raw.x, state.raw.y} : state.held_over.value_or(Vec2{});
    (axis.part == Part::y ? both.y : both.x) = limit(value, state.type == ControlType::trigger ? 0 : -1, 1);
    handle_level(device, axis, axis.part == Part::y ? y_axis : x_axis, both);
}

void Intake::handle_half_report() {
    handle_axis(*std::exchange(half_report_.device, nullptr), half_report_.event.control, half_report_.event.value.x);
}

/// A report that the readers are not told of: the control is where it was, or its device is not heard.
void Intake::handle_old_news(DeviceState& device, Control control, Vec2 value, bool first) {
    ControlState& state = device.controls[control.index];
    const Event event = level_event(timeline_.latest(), device, control, state.seen, value);
    const bool is_followed = !device.heard && !device.switched_off;
    if (first) {
        tell(device, event.control, event.value);
    } else if (is_followed && value != state.held_over) {
        tell_recorders(device.port, event.control, {event.value.x, event.value.y});
    }
    if (is_followed) state.held_over = value;
}

/// A deliberate push is a use of its device, unless it only copies another's.
void Intake::count_push(DeviceState& device, ControlKey key) {
    if (!find_original(devices_, {device.port, key}, timeline_.latest())) use(device.port);
}

void Intake::learn_rest(DeviceState& device, ControlKey key, Axes axes, Vec2 value) const {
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
    if (!device.muted && !device[control].silent) write_level(EntryType::level, device, control);
}

void Intake::write_level(EntryType type, const DeviceState& device, ControlKey control) {
    const Vec3 raw = device[control].raw;
    timeline_.append(type, device.port, control).level = {device.corrected(control), {raw.x, raw.y}};
}

}  // namespace tiller::detail
