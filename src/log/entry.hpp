#pragma once

#include <cstdint>

#include "device/port.hpp"
#include "log/distance.hpp"
#include "tiller/time.hpp"
#include "tiller/vec.hpp"

namespace tiller::detail {

enum class EntryType : std::uint8_t {
    press,
    release,
    level,         ///< `level`.
    found,         ///< A `level` that did not just move there: focus came back.
    held_over,     ///< The same for a control that has been down since a mute or lost focus. Only `resume` sees it.
    motion,        ///< `distance`, of the mouse. Reports may have been added up.
    travel,        ///< `value`: any other distance.
    position,      ///< `value`.
    pointer_left,  ///< The mouse left the window.
    pointer_lock,  ///< `value.x`: 1 if the pointer is now hidden and held.
    gyro,          ///< `gyro`, without its bias.
    gravity,       ///< `up`.
    cancel,        ///< One control goes to rest without having been let go.
    rest,          ///< The whole device does.
    attach,        ///< `attachment`.
    resize,        ///< `value`: the window's size.
};

/// Where an analog control is.
struct LevelReport {
    Vec2 calibrated{};
    Vec2 raw{};
};

/// How fast the view should turn, in each `GyroSpace`.
struct GyroSample {
    Vec2 local{};
    float player_yaw = 0;
    std::chrono::duration<std::int32_t, std::nano> duration{};  ///< Up to `SensorClock::longest_sample`.
};

/// One item of the log: an event once all that the readers must agree on has been decided.
struct Entry {
    Entry() : distance() {}

    Time time{};
    EntryType type = EntryType::press;
    Port port = 0;
    ControlKey control = 0;
    union {
        Vec2 value;
        LevelReport level;
        GyroSample gyro;
        Vec3 up;
        Distance distance;
        Attachment attachment;
    };
};

}  // namespace tiller::detail
