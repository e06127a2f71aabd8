#pragma once

#include <chrono>

namespace tiller {

/// A moment since the `Input` was made, or a length of time. The caller supplies it: the core reads no clock.
using Time = std::chrono::nanoseconds;

/// Later than anything that happens (146 years), with room left to add to it.
inline constexpr Time never = (Time::max)() / 2;

[[nodiscard]] constexpr double to_seconds(Time time) {
    return static_cast<double>(time.count()) / 1e9;
}

}  // namespace tiller
