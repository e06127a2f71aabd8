#pragma once

// Everything in tiller/shape/ is made of IEEE basic operations and square root, so that it gives the same bits on
// every platform (when compiled with -ffp-contract=off, as the library is). The functions are `static` on purpose:
// the linker can then never replace the library's copy with one that a game compiled with other flags.

#include <bit>
#include <cmath>
#include <cstdint>

#include "tiller/vec.hpp"

namespace tiller {

namespace detail {

// <algorithm> would double the time it takes to include a dead zone.
template <class Number>
[[nodiscard]] static constexpr Number clamp(Number value, Number low, Number high) {
    const Number raised = value > low ? value : low;
    return raised < high ? raised : high;
}

// A product of two floats is exact in a double, and can neither overflow nor vanish there.
[[nodiscard]] static constexpr double dot(Vec2 a, Vec2 b) {
    return static_cast<double>(a.x) * static_cast<double>(b.x) + static_cast<double>(a.y) * static_cast<double>(b.y);
}

/// `size`, pointing the way that `sign` does. Never -0, which would print as "-0" and hash differently from 0.
[[nodiscard]] static constexpr float signed_like(float size, float sign) {
    return sign < 0 ? 0.0F - size : size;
}

/// first + x * (second + x * ...)
template <class... Rest>
[[nodiscard]] static constexpr double polynomial([[maybe_unused]] double x, double first, Rest... rest) {
    if constexpr (sizeof...(rest) == 0) {
        return first;
    } else {
        return first + x * polynomial(x, rest...);
    }
}

/// Splits x into 2^exponent * m with m within a factor of sqrt(2) of 1. With s = (m - 1) / (m + 1), `terms` are those
/// of log2(m) / s in powers of s * s.
template <class... Terms>
[[nodiscard]] static constexpr double log2_by(double x, Terms... terms) {
    const auto bits = std::bit_cast<std::int64_t>(x);
    const std::int64_t exponent = (bits - std::bit_cast<std::int64_t>(0.7071067811865476)) >> 52;
    const auto m = std::bit_cast<double>(bits - (exponent << 52));
    const double s = (m - 1) / (m + 1);
    return static_cast<double>(exponent) + s * polynomial(s * s, terms...);
}

/// Splits x, which is first cut to -1000..1000, into a whole number and a t in -0.5..0.5. `terms` are those of 2^t.
template <class... Terms>
[[nodiscard]] static constexpr double exp2_by(double x, Terms... terms) {
    constexpr double rounder = 0x1.8p52;  // Its last bit is worth 1.
    x = clamp(x, -1000.0, 1000.0);
    const std::int64_t whole = std::bit_cast<std::int64_t>(x + rounder) - std::bit_cast<std::int64_t>(rounder);
    return polynomial(x - static_cast<double>(whole), terms...) * std::bit_cast<double>((whole + 1023) << 52);
}

// The terms in this file are interpolations at Chebyshev points.

/// For a result that becomes a float. Relative error below 6e-9.
[[nodiscard]] static constexpr double exp2_for_float(double x) {
    return exp2_by(x, 1.0, 0.6931471880262288, 0.24022650760568126, 0.05550357114219078, 0.009618082557277852,
                   0.0013390863364671234, 0.0001545316294512069);
}

}  // namespace detail

[[nodiscard]] static inline float length(Vec2 v) {
    return static_cast<float>(std::sqrt(detail::dot(v, v)));
}

[[nodiscard]] static inline float length(Vec3 v) {
    return static_cast<float>(std::sqrt(detail::dot({v.x, v.y}, {v.x, v.y}) + detail::dot({v.z, 0}, {v.z, 0})));
}

/// The same direction at another length (0 or more). Zero has no direction and stays zero.
[[nodiscard]] static inline Vec2 with_length(Vec2 v, float wanted) {
    const double squared = detail::dot(v, v);
    if (!(wanted > 0)) return {};
    if (!(squared > 0)) return {};
    const double factor = static_cast<double>(wanted) / std::sqrt(squared);
    return {static_cast<float>(static_cast<double>(v.x) * factor),
            static_cast<float>(static_cast<double>(v.y) * factor)};
}

/// Cuts a vector to length 1. `length()` of the result is never above 1, not even by rounding.
[[nodiscard]] static inline Vec2 clamp_length(Vec2 v) {
    constexpr double rounds_to_one = 1 + 0x1p-23;  // the square of anything that `length()` rounds down to 1
    return detail::dot(v, v) > rounds_to_one ? with_length(v, 1) : v;
}

/// Stand-ins for the C library's functions, whose last bits differ from one platform to the next.
namespace portable {

/// The logarithm to base 2 of a positive, normal number. Absolute error below 1e-12.
[[nodiscard]] static constexpr double log2(double x) {
    return detail::log2_by(x, 2.885390081777851, 0.9617966941122649, 0.5770779426603044, 0.41220922406110433,
                           0.31990680380701336, 0.2828850234074824);
}

/// 2 to the power `x`, which is first cut to -1000..1000. Relative error below 1e-12.
[[nodiscard]] static constexpr double exp2(double x) {
    return detail::exp2_by(x, 1.0, 0.6931471805599462, 0.24022650695910075, 0.05550410866465167, 0.009618129107618665,
                           0.0013333558200794592, 0.00015403530424776529, 1.5252672924850737e-05,
                           1.3215451633221434e-06, 1.0205905413765595e-07, 7.070977866508139e-09);
}

/// `base` to the power `exponent`, within one unit in the last place. Always finite; 0 for a base of 0 or less.
[[nodiscard]] static constexpr float pow(float base, float exponent) {
    if (base <= 0) {
        return 0;
    }
    constexpr double largest_float = 0x1.fffffep127;
    const double power = detail::exp2_for_float(static_cast<double>(exponent) * log2(static_cast<double>(base)));
    return static_cast<float>(power < largest_float ? power : largest_float);
}

/// The angle of (x, y) from +x towards +y, in degrees: -180..180, and 0 for the origin.
/// Error below 1e-6 degrees; exact on the axes and diagonals.
[[nodiscard]] static constexpr double atan2_degrees(double y, double x) {
    const double across = x < 0 ? -x : x;
    const double up = y < 0 ? -y : y;
    if (across == 0 && up == 0) {
        return 0;
    }
    // Measure from the nearest axis or diagonal, so that the series is never asked for more than 22.5 degrees.
    constexpr double tan_22_5 = 0.41421356237309503;
    double nearest = 45;
    double t = (up - across) / (up + across);
    if (up <= tan_22_5 * across) {
        nearest = 0;
        t = up / across;
    } else if (across <= tan_22_5 * up) {
        nearest = 90;
        t = -across / up;
    }
    const double q = t * t;
    const double tail = 1.0 / 9 - q * (1.0 / 11 - q * (1.0 / 13 - q * (1.0 / 15 - q * (1.0 / 17))));
    const double series = 1 - q * (1.0 / 3 - q * (1.0 / 5 - q * (1.0 / 7 - q * tail)));
    constexpr double degrees_per_radian = 57.29577951308232;
    const double in_quadrant = nearest + degrees_per_radian * t * series;
    const double in_half = x < 0 ? 180 - in_quadrant : in_quadrant;
    return y < 0 ? -in_half : in_half;
}

}  // namespace portable
}  // namespace tiller
