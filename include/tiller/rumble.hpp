#pragma once

#include "tiller/device.hpp"
#include "tiller/time.hpp"

namespace tiller {

/// One effect. It always ends: for an engine's hum, start short ones again and again.
struct Rumble {
    float low = 0;                                   ///< 0..1: the heavy motor.
    float high = 0;                                  ///< 0..1: the light motor.
    Time duration = std::chrono::milliseconds{200};  ///< Its whole life, a minute at most.
    Time attack{};                                   ///< It rises from nothing over this much of its start,
    Time fade{};                                     ///< and falls to nothing over this much of its end.
    float left_trigger = 0;                          ///< 0..1: the motors in the triggers, on a pad that has them.
    float right_trigger = 0;                         ///< 0..1.
};

/// What an adapter writes to a pad.
struct MotorCommand {
    DeviceHandle device = DeviceHandle::none;
    float low = 0;            ///< 0..1.
    float high = 0;           ///< 0..1.
    Time lease{};             ///< The pad should stop by itself after this, in case the game hangs.
    float left_trigger = 0;   ///< 0..1.
    float right_trigger = 0;  ///< 0..1.
};

}  // namespace tiller
