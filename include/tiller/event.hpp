#pragma once

#include "tiller/control.hpp"
#include "tiller/device.hpp"
#include "tiller/time.hpp"
#include "tiller/vec.hpp"

namespace tiller {

/// One report from one control, in the units of its `ControlType`.
struct Event {
    Time time{};
    DeviceHandle device = DeviceHandle::keyboard;
    Control control{};  ///< A whole control, the `x` or `y` of a stick, or one button of a cross.
    Vec3 value{};       ///< A single number goes in `x`, also for a `y` part. Unused numbers are 0.
    float seconds = 0;  ///< How long a sensor's sample lasted by its own clock. 0: since the sample before it.
};

}  // namespace tiller
