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
    // Split x into 2^exponent * m with m within a factor of sqrt(2) of 1, where 2 atanh((m-1)/(m+1)) converges fast.
    const auto bits = std::bit_cast<std::int64_t>(x);
    const std::int64_t exponent = (bits - std::bit_cast<std::int64_t>(0.7071067811865476)) >> 52;
    const auto m = std::bit_cast<double>(bits - (exponent << 52));
    const double s = (m - 1) / (m + 1);
    const double q = s * s;
    const double tail = 1.0 / 9 + q * (1.0 / 11 + q * (1.0 / 13 + q * (1.0 / 15)));
    const double series = 1 + q * (1.0 / 3 + q * (1.0 / 5 + q * (1.0 / 7 + q * tail)));
    constexpr double two_over_ln2 = 2.8853900817779268;
    return static_cast<double>(exponent) + two_over_ln2 * s * series;
}

/// 2 to the power `x`, which is first cut to -1000..1000. Relative error below 1e-12.
[[nodiscard]] static constexpr double exp2(double x) {
    x = detail::clamp(x, -1000.0, 1000.0);
    const auto whole = static_cast<std::int64_t>(x < 0 ? x - 0.5 : x + 0.5);
    constexpr double ln2 = 0.6931471805599453;
    const double t = (x - static_cast<double>(whole)) * ln2;
    const double tail = 1.0 / 720 + t * (1.0 / 5040 + t * (1.0 / 40320 + t * (1.0 / 362880 + t * (1.0 / 3628800))));
    const double series = 1 + t * (1 + t * (1.0 / 2 + t * (1.0 / 6 + t * (1.0 / 24 + t * (1.0 / 120 + t * tail)))));
    return series * std::bit_cast<double>((whole + 1023) << 52);
}

/// `base` to the power `exponent`, within one unit in the last place. Always finite; 0 for a base of 0 or less.
[[nodiscard]] static constexpr float pow(float base, float exponent) {
    if (base <= 0) {
        return 0;
    }
    constexpr double largest_float = 0x1.fffffep127;
    const double power = exp2(static_cast<double>(exponent) * log2(static_cast<double>(base)));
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
