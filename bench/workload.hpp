#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "tiller/event.hpp"

/// The work that every contender is given. Of each 64 actions, 48 are buttons, each on a key and on one of 19 mouse
/// or pad buttons. 16 are on one of 6 pad axes with a dead zone and on a key, but two of those are amounts that take
/// the mouse's x and y in place of the key.
namespace bench {

enum class Load : std::uint8_t { idle, events, mouse };

inline constexpr int group = 64;
inline constexpr int buttons_in_group = 48;
inline constexpr int axes_in_group = 14;
inline constexpr int key_count = 62;
inline constexpr int button_count = 19;
inline constexpr int axis_count = 6;
inline constexpr float dead_zone = 0.15F;
inline constexpr tiller::Time frame_time{16'666'667};

enum class Kind : std::uint8_t { button, axis, amount };

constexpr Kind kind_of(int action) {
    if (action % group < buttons_in_group) return Kind::button;
    return action % group < buttons_in_group + axes_in_group ? Kind::axis : Kind::amount;
}

inline std::string name_of(int action) {
    return "action" + std::to_string(action);
}

constexpr tiller::Control key(int number) {
    return tiller::key::from_usb(4 + (number % key_count));
}

/// Five on the mouse, then fourteen on the pad.
constexpr tiller::Control button(int number) {
    number %= button_count;
    if (number < 5) return {tiller::DeviceKind::mouse, tiller::Part::whole, static_cast<std::uint16_t>(number)};
    return {tiller::DeviceKind::pad, tiller::Part::whole, static_cast<std::uint16_t>(number - 5)};
}

constexpr tiller::Control axis(int number) {
    using tiller::Part;
    namespace pad = tiller::pad;
    return std::array{pad::left_stick[Part::x],  pad::left_stick[Part::y], pad::right_stick[Part::x],
                      pad::right_stick[Part::y], pad::left_trigger,        pad::right_trigger}[static_cast<std::size_t>(
        number % axis_count)];
}

/// The two controls of an action.
constexpr std::array<tiller::Control, 2> controls_of(int action) {
    switch (kind_of(action)) {
        case Kind::button: return {key(action % group), button(action)};
        case Kind::axis: return {key(action % group), axis(action)};
        default: return {tiller::mouse::motion[action % 2 == 0 ? tiller::Part::x : tiller::Part::y], axis(action)};
    }
}

/// The events of a cycle of frames, made beforehand so that making them is not measured.
class Script {
public:
    static constexpr int cycle = 912;  // Every key meets every button.

    Script(Load load, tiller::DeviceHandle pad) {
        for (int frame = 0; frame < cycle; ++frame) {
            std::vector<tiller::Event>& events = frames_[static_cast<std::size_t>(frame)];
            const auto add = [&](tiller::Control control, tiller::Vec3 value) {
                const bool on_pad = control.kind == tiller::DeviceKind::pad;
                const tiller::Time time =
                    (frame * frame_time) +
                    tiller::Time{std::ssize(events) * (load == Load::mouse ? 125'000 : 2'000'000)};
                events.push_back(
                    {time, on_pad ? pad : static_cast<tiller::DeviceHandle>(control.kind), control, value});
            };
            if (load == Load::events) {
                // What one frame presses, the next lets go.
                const int before = (frame + cycle - 1) % cycle;
                add(key(before % buttons_in_group), {0});
                add(button(before), {0});
                add(key(frame % buttons_in_group), {1});
                add(button(frame), {1});
                for (const int stick : {2 * frame, (2 * frame) + 1})
                    add(axis(stick % 4), {static_cast<float>(frame % 9 - 4) * 0.22F});
            }
            const int reports = load == Load::mouse ? 133 : load == Load::events ? 2 : 0;
            for (int report = 0; report < reports; ++report)
                add(tiller::mouse::motion, {static_cast<float>(1 + (report % 3)), -1});
        }
    }

    [[nodiscard]] std::vector<tiller::Event>& next_frame() {
        if (next_ == frames_.size()) next_ = 0;
        return frames_[next_++];
    }

private:
    std::array<std::vector<tiller::Event>, cycle> frames_;
    std::size_t next_ = 0;
};

/// Each feeds the events, ends the frame and reads every action once, `frames` times. The result is the sum of all
/// that was read, which keeps the compiler from leaving the work out.
double run_tiller(Load load, int actions, std::int64_t frames);
double run_string_map(Load load, int actions, std::int64_t frames);
double run_bare_arrays(Load load, int actions, std::int64_t frames);

}  // namespace bench
