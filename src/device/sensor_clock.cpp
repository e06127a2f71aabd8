#include "device/sensor_clock.hpp"

#include <algorithm>
#include <cmath>

#include "tiller/detail/inlining.hpp"

namespace tiller::detail {

TILLER_INLINE void SensorClock::judge(Stretch burst) {
    constexpr double silence = 0.25;
    constexpr double longest_backlog = 3;
    constexpr double full_window = 2;
    constexpr double jitter = 0.03;
    constexpr double near_enough = 0.05;

    // After a stall, or a radio's dropout, the samples that were held up come faster than they were taken.
    if (burst.host > silence) {
        backlog_ = std::min(burst.host, longest_backlog);
        window_ = {};
        return;
    }
    if (backlog_ >= 0) {
        backlog_ -= std::max(burst.claimed * scale_, burst.host);
        return;
    }

    window_ = {window_.host + burst.host, window_.claimed + burst.claimed};
    longest_wait_ = std::max(longest_wait_, burst.host);
    const double ahead = (window_.claimed * scale_) - window_.host;
    const double slack = jitter + (2 * longest_wait_);
    // A clock that seems slow may only have lost a few samples, so it gets the whole window.
    if (std::fabs(ahead) > slack && (ahead > 0 || scale_ < 1 || window_.host >= full_window)) {
        const double ratio = window_.host / window_.claimed;
        scale_ = std::fabs(ratio - 1) < near_enough ? 1 : ratio;
    } else if (window_.host < full_window) {
        return;
    }
    window_ = {};
    longest_wait_ = burst.host;
}

float SensorClock::check(float claimed_seconds, Time now) {
    constexpr Time longest_burst = std::chrono::milliseconds{4};  // What was read at once has stamps this close.
    if (now - burst_start_ >= longest_burst) {
        if (burst_start_ >= Time{}) judge({to_seconds(now - burst_start_), burst_claimed_});
        burst_start_ = now;
        burst_claimed_ = 0;
    }
    const double claimed = std::min(static_cast<double>(claimed_seconds), static_cast<double>(longest_sample));
    burst_claimed_ += claimed;
    return static_cast<float>(std::min(claimed * scale_, static_cast<double>(longest_sample)));
}

}  // namespace tiller::detail
