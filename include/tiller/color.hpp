#pragma once

#include <cstdint>

namespace tiller {

/// sRGB, not multiplied by its alpha. A pad's light ignores the alpha.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Color, Color) = default;
};

}  // namespace tiller
