#pragma once

#include <array>
#include <numbers>
#include <span>
#include <utility>

#include "sensors.hpp"
#include "tiller/pump.hpp"

namespace tiller::detail {

/// One sample of an SDL sensor.
struct SdlSample {
    std::span<const float, 3> data;  ///< In radians a second, or metres a second squared.
    Time taken{};                    ///< On the sensor's own clock.
};

/// `control` is `pad::gyro` or `pad::accel`.
inline Vec3 in_tillers_units(Control control, SdlSample sample) {
    constexpr float degrees_per_radian = 180 / std::numbers::pi_v<float>;
    const Vec3 value{sample.data[0], sample.data[1], sample.data[2]};
    return value * (control == pad::gyro ? degrees_per_radian : 1 / standard_gravity);
}

/// From an `SDL_DisplayOrientation`, to anticlockwise quarter turns. An unknown one counts as portrait.
template <class Orientation>
constexpr int quarters_from_portrait(Orientation orientation) {
    if (orientation == Orientation::SDL_ORIENTATION_LANDSCAPE) return 1;
    if (orientation == Orientation::SDL_ORIENTATION_PORTRAIT_FLIPPED) return 2;
    return orientation == Orientation::SDL_ORIENTATION_LANDSCAPE_FLIPPED ? 3 : 0;
}

/// A pad's gyro and accelerometer. One that the game has switched on stays on.
template <class Sdl>
class SdlPadSensors {
public:
    void run(typename Sdl::Pad* handle, bool wanted) {
        for (Sensor& sensor : sensors_) {
            if (!wanted && std::exchange(sensor.started, false)) Sdl::enable_sensor(handle, sensor.type, false);
            // SDL2 lists the sensors of a wireless pad only some time after it has connected.
            if (!wanted || sensor.running || !Sdl::has_sensor(handle, sensor.type)) continue;
            sensor.started = !Sdl::sensor_enabled(handle, sensor.type);
            if (sensor.started) Sdl::enable_sensor(handle, sensor.type, true);
            const float rate = Sdl::sensor_rate(handle, sensor.type);
            sensor.clock.nominal_seconds = rate > 0 ? 1 / rate : 0;
            sensor.running = true;
        }
        for (Sensor& sensor : sensors_) sensor.running = sensor.running && wanted;
    }

    void report(Pump& pump, Time stamp, DeviceHandle device, int type, SdlSample sample) {
        for (Sensor& sensor : sensors_) {
            if (sensor.type != type) continue;
            pump.push({stamp, device, sensor.control, in_tillers_units(sensor.control, sample),
                       sensor.clock.advance(sample.taken)});
        }
    }

private:
    struct Sensor {
        typename Sdl::SensorType type;
        Control control;
        SensorClock clock{};
        bool running = false;
        bool started = false;  // By the adapter, and not by the game.
    };

    std::array<Sensor, 2> sensors_{{{Sdl::gyro, pad::gyro}, {Sdl::accel, pad::accel}}};
};

}  // namespace tiller::detail
