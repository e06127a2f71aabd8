#pragma once

#include "tiller/shape/math.hpp"
#include "tiller/vec.hpp"

namespace tiller {

/// Turns a stick to the nearest of 4 or 8 directions and keeps its length. A tie goes towards the horizontal.
/// Any other number of `ways` leaves it as it is.
[[nodiscard]] static inline Vec2 snap_direction(Vec2 stick, int ways) {
    if (ways != 4 && ways != 8) {
        return stick;
    }
    constexpr float tan_22_5 = 0.41421356F;
    const float edge = ways == 4 ? 1.0F : tan_22_5;
    const bool horizontal = std::fabs(stick.y) <= edge * std::fabs(stick.x);
    const bool vertical = std::fabs(stick.x) < edge * std::fabs(stick.y);
    const Vec2 direction{vertical ? 0.0F : detail::signed_like(1, stick.x),
                         horizontal ? 0.0F : detail::signed_like(1, stick.y)};
    return with_length(direction, length(stick));
}

/// Any length above 0 becomes 1.
[[nodiscard]] static inline Vec2 make_digital(Vec2 stick) {
    return with_length(stick, 1);
}

}  // namespace tiller
