#pragma once

#include <cmath>

namespace tiller::detail {

/// On Wayland a notch is 1 or 1.5, as GLFW's version and the compositor have it. The latest single notch tells which.
class WaylandWheel {
public:
    float notches(double distance) {
        if (std::abs(distance) == 1 || std::abs(distance) == 1.5) notch_ = std::abs(distance);
        return static_cast<float>(std::fmod(distance, notch_) == 0 ? distance / notch_ : distance);
    }

private:
    double notch_ = 1.5;
};

/// On macOS GLFW gives a tenth of a touchpad's pixels, which are whole or halves. For a wheel it gives lines after
/// acceleration, in 65,536ths: about 0.1 for a slow notch. Those count as at least one notch.
inline float macos_notches(double distance) {
    const double half_pixels = distance * 20;
    const bool from_touchpad = std::abs(half_pixels - std::round(half_pixels)) < 1e-9;
    return static_cast<float>(from_touchpad ? distance : std::copysign(std::ceil(std::abs(distance)), distance));
}

}  // namespace tiller::detail
