#pragma once

#include "tiller/filter.hpp"
#include "tiller/shape/acceleration.hpp"
#include "tiller/shape/math.hpp"

namespace tiller::detail {

/// Builds up extra speed while a stick is held at the rim.
struct AccelerationFilter : Filter {
    static bool wanted(const Binding& binding) { return binding.acceleration.boost > 0; }

    Vec2 apply(Vec2 value, Shaping& shaping) {
        const Acceleration& acceleration = shaping.binding.acceleration;
        if (length(shaping.unshaped) < acceleration.rim - 1e-6F) {
            at_rim_since = never;
            return value;
        }
        at_rim_since = std::min(at_rim_since, shaping.now);
        shaping.keep_moving(at_rim_since + acceleration_time(acceleration));
        return value * acceleration_factor(acceleration, shaping.now - at_rim_since);
    }

    Time at_rim_since = never;
};

}  // namespace tiller::detail
