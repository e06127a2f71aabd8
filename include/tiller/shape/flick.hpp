#pragma once

#include <cstdint>

#include "tiller/shape/math.hpp"
#include "tiller/shape/stick_sample.hpp"
#include "tiller/time.hpp"
#include "tiller/vec.hpp"

namespace tiller {

namespace detail {

/// Angles are whole ticks, so that the pieces of a turn add up exactly, however it is cut.
using Ticks = std::int64_t;
inline constexpr Ticks ticks_per_degree = 4096;

/// All the turning that a flick stick has been asked for.
struct FlickCourse {
    bool at_rim = false;
    Ticks bearing = 0;  ///< Where on the rim the stick is, clockwise from straight ahead.
    Ticks turned = 0;   ///< Everything but the latest flick.
    Ticks flick = 0;
    Time flick_start{};

    friend constexpr bool operator==(const FlickCourse&, const FlickCourse&) = default;
};

/// How much of the latest flick is done. It starts fast and eases out, which feels immediate and still reads as a turn.
[[nodiscard]] static inline Ticks flicked(const FlickCourse& course, Time now, Time duration) {
    if (now - course.flick_start >= duration) {
        return course.flick;
    }
    const double left = 1 - to_seconds(now - course.flick_start) / to_seconds(duration);
    return static_cast<Ticks>(static_cast<double>(course.flick) * (1 - left * left));
}

[[nodiscard]] static inline FlickCourse steer(FlickCourse course, Vec2 stick, Time now, Time duration) {
    constexpr float reaches_rim = 0.9F;
    constexpr float leaves_rim = 0.8F;
    constexpr Ticks half_turn = 180 * ticks_per_degree;
    constexpr Ticks longest_slide = 135 * ticks_per_degree;  // further in one sample, and it went through the middle

    const bool was_at_rim = course.at_rim;
    course.at_rim = length(stick) >= (was_at_rim ? leaves_rim : reaches_rim);
    if (!course.at_rim) {
        return course;
    }
    const double degrees = portable::atan2_degrees(static_cast<double>(stick.x), static_cast<double>(stick.y));
    const auto bearing = static_cast<Ticks>(degrees * ticks_per_degree);
    const Ticks slide = (bearing - course.bearing + 3 * half_turn) % (2 * half_turn) - half_turn;
    course.bearing = bearing;
    if (was_at_rim && slide >= -longest_slide && slide <= longest_slide) {
        course.turned += slide;
    } else {
        const Ticks done = flicked(course, now, duration);  // what is left of a flick in progress joins the new one
        course.turned += done;
        course.flick += bearing - done;
        course.flick_start = now;
    }
    return course;
}

}  // namespace detail

/// The memory of `flick_turn()` for one stick. Start from `{}`.
struct FlickStick {
    detail::StickSample sample;
    detail::FlickCourse before_sample;
    detail::FlickCourse course;
    detail::Ticks reported = 0;

    friend constexpr bool operator==(const FlickStick&, const FlickStick&) = default;
};

/// The state to start from while the stick may be pushed: one that is at the rim already was not flicked there.
[[nodiscard]] static inline FlickStick flick_from(Vec2 stick) {
    FlickStick state;
    state.sample.position = stick;
    state.course = detail::steer({}, stick, Time{}, Time{});
    state.course.flick = 0;
    return state;
}

/// Flick stick: pushing the stick to the rim (length 0.9) turns the view by that bearing over `duration`, and sliding
/// it round the rim then turns the view with it. Gives the degrees turned since the previous call; right is positive.
///
/// Call it with each new sample, and with the same sample whenever the turn is needed later; the total is exactly the
/// same however often that is. `now` must not run backwards.
[[nodiscard]] static inline float flick_turn(FlickStick& state, Vec2 stick, Time now, Time duration) {
    if (stick != state.sample.position) {
        if (detail::is_new_report(state.sample, now)) {
            state.before_sample = state.course;
            state.sample.since = now;
        }
        state.sample.position = stick;
        state.course = detail::steer(state.before_sample, stick, state.sample.since, duration);
    }
    const detail::Ticks total = state.course.turned + detail::flicked(state.course, now, duration);
    const detail::Ticks turn = total - state.reported;
    state.reported = total;
    return static_cast<float>(turn) / detail::ticks_per_degree;
}

/// Whether `flick_turn()` has more to give even if the stick stays where it is.
[[nodiscard]] static constexpr bool flick_turning(const FlickStick& state) {
    return state.reported != state.course.turned + state.course.flick;
}

}  // namespace tiller
