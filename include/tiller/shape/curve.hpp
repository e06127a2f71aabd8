#pragma once

#include <vector>

#include "tiller/shape/math.hpp"
#include "tiller/vec.hpp"

namespace tiller {

/// How output grows with deflection: a power, or lines through points. Rest always stays rest.
struct Curve {
    /// Above 0. Above 1 gives finer control near the centre. Ignored if there are `points`.
    float power = 1;
    /// (deflection, output), both 0..1, in rising order of deflection. The line runs from (0, 0) to the first point
    /// and stays level after the last.
    std::vector<Vec2> points{};

    friend bool operator==(const Curve&, const Curve&) = default;
};

namespace detail {

[[nodiscard]] static inline bool is_straight(const Curve& curve) {
    return curve.power == 1 && curve.points.empty();
}

[[nodiscard]] static inline float curve_at(float size, const Curve& curve) {
    if (curve.points.empty()) {
        return portable::pow(size, curve.power);
    }
    if (size == 0) {
        return 0;
    }
    Vec2 from;
    for (const Vec2 to : curve.points) {
        if (size < to.x) {
            const float output = from.y + (to.y - from.y) * ((size - from.x) / (to.x - from.x));
            return from.y < to.y ? clamp(output, from.y, to.y) : clamp(output, to.y, from.y);  // against rounding
        }
        from = to;
    }
    return from.y;
}

}  // namespace detail

/// Curves an axis's size and keeps its sign.
[[nodiscard]] static inline float apply_curve(float axis, const Curve& curve) {
    return detail::is_straight(curve) ? axis : detail::signed_like(detail::curve_at(std::fabs(axis), curve), axis);
}

/// Curves a stick's length and keeps its direction.
[[nodiscard]] static inline Vec2 apply_curve(Vec2 stick, const Curve& curve) {
    return detail::is_straight(curve) ? stick : with_length(stick, detail::curve_at(length(stick), curve));
}

}  // namespace tiller
