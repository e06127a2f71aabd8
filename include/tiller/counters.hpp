#pragma once

#include <cstdint>

namespace tiller {

/// What was wrong with the input so far. All zero with a correct adapter, enough capacity, and readers that are read.
struct Counters {
    std::uint64_t dropped = 0;         ///< Events with a number that is not finite, or an unknown device or control.
    std::uint64_t clamped_values = 0;  ///< Values out of their control's range.
    std::uint64_t clamped_times = 0;   ///< Times that ran backwards, or lay beyond their frame.
    std::uint64_t overflows = 0;       ///< Times that `InputOptions::event_capacity` was too small.
    std::uint64_t unread_presses = 0;  ///< Presses that a reader missed as it was left unread beyond its patience.
};

}  // namespace tiller
