#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <numbers>

#include "tiller/vec.hpp"

namespace tiller::test {

/// A stick at `degrees` anticlockwise from the right.
inline Vec2 polar(double length, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {static_cast<float>(length * std::cos(radians)), static_cast<float>(length * std::sin(radians))};
}

/// A stick at the rim, `degrees` clockwise from straight ahead.
inline Vec2 bearing(double degrees) {
    return polar(1, 90 - degrees);
}

inline testing::AssertionResult is_near(Vec2 actual, Vec2 expected, float tolerance = 1e-5F) {
    if (std::fabs(actual.x - expected.x) <= tolerance && std::fabs(actual.y - expected.y) <= tolerance) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "(" << actual.x << ", " << actual.y << ") is not (" << expected.x << ", "
                                       << expected.y << ")";
}

/// Even noise that is the same on every platform, which the standard distributions are not.
class Noise {
public:
    /// Between -size and size.
    float operator()(float size) {
        state_ = state_ * 1664525U + 1013904223U;
        return size * (static_cast<float>(state_ >> 8) / 0x1p23F - 1);
    }

private:
    std::uint32_t state_ = 1;
};

}  // namespace tiller::test
