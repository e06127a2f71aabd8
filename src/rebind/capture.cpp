#include "rebind/capture.hpp"

#include <algorithm>
#include <cmath>

#include "tiller/limits.hpp"

namespace tiller::detail {
namespace {

constexpr float deliberate_travel = 0.5F;  // From where an analog control rested.
constexpr float released_travel = 0.25F;
constexpr float deliberate_deflection = 0.6F;  // Beyond drift, and beyond the overshoot of a stick that is let go.
constexpr float pedal_rest = 0.9F;
constexpr float deliberate_mouse_counts = 250;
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
    if (event.control == escape) return true;
    if (listens_to(device) || !(device.drives(request_.player) || device.kind == DeviceKind::mouse)) return false;
    const Hardware hardware{.confirm = confirm_button(request_.confirm, device.family)};
    return event.control == mouse::left || event.control == hardware.resolve({pad::cancel}).control;
}

ControlName Capture::name(const Device& device, Control control) const {
    // Every joystick has an axis 0, so the binding says whose it is. Of two of a model, only a serial number can.
    const bool has_twin = std::ranges::count(input_.devices(), device.id, &Device::id) > 1;
    const ControlName named{.control = control,
                            .joystick = has_twin && !device.serial.empty() ? device.serial : device.id};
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
        done_ = true;
    } else if (!listens_to(*device)) {
        return;
    } else if (is_analog(type)) {
        watch_level(*device, event, type);
    } else if (is_distance(type)) {
        watch_distance(*device, event, type);
    } else if (type == ControlType::button) {
        set_held(*device, event.control, event.value.x != 0);
    } else if (type == ControlType::cross && event.value.x != 0) {
        take_movement(*device, event.control);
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
        // A button takes the half of an axis that was pushed. A pedal has only one.
        const bool halved = request_.one_way && std::fabs(level.rest.x) < pedal_rest;
        if (halved && std::fabs(level.value.x) < deliberate_deflection) return;
        take(name(device, event.control[halved ? direction_of(level.value) : Part::whole]), held_.size());
    } else if (length(level.value) >= deliberate_deflection) {
        take_movement(device, event.control[direction_of(level.value)]);
    }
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
        take(name(device, event.control), held_.size());
    } else {
        // A hand on its way to a mouse button must not bind "mouse left".
        take_movement(device, is_mouse ? direction[axis_of(direction.part)] : direction);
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
    if (!down || typed || held_.size() == limits::chord_controls) take_held();
}

void Capture::take_movement(const Device& device, Control direction) {
    for (const Part part : {Part::whole, axis_of(direction.part), direction.part}) {
        if (take(name(device, direction[part]), held_.size())) return;
    }
}

void Capture::take_held() {
    if (!held_.empty()) take(held_.back().name, held_.size() - 1);
    held_.clear();
}

bool Capture::take(const ControlName& last, std::size_t modifiers) {
    Chord chord;
    for (std::size_t i = 0; i < modifiers; ++i) {
        ControlName& modifier = chord.emplace_back(held_[i].name);
        modifier.control = either_side(modifier.control).value_or(modifier.control);
    }
    chord.push_back(last);
    std::string text = names_.spell(chord);
    if (!request_.fits(text)) return false;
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
    } else if (const auto* focus = std::get_if<Focus>(&change); focus != nullptr && !focus->focused) {
        done_ = true;
    }
}

void Capture::on_frame(Time now) {
    if (done_ || now < request_.deadline) return;
    take_held();  // A switch that stays on is never let go.
    done_ = true;
}

}  // namespace tiller::detail
