#include "device/touch_tracker.hpp"

#include <algorithm>
#include <cmath>

#include "device/builtin_controls.hpp"
#include "tiller/limits.hpp"
#include "tiller/shape/math.hpp"

namespace tiller::detail {
namespace {

constexpr int no_control = -1;

Control control_of(int on_screen) {
    return on_screen == no_control ? touch::contact : on_screen_control(static_cast<std::size_t>(on_screen));
}

float radius_of(const TouchControl& control, Vec2 window) {
    return control.radius * std::min(window.x, window.y);
}

bool covers(const TouchControl& control, Vec2 position, Vec2 window) {
    const Vec2 offset = position - (control.at * window);
    if (control.type != TouchControlType::floating_stick) return length(offset) <= radius_of(control, window);
    return 2 * std::fabs(offset.x) <= control.area.x * window.x && 2 * std::fabs(offset.y) <= control.area.y * window.y;
}

}  // namespace

Control on_screen_control(std::size_t index) {
    return {DeviceKind::touch, Part::whole, static_cast<std::uint16_t>(first_on_screen + index)};
}

TouchTracker::TouchTracker() {
    contacts_.reserve(limits::contacts);
    reports_.reserve(8);
}

std::span<const TouchTracker::Report> TouchTracker::track(const Touch& touch, const OnScreen& on_screen, Vec2 window) {
    reports_.clear();
    const auto contact = std::ranges::find(contacts_, touch.finger, &Contact::finger);
    if (contact == contacts_.end()) {
        if (touch.phase == TouchPhase::down && contacts_.size() < limits::contacts) land(touch, on_screen, window);
        return reports_;
    }
    // A finger that lands twice lost its lifting somewhere.
    const bool cancelled = touch.phase == TouchPhase::cancel || touch.phase == TouchPhase::down;
    if (!cancelled) move(*contact, touch.position, on_screen, window);
    if (touch.phase != TouchPhase::move) lift(*contact, cancelled);
    if (touch.phase == TouchPhase::down) land(touch, on_screen, window);
    return reports_;
}

void TouchTracker::land(const Touch& touch, const OnScreen& on_screen, Vec2 window) {
    Contact contact{touch.finger, touch.position, touch.position};
    // A floating stick's area is large, so whatever lies inside it comes first.
    for (const bool floating : {false, true}) {
        for (int index = 0; index < std::ssize(on_screen.controls) && contact.control == no_control; ++index) {
            const TouchControl& control = on_screen[index];
            const bool taken = control.type != TouchControlType::button && fingers_on(index) > 0;
            if (floating != (control.type == TouchControlType::floating_stick) || taken) continue;
            if (!on_screen.active[static_cast<std::size_t>(index)] || window == Vec2{} ||
                !covers(control, touch.position, window))
                continue;
            contact.control = index;
            if (control.type == TouchControlType::stick) contact.origin = control.at * window;
        }
    }
    contacts_.push_back(contact);
    reports_.push_back({touch::position, touch.position});
    reports_.push_back({touch::any, {1, 0}});
    if (contact.control == no_control || on_screen[contact.control].type == TouchControlType::button) {
        reports_.push_back({control_of(contact.control), {1, 0}});
    } else {
        move(contacts_.back(), touch.position, on_screen, window);
    }
}

void TouchTracker::move(Contact& contact, Vec2 to, const OnScreen& on_screen, Vec2 window) {
    constexpr Vec2 up_is_positive{1, -1};
    const Vec2 from = contact.position;
    const std::optional<float> old_gap = gap();
    contact.position = to;
    if (to != from) reports_.push_back({touch::position, to});

    if (contact.control != no_control) {
        const TouchControl& control = on_screen[contact.control];
        const float travel = std::max(radius_of(control, window), 1.0F);
        if (control.type == TouchControlType::button) return slide(contact, on_screen, window);
        reports_.push_back(
            {control_of(contact.control), clamp_length((to - contact.origin) * up_is_positive * (1 / travel))});
    } else if (to != from) {
        // Several fingers drag by their middle, so that a pinch alone does not pan.
        reports_.push_back(
            {touch::drag, (to - from) * up_is_positive * (1 / static_cast<float>(fingers_on(no_control)))});
        if (!old_gap || *gap() == *old_gap) return;
        reports_.push_back({touch::pinch, {static_cast<float>(portable::log2(*gap()) - portable::log2(*old_gap)), 0}});
    }
}

/// A thumb keeps its button until it is over another, and nearer to that one's centre.
void TouchTracker::slide(Contact& contact, const OnScreen& on_screen, Vec2 window) {
    const auto distance = [&](int index) { return length(contact.position - (on_screen[index].at * window)); };
    const int from = contact.control;
    for (int index = 0; on_screen[from].slide && index < std::ssize(on_screen.controls); ++index) {
        const bool takes_it = on_screen.active[static_cast<std::size_t>(index)] && on_screen[index].slide &&
                              covers(on_screen[index], contact.position, window);
        const bool has_left = !covers(on_screen[contact.control], contact.position, window);
        if (takes_it && (has_left || distance(index) < distance(contact.control))) contact.control = index;
    }
    if (contact.control == from) return;
    contact.origin = contact.position;
    if (fingers_on(from) == 0) reports_.push_back({control_of(from), {}});
    reports_.push_back({control_of(contact.control), {1, 0}});
}

void TouchTracker::lift(Contact contact, bool cancelled) {
    std::erase_if(contacts_, [&contact](const Contact& it) { return it.finger == contact.finger; });
    if (fingers_on(contact.control) == 0) reports_.push_back({control_of(contact.control), {}, cancelled});
    if (contacts_.empty()) reports_.push_back({touch::any, {}, cancelled});
}

std::ptrdiff_t TouchTracker::fingers_on(int control) const {
    return std::ranges::count(contacts_, control, &Contact::control);
}

/// Between the first two fingers that hold no control, if there are two.
std::optional<float> TouchTracker::gap() const {
    const Contact* first = nullptr;
    for (const Contact& contact : contacts_) {
        if (contact.control != no_control) continue;
        if (first != nullptr) return std::max(length(contact.position - first->position), 1.0F);
        first = &contact;
    }
    return std::nullopt;
}

}  // namespace tiller::detail
