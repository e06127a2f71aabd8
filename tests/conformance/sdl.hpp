#pragma once

#include <array>
#include <cstdint>

#include "tiller/time.hpp"
#include "tiller/touch.hpp"

/// What the tests of SDL3 and SDL2 need from their library. Each defines it beside its `Platform`.
namespace conformance::sdl {

/// One of SDL's virtual pads, which the game has open too.
class VirtualPad {
public:
    VirtualPad();
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad();

    void press_south(bool down);
    /// In radians a second, or metres a second squared.
    void send_gyro(std::array<float, 3> rates, tiller::Time taken);
    void send_accel(std::array<float, 3> acceleration, tiller::Time taken);

    /// As SDL last set them: low, then high.
    std::array<int, 2> motors{};

private:
    std::uint32_t id_ = 0;
};

/// `place` is 0..1 of the window.
void push_finger(int finger, tiller::TouchPhase phase, tiller::Vec2 place);
/// The press that SDL makes of a first finger, and the finger that it can make of a press.
void push_click_made_from_touch();
void push_finger_made_from_mouse();
void push_motion(int dx);

}  // namespace conformance::sdl
