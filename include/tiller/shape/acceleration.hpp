#pragma once

#include "tiller/time.hpp"

namespace tiller {

/// Extra turn speed that builds while a stick is held at the rim, so that one stick can both aim finely and turn round.
struct Acceleration {
    float boost = 0;       ///< The extra speed as a multiple, 0 or more: 1 doubles the speed, and 0 is off.
    float delay_ms = 150;  ///< How long the stick is at the rim before speed starts to build.
    float ramp_ms = 350;   ///< How long it then takes to build in full, at a steady pace.
    float rim = 0.95F;     ///< The deflection, 0..1, from which the stick counts as at the rim.

    friend constexpr bool operator==(const Acceleration&, const Acceleration&) = default;
};

namespace detail {

[[nodiscard]] static constexpr Time from_milliseconds(float ms) {
    return Time{static_cast<Time::rep>(static_cast<double>(ms) * 1e6)};
}

}  // namespace detail

/// How long the stick is at the rim before the factor starts to rise.
[[nodiscard]] static constexpr Time acceleration_delay(const Acceleration& acceleration) {
    return detail::from_milliseconds(acceleration.delay_ms);
}

/// How long the stick is at the rim before the factor stops rising.
[[nodiscard]] static constexpr Time acceleration_time(const Acceleration& acceleration) {
    return acceleration_delay(acceleration) + detail::from_milliseconds(acceleration.ramp_ms);
}

/// What to multiply the speed by, from 1 to 1 + `boost`.
[[nodiscard]] static constexpr float acceleration_factor(const Acceleration& acceleration, Time at_rim_for) {
    const Time start = acceleration_delay(acceleration);
    const Time end = acceleration_time(acceleration);
    if (at_rim_for >= end) {
        return 1 + acceleration.boost;
    }
    if (at_rim_for <= start) {
        return 1;
    }
    return 1 + acceleration.boost * static_cast<float>(to_seconds(at_rim_for - start) / to_seconds(end - start));
}

}  // namespace tiller
