#include "mouse.hpp"

#include <array>
#include <utility>

#include "../common/controls.hpp"

namespace tiller::detail {
namespace {

Vec2 corner_of(GLFWwindow* window) {
    if (glfw_on_wayland()) return {};  // Asking would be an error.
    int x = 0;
    int y = 0;
    glfwGetWindowPos(window, &x, &y);
    return {static_cast<float>(x), static_cast<float>(y)};
}

}  // namespace

GlfwMouse::GlfwMouse(Pump& pump, GLFWwindow* window) : pump_(pump), window_(window), shift_(corner_of(window)) {
    if (glfwRawMouseMotionSupported() == GLFW_TRUE) glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    start_afresh();
}

void GlfwMouse::moved(double x, double y) {
    // Just after the cursor was disabled or given back, reports from either side of the change are mixed.
    // Raw motion has no such reports, so only its first is lost.
    if (cursor_disabled() != was_disabled_) {
        if (!was_disabled_ && glfwGetInputMode(window_, GLFW_RAW_MOUSE_MOTION) == GLFW_TRUE) start_afresh();
        return;
    }
    if (!was_disabled_) report_position({x, y});

    const std::optional<Place> from = std::exchange(last_, Place{x, y});
    const Vec2 motion =
        shift_.correct(from ? Vec2{static_cast<float>(x - from->x), static_cast<float>(y - from->y)} : Vec2{});
    if (motion != Vec2{}) pump_.push({unstamped, DeviceHandle::mouse, mouse::motion, {motion.x, upwards(motion.y)}});
}

void GlfwMouse::crossed_edge(bool inwards) {
    last_.reset();
    if (!inwards && !cursor_disabled()) pump_.push(PointerLeave{});
}

void GlfwMouse::window_resized() {
    if (glfw_on_wayland() && !cursor_disabled()) shift_.lose_track();
}

void GlfwMouse::button(int number, bool down) {
    constexpr std::array buttons{mouse::left, mouse::right, mouse::middle, mouse::back, mouse::forward};
    if (std::cmp_greater_equal(number, buttons.size())) return;
    // `Input` has not heard where the pointer went while the focus was away.
    if (down && last_ && !was_disabled_) report_position(*last_);
    pump_.push({unstamped, DeviceHandle::mouse, buttons[number], {level_of(down)}});
}

// GLFW's +x is to the left.
void GlfwMouse::wheel(double x, double y) {
    pump_.push({unstamped, DeviceHandle::mouse, mouse::wheel, {to_notches(0 - x), to_notches(y)}});
}

// GLFW passes on how far the system would scroll. A touchpad's distances stay as they are.
float GlfwMouse::to_notches(double distance) {
    if (glfw_on_macos) return macos_notches(distance);
    return glfw_on_wayland() ? wayland_wheel_.notches(distance) : static_cast<float>(distance);
}

void GlfwMouse::before_frame() {
    if (cursor_disabled() != was_disabled_) start_afresh();
}

bool GlfwMouse::cursor_disabled() const {
    return glfwGetInputMode(window_, GLFW_CURSOR) == GLFW_CURSOR_DISABLED;
}

void GlfwMouse::start_afresh() {
    was_disabled_ = cursor_disabled();
    pump_.push(PointerLock{was_disabled_});
    Place place;
    glfwGetCursorPos(window_, &place.x, &place.y);
    last_ = place;
    if (was_disabled_) return;
    report_position(place);
    if (glfwGetWindowAttrib(window_, GLFW_HOVERED) != GLFW_TRUE) pump_.push(PointerLeave{});
}

void GlfwMouse::report_position(Place place) {
    pump_.push(
        {unstamped, DeviceHandle::mouse, mouse::position, {static_cast<float>(place.x), static_cast<float>(place.y)}});
}

}  // namespace tiller::detail
