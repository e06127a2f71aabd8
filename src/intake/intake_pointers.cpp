// What `Intake` does with distances and positions: a mouse, its wheel and fingers.

#include "intake/intake.hpp"

namespace tiller::detail {

/// The first report needs no correcting. This adds up all those in a row that need none, and gives the event after.
const Event* Intake::add_motion(const Event* first, const Event* end) {
    const Event* next = first;
    Time time = first->time;
    const auto goes_on = [&](Time until) {
        return next != end && next->time >= time && next->time < until && is_clean_motion(*next);
    };
    const bool may_take_over = seats_.could_turn_to_mouse();
    do {
        timeline_.advance(next->time);
        Distance unheard;
        Distance& entry = devices_[mouse_port].muted ? unheard : timeline_.motion();
        const Time until = timeline_.merges_until();
        Distance sum = entry;
        bool deliberate = false;
        do {
            const Vec2 counts{next->value.x, next->value.y};
            time = (next++)->time;
            sum += Distance{counts};
            deliberate = may_take_over && nudge_.is_deliberate_after(counts, time);
        } while (!deliberate && goes_on(until));
        entry = sum;
        timeline_.advance(time);
        if (deliberate) {
            use(mouse_port);
            break;
        }
    } while (goes_on(last_time));
    observers_.tell_events({first, next});
    return next;
}

void Intake::handle_travel(DeviceState& device, Control control, Vec2 value) {
    const bool has_y = control.part != Part::x && device[key_of(control)].type == ControlType::motion;
    value = {limit(value.x, -Distance::most, Distance::most),
             has_y ? limit(value.y, -Distance::most, Distance::most) : 0};
    control = control[Part::whole];
    if (control == mouse::motion) {
        const Event corrected{timeline_.latest(), device.handle, control, {value.x, value.y}};
        add_motion(&corrected, &corrected + 1);
        return;
    }
    if (value == Vec2{} && device.port != mouse_port) return;
    tell(device, control, {value.x, value.y});
    if (device.port == mouse_port && value != Vec2{}) use(mouse_port);
    if (!device.muted) timeline_.append(EntryType::travel, device.port, key_of(control)).value = value;
}

void Intake::handle_position(DeviceState& device, Control control, Vec2 value) {
    value = {limit(value.x, -Distance::most, Distance::most), limit(value.y, -Distance::most, Distance::most)};
    ControlState& state = device[key_of(control)];
    state.raw = {value.x, value.y};
    state.since = timeline_.latest();
    state.seen = x_axis | y_axis;
    latest_pointer_ = device.port;
    pointer_left_ = pointer_left_ && device.port != mouse_port;
    tell(device, control, state.raw);
    if (device.muted) return;
    if (device.port == mouse_port) {
        timeline_.move_mouse(value);
    } else {
        timeline_.append(EntryType::position, device.port, key_of(control)).value = value;
    }
}

}  // namespace tiller::detail
