#pragma once

#include "tiller/shape/math.hpp"
#include "tiller/shape/stick_sample.hpp"
#include "tiller/time.hpp"
#include "tiller/vec.hpp"

namespace tiller {

/// The memory of `filter_snapback()` for one stick. Start from `{}`.
struct Snapback {
    detail::StickSample sample;
    Vec2 pushed;                ///< Where a thumb last held the stick well out,
    Time pushed_until{};        ///< and until when.
    Time crossed_at = never;    ///< When the stick crossed to the other side, if the sample before was there.
    Time hidden_until = never;  ///< When the sample that is now held back will be let through.

    friend constexpr bool operator==(const Snapback&, const Snapback&) = default;
};

/// The longest that the filter holds anything back. It outlasts one sample at 60 Hz, with some jitter.
inline constexpr Time snapback_delay = std::chrono::milliseconds{19};

namespace detail {

/// When the swing that the latest sample belongs to began, if a spring could have caused it; otherwise `never`.
[[nodiscard]] static inline Time overshoot_start(const Snapback& state) {
    constexpr float furthest_overshoot = 0.8F;
    constexpr Time slowest_return = std::chrono::milliseconds{50};
    constexpr float cos_120 = -0.5F;
    const float size = length(state.sample.position);
    const bool opposite =
        dot(state.sample.position, state.pushed) < static_cast<double>(cos_120 * size * length(state.pushed));
    if (!opposite || size >= furthest_overshoot) {
        return never;
    }
    if (state.crossed_at != never) {
        return state.crossed_at;
    }
    return state.sample.since - state.pushed_until <= slowest_return ? state.sample.since : never;
}

/// Learns from the latest sample, which ends at `now`.
static inline void finish_sample(Snapback& state, Time now) {
    constexpr float well_out = 0.4F;
    state.crossed_at = overshoot_start(state);
    const bool shown = state.crossed_at == never || now > state.crossed_at + snapback_delay;
    if (shown && length(state.sample.position) >= well_out) {
        state.pushed = state.sample.position;
        state.pushed_until = now;
        state.crossed_at = never;
    }
    state.sample.since = now;
}

}  // namespace detail

/// Hides the overshoot of a stick that was let go. A swing to the opposite side, just after the stick was well out,
/// reads as zero until it has lasted `snapback_delay` or gone further than a spring can throw it. All other movement
/// passes at once and unchanged.
///
/// Call it with each new sample, and with the same sample whenever the value is needed later; how often makes no
/// difference. `now` must not run backwards.
[[nodiscard]] static inline Vec2 filter_snapback(Snapback& state, Vec2 stick, Time now) {
    if (stick != state.sample.position) {
        if (detail::is_new_report(state.sample, now)) {
            detail::finish_sample(state, now);
        }
        state.sample.position = stick;
        const Time start = detail::overshoot_start(state);
        state.hidden_until = start == never ? never : start + snapback_delay;
    }
    if (now >= state.hidden_until) {
        state.hidden_until = never;
    }
    return state.hidden_until == never ? stick : Vec2{};
}

/// When the filter's output will next change without a new sample, or `never`.
[[nodiscard]] static constexpr Time snapback_deadline(const Snapback& state) {
    return state.hidden_until;
}

}  // namespace tiller
