#include "pointer.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "page.hpp"

namespace tiller::detail {
namespace {

struct MouseButton {
    Control control;
    unsigned bit;  // In `MouseEvent.buttons`.
};

// By `MouseEvent.button`, which has another order.
constexpr MouseButton mouse_buttons[] = {
    {mouse::left, 1}, {mouse::middle, 4}, {mouse::right, 2}, {mouse::back, 8}, {mouse::forward, 16}};

Vec2 on_canvas(int client_x, int client_y, const page::Box& canvas) {
    return {std::clamp(static_cast<float>(client_x) - canvas.corner.x, 0.0F, canvas.size.x),
            std::clamp(static_cast<float>(client_y) - canvas.corner.y, 0.0F, canvas.size.y)};
}

constexpr float ticks_per_notch = 120;

// A notch scrolls by anything from 4 to 120 pixels, as the system, its settings and the page's zoom have it. So a
// wheel's own ticks count where they are known, and distances only for touchpads and finer wheels.
float to_notches(double distance, unsigned mode, float ticks) {
    constexpr double pixels_per_notch = 100;
    constexpr double lines_per_notch = 3;
    constexpr double made_up_ticks_per_pixel = 3;  // What browsers give a touchpad.

    const bool made_up = std::abs(ticks - (distance * made_up_ticks_per_pixel)) < made_up_ticks_per_pixel;
    if (!made_up && std::abs(ticks) > ticks_per_notch / 2) return std::round(ticks / ticks_per_notch);
    if (!made_up && ticks != 0) return ticks / ticks_per_notch;
    if (mode == DOM_DELTA_PIXEL) return static_cast<float>(distance / pixels_per_notch);
    return static_cast<float>(mode == DOM_DELTA_LINE ? distance / lines_per_notch : distance);
}

}  // namespace

// After a stall, Firefox gives one event for many notches. It adds up their distances, but not their ticks.
float WheelAxis::notches(double distance, unsigned mode, float ticks) {
    const float counted = to_notches(distance, mode, ticks);
    if (std::abs(ticks) != ticks_per_notch || distance == 0 || !page::is_firefox() || page::is_apple()) return counted;
    const bool from_wheel = std::abs(counted) == 1;
    if (from_wheel && (shortest_notch_ == 0 || std::abs(distance) < shortest_notch_))
        shortest_notch_ = std::abs(distance);
    // Two notches of 20 pixels look just like a touchpad's 40.
    const bool whole = shortest_notch_ != 0 && std::fmod(distance, shortest_notch_) == 0;
    return from_wheel || whole ? static_cast<float>(std::round(distance / shortest_notch_)) : counted;
}

bool WebPointer::mouse_down(const EmscriptenMouseEvent& event) {
    if (event.button >= std::size(mouse_buttons) || !page::event_names_its_button()) return false;
    const auto [control, bit] = mouse_buttons[event.button];
    const Time time = page::to_time(event.timestamp);
    report_position(event);
    release_all_but(event.buttons & ~bit, time);
    held_ |= bit;
    pump_.push({time, DeviceHandle::mouse, control, {1}});

    // On Windows the menu opens at the release, when the press may already have changed the contexts.
    const bool keep = claims_.keeps(control, HeldModifiers::of(event));
    kept_ = keep ? kept_ | bit : kept_ & ~bit;
    page::keep_context_menu(keep);
    return keep;
}

bool WebPointer::mouse_up(const EmscriptenMouseEvent& event) {
    if (event.button >= std::size(mouse_buttons) || !page::event_names_its_button()) return false;
    const unsigned bit = mouse_buttons[event.button].bit;
    report_position(event);
    release_all_but(~bit, page::to_time(event.timestamp));
    if (!page::event_is_on_canvas()) mouse_left(event);

    // It is the release of the side buttons that leaves the page.
    const bool kept = (kept_ & bit) != 0;
    kept_ &= ~bit;
    return kept;
}

void WebPointer::mouse_move(const EmscriptenMouseEvent& event) {
    const Time time = page::to_time(event.timestamp);
    release_all_but(event.buttons, time);  // A context menu or a drag swallows the release.
    report_position(event);
    const bool moved = event.movementX != 0 || event.movementY != 0;
    if (moved && (held_ != 0 || page::event_is_on_canvas())) {
        const Vec3 motion{static_cast<float>(event.movementX), static_cast<float>(-event.movementY)};
        pump_.push({time, DeviceHandle::mouse, mouse::motion, motion});
    }
    if (!page::event_is_on_canvas()) mouse_left(event);
}

// A drag keeps the pointer until it ends, as it does in a desktop's window.
void WebPointer::mouse_left(const EmscriptenMouseEvent& event) {
    if (held_ == 0 && !page::pointer_locked()) pump_.push(PointerLeave{}, page::to_time(event.timestamp));
}

bool WebPointer::wheel(const EmscriptenWheelEvent& event) {
    const Vec2 ticks = page::event_wheel_ticks();
    const Vec3 notches{wheel_x_.notches(event.deltaX, event.deltaMode, ticks.x),
                       wheel_y_.notches(-event.deltaY, event.deltaMode, ticks.y)};
    if (notches == Vec3{}) return false;
    report_position(event.mouse);
    pump_.push({page::to_time(event.mouse.timestamp), DeviceHandle::mouse, mouse::wheel, notches});

    const Part vertical = notches.y > 0 ? Part::up : Part::down;
    const Part horizontal = notches.x > 0 ? Part::right : Part::left;
    const Part direction = std::abs(notches.y) >= std::abs(notches.x) ? vertical : horizontal;
    return claims_.keeps(mouse::wheel[direction], HeldModifiers::of(event.mouse));
}

bool WebPointer::touch(TouchPhase phase, const EmscriptenTouchEvent& event) {
    const page::Box canvas = page::canvas_box();
    for (const EmscriptenTouchPoint& finger : std::span{event.touches}.first(event.numTouches)) {
        // A finger that lands elsewhere at the same moment is listed too.
        if (!finger.isChanged || (phase == TouchPhase::down && !finger.onTarget)) continue;
        pump_.push(Touch{finger.identifier, phase, on_canvas(finger.clientX, finger.clientY, canvas)},
                   page::to_time(event.timestamp));
    }
    // Asked last, since a finger that lands on a UI has by now given the touch screen to it.
    if (phase == TouchPhase::down) {
        pump_.flush();
        keeps_touch_ = claims_.keeps_touch();
        page::keep_context_menu(keeps_touch_);
    }
    return keeps_touch_ && phase != TouchPhase::cancel;
}

void WebPointer::report_position(const EmscriptenMouseEvent& event) {
    if (page::pointer_locked()) return;
    const Vec2 position = on_canvas(event.clientX, event.clientY, page::canvas_box());
    pump_.push({page::to_time(event.timestamp), DeviceHandle::mouse, mouse::position, {position.x, position.y}});
}

void WebPointer::release_all_but(unsigned still_held, Time time) {
    for (const auto [control, bit] : mouse_buttons) {
        if ((held_ & ~still_held & bit) != 0) pump_.push({time, DeviceHandle::mouse, control, {0}});
    }
    held_ &= still_held;
}

}  // namespace tiller::detail
