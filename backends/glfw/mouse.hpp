#pragma once

#include <optional>

#include "../common/window_shift.hpp"
#include "api.hpp"
#include "tiller/pump.hpp"
#include "wheel.hpp"

namespace tiller::detail {

/// GLFW reports only where the cursor is, so motion is the difference of two reports. This knows when there is none
/// to be had: when the cursor has been put somewhere else rather than moved there.
class GlfwMouse {
public:
    GlfwMouse(Pump& pump, GLFWwindow* window);

    void moved(double x, double y);
    void crossed_edge(bool inwards);
    void window_moved(int x, int y) { shift_.move_to({static_cast<float>(x), static_cast<float>(y)}); }
    void window_resized();
    void button(int number, bool down);
    void wheel(double x, double y);
    void before_frame();

private:
    // A disabled cursor travels without bound, beyond where a float has whole counts.
    struct Place {
        double x = 0;
        double y = 0;
    };

    [[nodiscard]] bool cursor_disabled() const;
    float to_notches(double distance);
    void start_afresh();
    void report_position(Place place);

    Pump& pump_;
    GLFWwindow* window_;
    bool was_disabled_ = false;  // At the latest frame.
    std::optional<Place> last_;
    WindowShift shift_;
    WaylandWheel wayland_wheel_;
};

}  // namespace tiller::detail
