#pragma once

#include <emscripten/html5.h>

#include "claims.hpp"
#include "tiller/pump.hpp"

namespace tiller::detail {

/// Counts the notches of one of the wheel's two ways.
class WheelAxis {
public:
    /// `distance` is in the units of `mode`, and `ticks` are 120 to a notch.
    float notches(double distance, unsigned mode, float ticks);

private:
    double shortest_notch_ = 0;  // The least that one notch has scrolled. 0 before the first.
};

/// A browser's mouse, wheel and fingers. Each function that gives a bool tells whether to keep the event from it.
class WebPointer {
public:
    WebPointer(Pump& pump, Claims& claims) : pump_(pump), claims_(claims) {}

    bool mouse_down(const EmscriptenMouseEvent& event);
    bool mouse_up(const EmscriptenMouseEvent& event);
    void mouse_move(const EmscriptenMouseEvent& event);
    void mouse_left(const EmscriptenMouseEvent& event);
    bool wheel(const EmscriptenWheelEvent& event);
    bool touch(TouchPhase phase, const EmscriptenTouchEvent& event);

    /// The releases of what is held may go to another window.
    void forget_held() { held_ = 0; }

private:
    void report_position(const EmscriptenMouseEvent& event);
    void release_all_but(unsigned still_held, Time time);

    Pump& pump_;
    Claims& claims_;
    unsigned held_ = 0;  // The buttons that went down on the canvas, as in `MouseEvent.buttons`.
    unsigned kept_ = 0;  // Those whose press was kept from the browser.
    bool keeps_touch_ = false;
    WheelAxis wheel_x_;
    WheelAxis wheel_y_;
};

}  // namespace tiller::detail
