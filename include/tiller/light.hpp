#pragma once

#include <optional>

#include "tiller/color.hpp"
#include "tiller/device.hpp"

namespace tiller {

/// What an adapter shows on a pad that has lights.
struct LightCommand {
    DeviceHandle device = DeviceHandle::none;
    int player_number = 0;         ///< From 1; 0 if the pad has no seat.
    std::optional<Color> color{};  ///< Empty: the platform's own for that number.

    friend constexpr bool operator==(const LightCommand&, const LightCommand&) = default;
};

}  // namespace tiller
