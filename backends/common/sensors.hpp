#pragma once

#include <chrono>
#include <utility>

#include "tiller/device.hpp"
#include "tiller/time.hpp"
#include "tiller/vec.hpp"

// What the gyros and accelerometers of all platforms have in common.
namespace tiller::detail {

/// In metres a second squared.
inline constexpr float standard_gravity = 9.80665F;

/// Tells how long each sample of one sensor lasted.
struct SampleTimer {
    float nominal_seconds = 0;  ///< For the first sample, one after a gap, and a sensor that has no clock.
    Time last = -never;

    /// `taken` is on the sensor's own clock.
    float advance(Time taken) {
        constexpr Time longest_sample = std::chrono::milliseconds{100};
        const Time lasted = taken - std::exchange(last, taken);
        return lasted > Time{} && lasted <= longest_sample ? static_cast<float>(to_seconds(lasted)) : nominal_seconds;
    }
};

/// The device that stands for a phone's own sensors.
inline DeviceInfo built_in_sensors() {
    return {.name = "Motion sensors", .id = "built-in", .sensors_only = true};
}

/// A phone's sensors have the axes of its case. This gives those of its picture, x right and y up, when the case has
/// been turned anticlockwise by `quarters` quarter turns from its natural way up.
constexpr Vec3 turn_with_screen(Vec3 sample, int quarters) {
    for (quarters &= 3; quarters > 0; --quarters) sample = {0 - sample.y, sample.x, sample.z};
    return sample;
}

}  // namespace tiller::detail
