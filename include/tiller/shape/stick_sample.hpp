#pragma once

#include "tiller/time.hpp"
#include "tiller/vec.hpp"

namespace tiller::detail {

/// A stick's latest position, for filters that have a memory.
struct StickSample {
    Vec2 position;
    Time since = -never;

    friend constexpr bool operator==(const StickSample&, const StickSample&) = default;
};

/// Platforms report x and y as two events, and the stick was never at the position between them. So a change that
/// follows this closely (sooner than an 8 kHz pad's next report) corrects the sample and is not a new one.
[[nodiscard]] static constexpr bool is_new_report(const StickSample& sample, Time now) {
    return now - sample.since >= std::chrono::microseconds{100};
}

}  // namespace tiller::detail
