// What `Intake` does with distances and positions: a mouse, its wheel and fingers.

#include "intake/intake.hpp"

namespace tiller::detail {

/// Adds up the motion that goes into one entry of the log, and gives the event after it.
TILLER_INLINE const Event* Intake::add_motion(const Event* first, const Event* end, bool& may_take_over) {
    Distance unheard;
    Distance& entry = devices_[mouse_port].muted ? unheard : timeline_.motion();
    const Time until = timeline_.merges_until();
    const Event* next = first;
    Distance sum = entry;
    Time time{};
    bool deliberate = false;
    do {
        const Vec2 counts{next->value.x, next->value.y};
        time = (next++)->time;
        sum += Distance{counts};
        deliberate = may_take_over && nudge_.is_deliberate_after(counts, time);
    } while (!deliberate && next != end && next->time >= time && next->time < until && is_clean(*next, mouse::motion));
    entry = sum;
    timeline_.advance(time);
    if (deliberate) [[unlikely]] {
        use(mouse_port);
        may_take_over = seats_.could_turn_to_mouse();
    }
    return next;
}

TILLER_INLINE void Intake::move_pointer(DeviceState& device, Control control, Vec2 place) {
    ControlState& state = device.controls[control.index];
    state.raw = {place.x, place.y};
    state.since = timeline_.latest();
    state.seen = x_axis | y_axis;
    latest_pointer_ = device.port;
    if (control == mouse::position) {
        pointer_left_ = false;
        if (!device.muted) timeline_.move_mouse(place);
    } else if (!device.muted) {
        timeline_.append(EntryType::position, device.port, key_of(control)).value = place;
    }
}

/// The first is a report of the mouse's motion or position that needs no correcting. This handles all those in a row,
/// and gives the event after them.
const Event* Intake::handle_mouse(const Event* first, const Event* end) {
    bool may_take_over = seats_.could_turn_to_mouse();
    const Event* next = first;
    do {
        timeline_.advance(next->time);
        if (next->control.index == mouse::motion.index) {
            next = add_motion(next, end, may_take_over);
        } else {
            move_pointer(devices_[mouse_port], mouse::position, {next->value.x, next->value.y});
            ++next;
        }
    } while (next != end && next->time >= timeline_.latest() && next->time < last_time && is_clean_mouse_report(*next));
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
        handle_mouse(&corrected, &corrected + 1);
        return;
    }
    if (value == Vec2{} && device.port != mouse_port) return;
    tell(device, control, {value.x, value.y});
    if (device.port == mouse_port && value != Vec2{}) use(mouse_port);
    if (!device.muted) timeline_.append(EntryType::travel, device.port, key_of(control)).value = value;
}

void Intake::handle_position(DeviceState& device, Control control, Vec2 value) {
    value = {limit(value.x, -Distance::most, Distance::most), limit(value.y, -Distance::most, Distance::most)};
    move_pointer(device, control, value);
    tell(device, control, {value.x, value.y});
}

}  // namespace tiller::detail
