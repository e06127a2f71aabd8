#pragma once

#include <cmath>

namespace tiller::detail {

/// Before 3.5, GLFW gives 1.5 for a notch under most Wayland compositors.
inline float wayland_notches(double distance) {
    constexpr double notch = 1.5;
    return static_cast<float>(std::fmod(distance, notch) == 0 ? distance / notch : distance);
}

/// On macOS GLFW gives a tenth of a touchpad's pixels, which are whole or halves. For a wheel it gives lines after
/// acceleration, in 65,536ths: about 0.1 for a slow notch. Those count as at least one notch.
inline float macos_notches(double distance) {
    const double half_pixels = distance * 20;
    const bool from_touchpad = std::abs(half_pixels - std::round(half_pixels)) < 1e-9;
    return static_cast<float>(from_touchpad ? distance : std::copysign(std::ceil(std::abs(distance)), distance));
}

}  // namespace tiller::detail
