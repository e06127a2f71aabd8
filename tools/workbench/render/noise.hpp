#pragma once

#include <cmath>
#include <cstdint>

namespace workbench {

/// 0..1, always the same for the same two numbers.
[[nodiscard]] inline float scatter(int a, int b) {
    auto bits = (static_cast<std::uint32_t>(a) * 0x9E3779B1U) ^ (static_cast<std::uint32_t>(b) * 0x85EBCA77U);
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
    return static_cast<float>(bits >> 8U) / 16777216.0F;
}

/// 0..1 hills about 1 wide, with smaller ones on them. It repeats after `period`, a power of two.
[[nodiscard]] inline float noise(float x, float y, int period = 256) {
    const auto ease = [](float t) { return t * t * (3 - (2 * t)); };
    float sum = 0;
    for (int detail = 1; detail <= 8; detail *= 2) {
        const float u = x * static_cast<float>(detail);
        const float v = y * static_cast<float>(detail);
        const auto corner = [&, wrap = (period * detail) - 1](int right, int up) {
            return scatter(((static_cast<int>(std::floor(u)) + right) & wrap) + (detail * 1000),
                           (static_cast<int>(std::floor(v)) + up) & wrap);
        };
        const float across = ease(u - std::floor(u));
        sum += std::lerp(std::lerp(corner(0, 0), corner(1, 0), across), std::lerp(corner(0, 1), corner(1, 1), across),
                         ease(v - std::floor(v))) /
               static_cast<float>(detail);
    }
    return sum / 1.875F;
}

}  // namespace workbench
