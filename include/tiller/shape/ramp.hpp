#pragma once

#include "tiller/shape/math.hpp"
#include "tiller/time.hpp"

namespace tiller {

/// A value on its way to a target at a steady pace, so that a key can act like a stick. It is a function of time and
/// not a sum of frames, so it is the same at every frame rate. `full_travel` is how long a change of 1 takes.
struct Ramp {
    float from = 0;
    float to = 0;
    Time start{};

    friend constexpr bool operator==(const Ramp&, const Ramp&) = default;
};

/// When the ramp reaches its target.
[[nodiscard]] static inline Time ramp_end(const Ramp& ramp, Time full_travel) {
    const double distance = std::fabs(static_cast<double>(ramp.to) - static_cast<double>(ramp.from));
    return ramp.start + Time{static_cast<Time::rep>(distance * static_cast<double>(full_travel.count()))};
}

/// The value at `now`: exactly `to` from `ramp_end()` on.
[[nodiscard]] static inline float ramp_value(const Ramp& ramp, Time now, Time full_travel) {
    if (now >= ramp_end(ramp, full_travel)) {
        return ramp.to;
    }
    if (now <= ramp.start) {
        return ramp.from;
    }
    const double moved = static_cast<double>((now - ramp.start).count()) / static_cast<double>(full_travel.count());
    return static_cast<float>(static_cast<double>(ramp.from) + (ramp.to > ramp.from ? moved : -moved));
}

/// The ramp that heads for `target` from wherever this one is at `now`. Unchanged if that is its target already.
[[nodiscard]] static inline Ramp ramp_towards(const Ramp& ramp, float target, Time now, Time full_travel) {
    return target == ramp.to ? ramp : Ramp{ramp_value(ramp, now, full_travel), target, now};
}

}  // namespace tiller
