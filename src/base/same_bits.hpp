#pragma once

#include <bit>
#include <cstdint>

#include "tiller/vec.hpp"

namespace tiller::detail {

/// Quicker than `==`, and the same for numbers that are never -0 or NaN.
[[nodiscard]] constexpr bool same_bits(Vec2 a, Vec2 b) {
    return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

[[nodiscard]] constexpr bool is_zero(Vec2 value) {
    return same_bits(value, {});
}

}  // namespace tiller::detail
