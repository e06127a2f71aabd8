#pragma once

#include <array>
#include <chrono>

#include "tiller/control.hpp"
#include "tiller/time.hpp"

// What SDL and GLFW report alike.
namespace tiller::detail {

/// The clock for a platform whose stamps are of no use.
inline Time steady_now() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

inline constexpr std::array pad_axes{pad::left_stick[Part::x],  pad::left_stick[Part::y], pad::right_stick[Part::x],
                                     pad::right_stick[Part::y], pad::left_trigger,        pad::right_trigger};

/// By bit of a hat's mask.
inline constexpr std::array hat_directions{Part::up, Part::right, Part::down, Part::left};

/// Turns a y that grows downwards into one that grows upwards, without making -0 of 0.
constexpr float upwards(float y) {
    return 0 - y;
}

constexpr float level_of(bool down) {
    return down ? 1.0F : 0.0F;
}

/// Whether the layout decides what the key with this USB usage types: letters, digits and punctuation.
constexpr bool follows_layout(int usage) {
    return (usage >= 4 && usage <= 39) || (usage >= 45 && usage <= 56) || usage == 100 || usage == 135 || usage == 137;
}

}  // namespace tiller::detail
