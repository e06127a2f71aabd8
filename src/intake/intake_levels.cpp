// What `Intake` does with sticks, triggers and axes.

#include <optional>

#include "intake/intake.hpp"

namespace tiller::detail {
namespace {

/// What to call a report. Two lone axes in a row would be one report to whoever plays a recording of them, so a stick
/// is told whole once both are known.
TILLER_INLINE Event level_event(Time time, const DeviceState& device, Control control, Vec2 value) {
    if (device.controls[control.index].seen == (x_axis | y_axis))
        return {time, device.handle, control[Part::whole], {value.x, value.y}};
    return {time, device.handle, control, control.part == Part::y ? Vec3{value.y} : Vec3{value.x, value.y}};
}

}  // namespace

void Intake::handle_half_report() {
    const HalfReport half = std::exchange(half_report_, {});
    handle_level(*half.device, half.axis, {half.value, half.value});
}

void Intake::handle_level(DeviceState& device, Control control, Vec2 value) {
    ControlState& state = device.controls[control.index];
    const auto axes =
        static_cast<Axes>(control.part == Part::y                                           ? y_axis
                          : control.part == Part::whole && state.type == ControlType::stick ? x_axis | y_axis
                                                                                            : x_axis);
    if ((axes & x_axis) != 0) value.x = limit(value.x, state.type == ControlType::trigger ? 0 : -1, 1);
    if ((axes & y_axis) != 0) value.y = limit(value.y, -1, 1);
    if (axes != (x_axis | y_axis)) {
        const Vec2 before = device.heard ? Vec2{state.raw.x, state.raw.y} : state.held_over.value_or(Vec2{});
        value = axes == x_axis ? Vec2{value.x, before.y} : Vec2{before.x, value.y};
    }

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
    device.moved = device.moved || !first;
    state.placed = true;
    if (state.deflected) seats_.keep_using(device, now);
    if (state.move(value, level, now)) [[unlikely]]
        count_push(device, key);
    if (device.port != touch_port) observers_.tell_event(level_event(now, device, control, value));

    state.silent = device.muted || (state.silent && !is_near(level, {}, centred));
    state.held_over.reset();
    if (state.silent) [[unlikely]] {
        if (!device.muted) state.held_over = value;
        return write_held_over(device.port, key);
    }
    const bool found = now == focused_at_ && device.port != touch_port;
    timeline_.append(found ? EntryType::found : EntryType::level, device.port, key).level = {level, value};
}

/// A report that the readers are not told of: the control is where it was, or its device is not heard.
TILLER_NO_INLINE void Intake::handle_old_news(DeviceState& device, Control control, Vec2 value, bool first) {
    ControlState& state = device.controls[control.index];
    const Event event = level_event(timeline_.latest(), device, control, value);
    const bool is_followed = !device.heard && !device.switched_off;
    if (first) {
        tell(device, event.control, event.value);
    } else if (is_followed && value != state.held_over) {
        tell_recorders(device.port, event.control, {event.value.x, event.value.y});
    }
    if (is_followed) state.held_over = value;
}

/// A deliberate push is a use of its device, unless it only copies another's.
TILLER_NO_INLINE void Intake::count_push(DeviceState& device, ControlKey key) {
    if (!find_original(devices_, {device.port, key}, timeline_.latest())) use(device.port);
}

TILLER_NO_INLINE void Intake::learn_rest(DeviceState& device, ControlKey key, std::uint8_t axes, Vec2 value) const {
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
