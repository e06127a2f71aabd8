#pragma once

#include <cstdint>
#include <optional>

#include "tiller/device.hpp"

namespace tiller {

/// For a pad's light. Each is 0..255.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend constexpr bool operator==(Color, Color) = default;
};

/// What an adapter shows on a pad that has lights.
struct LightCommand {
    DeviceHandle device = DeviceHandle::none;
    int player_number = 0;         ///< From 1; 0 if the pad has no seat.
    std::optional<Color> color{};  ///< Empty: the platform's own for that number.

    friend constexpr bool operator==(const LightCommand&, const LightCommand&) = default;
};

}  // namespace tiller
