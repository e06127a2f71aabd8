#include "rebind/capture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "device/device_names.hpp"
#include "rebind/editor.hpp"
#include "tiller/limits.hpp"
#include "tiller/shape/gyro.hpp"

namespace tiller::detail {
namespace {

constexpr float deliberate_travel = 0.5F;  // From where an analog control rested.
constexpr float released_travel = 0.25F;
constexpr float deliberate_deflection = 0.6F;  // Beyond drift, and beyond the overshoot of a stick that is let go.
constexpr float deliberate_mouse_counts = 250;
constexpr float deliberate_degrees = 45;
constexpr float slowest_turn = 20;  // Degrees a second: above a gyro's bias, and above a hand's tremor.
constexpr Time stroke_gap = std::chrono::milliseconds{150};  // Nudges further apart than this do not add up.
constexpr Control escape = key::from_usb(41);

Part direction_of(Vec2 movement) {
    if (std::fabs(movement.x) >= std::fabs(movement.y)) return movement.x > 0 ? Part::right : Part::left;
    return movement.y > 0 ? Part::up : Part::down;
}

}  // namespace

Capture::Capture(Input& input, ControlNames names, Request request)
    : input_(input), names_(std::move(names)), request_(std::move(request)) {
    for (const Device& device : input.devices()) {
        for (const Control control : input.catalog().controls(device.kind)) {
            if (!input.catalog().reportable(control) || !is_analog(input.catalog().type(control))) continue;
            const Vec3 level = input.raw_level(device.handle, control);
            tracks_.push_back({device.handle, control, {level.x, level.y}, {level.x, level.y}});
        }
    }
    input.add_observer(*this);
}

Capture::~Capture() {
    input_.remove_observer(*this);
}

bool Capture::listens_to(const Device& device) const {
    return device.drives(request_.player) && (request_.device.empty() || names_.device(device.kind) == request_.device);
}

bool Capture::gives_up(const Device& device, const Event& event) const {
    if (event.value.x == 0) return false;
    const bool at_the_desk = device.kind == DeviceKind::keyboard || device.kind == DeviceKind::mouse;
    if (!device.drives(request_.player) && !(at_the_desk && device.players == 0)) return false;
    if (event.control == escape) return true;
    if (listens_to(device)) return false;
    return event.control == mouse::left || event.control == cancel_button(request_.confirm, device.family);
}

ControlName Capture::name(const Device& device, Control control) const {
    // Every joystick has an axis 0, so the binding says whose it is.
    ControlName named{.control = control, .joystick = device.id};
    if (device.ordinal > 1 || std::ranges::count(input_.devices(), device.id, &Device::id) > 1) {
        const auto is_alike = [&](const Device& other) { return are_identical(other, device); };
        const bool serial_tells = has_serial(device) && std::ranges::count_if(input_.devices(), is_alike) == 1;
        named.joystick = serial_tells ? device.serial : device.id + '#' + std::to_string(device.ordinal);
    }
    if (device.id.empty() && !has_serial(device)) named.joystick.insert(0, device.name);
    const bool spells = device.kind == DeviceKind::joy && !names_.chord(names_.spell({named})).empty();
    return spells ? named : ControlName{control};
}

Capture::Track& Capture::track(DeviceHandle device, Control control) {
    const Control whole = control[Part::whole];
    const auto found =
        std::ranges::find_if(tracks_, [&](const Track& one) { return one.device == device && one.control == whole; });
    return found != tracks_.end() ? *found : tracks_.emplace_back(Track{device, whole});
}

void Capture::on_event(const Event& event) {
    const Device* device = input_.device(event.device);
    if (done_ || device == nullptr) return;
    const ControlType type = input_.catalog().type(event.control);
    if (event.device == newcomer_ && event.time == newcomer_since_) {
        Track& found = track(event.device, event.control);
        found.rest = found.value = after(event, found.value);
    } else if (gives_up(*device, event)) {
        refusal_.reset();
        done_ = true;
    } else if (!listens_to(*device)) {
        return;
    } else if (measuring_) {
        if (event.device == measuring_->axis.device && event.control == measuring_->axis.name.control)
            measuring_->meter.move(event.value.x, event.time);
    } else if (type == ControlType::gyro) {
        if (request_.wants == Wants::distance) watch_gyro(*device, event);
    } else if (type == ControlType::accel) {
        if (request_.wants == Wants::deflection) watch_tilt(*device, event);
    } else if (is_analog(type)) {
        watch_level(*device, event, type);
    } else if (is_distance(type)) {
        watch_distance(*device, event, type);
    } else if (type == ControlType::button) {
        set_held(*device, event.control, event.value.x != 0);
    } else if (type == ControlType::cross && event.value.x != 0) {
        accept_movement(*device, event.control);
    }
}

void Capture::watch_level(const Device& device, const Event& event, ControlType type) {
    Track& level = track(event.device, event.control);
    level.value = after(event, level.value);
    // A stick or a trigger that was held at the start is only springing back. A pedal or a throttle rests anywhere.
    if (type != ControlType::axis && length(level.value) < length(level.rest)) level.rest = level.value;

    const float travel = length(level.value - level.rest);
    if (type == ControlType::trigger) {
        if (travel >= deliberate_travel || travel < released_travel) {
            set_held(device, event.control, travel >= deliberate_travel);
        }
    } else if (travel < deliberate_travel) {
        return;
    } else if (type == ControlType::axis) {
        watch_axis(device, event, level);
    } else if (length(level.value) >= deliberate_deflection) {
        accept_movement(device, event.control[direction_of(level.value)]);
    }
}

void Capture::watch_axis(const Device& device, const Event& event, const Track& level) {
    const bool one_way = request_.wants == Wants::one_way;
    if (device.kind == DeviceKind::joy) {
        measuring_ = Measuring{{device.handle, name(device, event.control)},
                               modifiers(held_.size()),
                               {level.rest.x, level.value.x, event.time, one_way}};
        refusal_.reset();
    } else if (!one_way || std::fabs(level.value.x) >= deliberate_deflection) {
        accept(modifiers(held_.size()), {event.control[one_way ? direction_of(level.value) : Part::whole]});
    }
}

void Capture::watch_gyro(const Device& device, const Event& event) {
    Track& turn = track(event.device, event.control);
    const Vec2 rate{-event.value.y, event.value.x};  // Yaw to the right, and pitch upwards.
    if (length(rate) < slowest_turn) return;
    const bool goes_on = event.time - turn.moved <= stroke_gap;
    const float seconds = event.seconds > 0 ? event.seconds : static_cast<float>(to_seconds(event.time - turn.moved));
    turn.value = goes_on ? turn.value + (rate * seconds) : Vec2{};
    turn.moved = event.time;
    if (length(turn.value) >= deliberate_degrees) accept_movement(device, pad::gyro[direction_of(turn.value)]);
}

void Capture::watch_tilt(const Device& device, const Event& event) {
    Track& tilt = track(event.device, pad::tilt);
    const bool is_first = tilt.up == Vec3{};
    tilt.up = follow_gravity(tilt.up, event.value, event.time - std::exchange(tilt.moved, event.time));
    tilt.value = tilt_from_gravity(tilt.up);
    if (is_first) tilt.rest = tilt.value;
    const Vec2 leaned = tilt.value - tilt.rest;
    // Putting the pad down level is no tilt.
    if (length(leaned) >= deliberate_deflection && length(tilt.value) > length(tilt.rest))
        accept_movement(device, pad::tilt[direction_of(leaned)]);
}

void Capture::watch_distance(const Device& device, const Event& event, ControlType type) {
    Track& stroke = track(event.device, event.control);
    if (event.time - stroke.moved > stroke_gap) stroke.value = {};
    stroke.moved = event.time;
    stroke.value = stroke.value + after(event);

    const bool is_mouse = stroke.control == mouse::motion;
    if (length(stroke.value) < (is_mouse ? deliberate_mouse_counts : 1.0F)) return;
    const Control direction = stroke.control[direction_of(stroke.value)];
    stroke.value = {};
    if (type == ControlType::amount) {
        accept(modifiers(held_.size()), name(device, event.control));
    } else {
        // A hand on its way to a mouse button must not bind "mouse left".
        accept_movement(device, is_mouse ? direction[axis_of(direction.part)] : direction);
    }
}

void Capture::set_held(const Device& device, Control control, bool down) {
    const bool was_down = std::ranges::any_of(
        held_, [&](const Held& one) { return one.device == device.handle && one.name.control == control; });
    if (down == was_down) return;
    if (down) held_.push_back({device.handle, name(device, control)});

    // Any button of a pad may be the first of a chord, so its press settles nothing. Keyboards have modifiers for that.
    const bool typed =
        device.kind == DeviceKind::mouse || (device.kind == DeviceKind::keyboard && !either_side(control));
    if (!down || typed || held_.size() == limits::chord_controls) accept_held();
}

void Capture::accept_movement(const Device& device, Control direction) {
    // A hand that brushes the mouse or a stick has asked for nothing, so it is told nothing.
    const std::optional<Error> earlier = refusal_;
    for (const Part part : {Part::whole, axis_of(direction.part), direction.part}) {
        if (accept(modifiers(held_.size()), name(device, direction[part]))) return;
    }
    refusal_ = earlier;
}

void Capture::accept_held() {
    if (!held_.empty()) accept(modifiers(held_.size() - 1), held_.back().name);
    held_.clear();
}

void Capture::accept_measured() {
    const AxisMeter::Measured measured = measuring_->meter.result();
    ControlName axis = measuring_->axis.name;
    axis.control = axis.control[measured.part];
    accept(measuring_->modifiers, axis);
    travel_ = measured.travel;
    measuring_.reset();
}

Chord Capture::modifiers(std::size_t count) const {
    Chord chord;
    for (std::size_t i = 0; i < count; ++i) {
        ControlName& modifier = chord.emplace_back(held_[i].name);
        modifier.control = either_side(modifier.control).value_or(modifier.control);
    }
    return chord;
}

bool Capture::accept(Chord chord, const ControlName& last) {
    chord.push_back(last);
    std::string text = names_.spell(chord);
    if (Errors errors = request_.objections(text); !errors.empty()) {
        refusal_ = std::move(errors.front());
        return refusal_->reason != Editor::misfit;
    }
    refusal_.reset();
    chord_ = std::move(text);
    done_ = true;
    return true;
}

void Capture::on_change(Time time, const Change& change) {
    if (const auto* connect = std::get_if<Connect>(&change)) {
        newcomer_ = connect->device;
        newcomer_since_ = time;
    } else if (const auto* gone = std::get_if<Disconnect>(&change)) {
        std::erase_if(held_, [&](const Held& one) { return one.device == gone->device; });
        if (measuring_ && measuring_->axis.device == gone->device) measuring_.reset();
    } else if (const auto* focus = std::get_if<Focus>(&change); focus != nullptr && !focus->focused) {
        done_ = true;
    }
}

void Capture::on_frame(Time now) {
    if (done_ || now < deadline()) return;
    if (measuring_) {
        accept_measured();
    } else {
        accept_held();  // A switch that stays on is never let go.
    }
    done_ = true;
}

}  // namespace tiller::detail
