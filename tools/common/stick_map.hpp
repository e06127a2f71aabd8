#pragma once

// The regions of a stick's travel, as outlines, for `tiller plot` and the workbench's stick lab.

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <vector>

#include "tiller/shape/math.hpp"
#include "tiller/vec.hpp"

namespace tiller::stick_map {

/// What the game gets for a position of the stick.
using Shaping = std::function<Vec2(Vec2)>;

/// A closed outline within the unit circle. Every point of it can be seen from the centre.
using Outline = std::vector<Vec2>;

/// The unit vector that is `turns` of a circle anticlockwise from the right.
[[nodiscard]] inline Vec2 direction(float turns) {
    const float radians = 2 * std::numbers::pi_v<float> * turns;
    return {std::cos(radians), std::sin(radians)};
}

/// The least number in 0..`limit` for which `holds`, or `limit` if there is none.
[[nodiscard]] inline float first_where(float limit, const std::function<bool(float)>& holds) {
    constexpr int strides = 8;
    float step = limit / strides;
    int passed = 0;
    while (!holds(static_cast<float>(passed + 1) * step)) {
        if (++passed == strides) {
            return limit;
        }
    }
    float low = static_cast<float>(passed) * step;
    for (int halving = 0; halving < 8; ++halving) {
        step /= 2;
        low += holds(low + step) ? 0 : step;
    }
    return low;
}

/// Where the output's length is `level` or less. For 0 that is the dead zone.
[[nodiscard]] inline Outline up_to(const Shaping& shaping, float level) {
    constexpr int rays = 160;  // a multiple of 8, so that the corners of a square are among them
    Outline outline;
    for (int i = 0; i < rays; ++i) {
        const Vec2 ray = direction(static_cast<float>(i) / rays);
        outline.push_back(ray * first_where(1, [&](float size) { return length(shaping(ray * size)) > level; }));
    }
    return outline;
}

/// Where the output is below a quarter, a half, three quarters and full.
[[nodiscard]] inline std::array<Outline, 4> quarters(const Shaping& shaping) {
    constexpr float hair = 1e-4F;
    return {up_to(shaping, 0.25F - hair), up_to(shaping, 0.5F - hair), up_to(shaping, 0.75F - hair),
            up_to(shaping, 1 - hair)};
}

/// Where the output lies exactly on an axis although the stick does not: four outlines, or none. They overlap the
/// dead zone, so draw that after them.
[[nodiscard]] inline std::vector<Outline> held_to_an_axis(const Shaping& shaping) {
    constexpr int columns = 100;
    Outline right;
    bool found = false;
    for (int i = 0; i <= columns; ++i) {
        const float x = static_cast<float>(i) / columns;
        const float y =
            first_where(std::min(x, std::sqrt(1 - x * x)), [&](float up) { return shaping({x, up}).y != 0; });
        found = found || (y > 0 && shaping({x, y}) != Vec2{});
        right.push_back({x, y});
    }
    if (!found) {
        return {};
    }
    for (int i = columns - 1; i > 0; --i) {
        right.push_back(right[static_cast<std::size_t>(i)] * Vec2{1, -1});
    }

    std::vector<Outline> all{right};
    while (all.size() < 4) {
        all.push_back(all.back());
        std::ranges::transform(all.back(), all.back().begin(), [](Vec2 point) { return Vec2{-point.y, point.x}; });
    }
    return all;
}

}  // namespace tiller::stick_map
