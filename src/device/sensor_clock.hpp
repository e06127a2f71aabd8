#pragma once

#include "tiller/time.hpp"

namespace tiller::detail {

/// Checks the durations that one sensor claims for its samples against the times at which they arrive. Some pads
/// count in the wrong unit, or name a rate that they do not keep.
///
/// Samples arrive in bursts, so no one of them proves anything. The sensor's clock is believed until the sum of its
/// claims is further from the host's than late delivery can explain. It is then scaled, which keeps its fine timing.
class SensorClock {
public:
    /// In seconds. Any longer and samples were lost, so the turn in between is unknown.
    static constexpr float longest_sample = 0.1F;

    /// How long a sample that arrives at `now` really lasted, in seconds.
    [[nodiscard]] float check(float claimed_seconds, Time now);

private:
    /// The same stretch of samples by both clocks, in seconds.
    struct Stretch {
        double host = 0;
        double claimed = 0;
    };

    void judge(Stretch burst);

    Time burst_start_ = -never;
    double burst_claimed_ = 0;
    double backlog_ = 0;  // Seconds of samples that may have been held up, as the first burst may. Negative: none.
    Stretch window_;
    double longest_wait_ = 0;  // Between two bursts of the window.
    double scale_ = 1;
};

}  // namespace tiller::detail
