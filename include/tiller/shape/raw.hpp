#pragma once

#include <cstdint>

#include "tiller/shape/math.hpp"

namespace tiller {

/// A 16-bit stick axis as -1..1. Both ends are reached, 0 stays 0, and no two raw values give the same result.
[[nodiscard]] static constexpr float axis_from_int16(std::int16_t raw) {
    return static_cast<float>(raw) / (raw < 0 ? 32768.0F : 32767.0F);
}

/// A trigger that runs 0..32767, as SDL's do, as 0..1. Anything below 0 is 0.
[[nodiscard]] static constexpr float trigger_from_int16(std::int16_t raw) {
    return raw > 0 ? axis_from_int16(raw) : 0.0F;
}

/// A trigger or pedal that rests at -1 and runs to 1, as GLFW's do, as 0..1.
[[nodiscard]] static constexpr float trigger_from_signed(float raw) {
    return detail::clamp((raw + 1) / 2, 0.0F, 1.0F);
}

}  // namespace tiller
