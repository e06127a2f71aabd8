#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "tiller/device.hpp"
#include "tiller/time.hpp"
#include "tiller/touch.hpp"

/// What the tests of SDL3 and SDL2 need from their library. Each defines it beside its `Platform`.
namespace conformance::sdl {

/// Of two motors. It is aligned so that its atomic needs no library.
struct alignas(4) Speeds : std::array<std::uint16_t, 2> {};

struct Model {
    std::uint16_t vendor = 0;
    std::uint16_t product = 0;
    const char* name = "Virtual pad";
    bool wheel = false;   ///< A wheel with no mapping, and not a pad.
    bool sensors = true;  ///< SDL2's virtual pads have none.
};

/// One of SDL's virtual pads, which the game has open too.
class VirtualPad {
public:
    explicit VirtualPad(const Model& model = {});
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad();

    /// Buttons and axes go by SDL's numbers.
    void press(int button, bool down);
    void press_south(bool down) { press(0, down); }
    void move(int axis, std::int16_t value);
    /// In radians a second, or metres a second squared.
    void send_gyro(std::array<float, 3> rates, tiller::Time taken);
    void send_accel(std::array<float, 3> acceleration, tiller::Time taken);
    /// Virtual pads have no battery, so this is the event that a real one gives. `percent` is 20 or 100.
    void send_battery(int percent);
    /// Its `SDL_Joystick`.
    [[nodiscard]] const void* joystick() const;

    // As SDL last set them. The motors may be stopped from another thread.
    std::atomic<Speeds> motors{};    ///< Low, then high.
    std::atomic<Speeds> triggers{};  ///< Left, then right.
    std::array<int, 3> light{};
    int player_index = -1;
    bool sensors_on = false;

private:
    std::uint32_t id_ = 0;
};

/// SDL has no sensors on Linux, so the test program defines SDL's functions for them, and they answer from this.
struct Phone {
    bool present = false;
    int quarters = 0;  ///< Turned anticlockwise from its natural way up.
    int open_sensors = 0;
};
inline Phone phone;

/// In the axes of the phone's case, and SDL's units.
void push_phone_gyro(std::array<float, 3> rates, tiller::Time taken);
void push_phone_accel(std::array<float, 3> acceleration, tiller::Time taken);

/// What the adapter gives for a device: its `SDL_Joystick`, and that of its gamepad.
std::array<const void*, 2> joysticks_behind(tiller::DeviceHandle device);

bool text_input_is_on();
void set_text_input(bool on);
/// A press and a release of Android's Back.
void push_back_key();

/// `place` is 0..1 of the window.
void push_finger(int finger, tiller::TouchPhase phase, tiller::Vec2 place);
/// The press that SDL makes of a first finger, and the finger that it can make of a press.
void push_click_made_from_touch();
void push_finger_made_from_mouse();
void push_motion(int dx);

}  // namespace conformance::sdl
