#pragma once

#include <array>
#include <numbers>
#include <span>
#include <utility>

#include "sensors.hpp"
#include "tiller/detail/inlining.hpp"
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
        SampleTimer clock{};
        bool running = false;
        bool started = false;  // By the adapter, and not by the game.
    };

    std::array<Sensor, 2> sensors_{{{Sdl::gyro, pad::gyro}, {Sdl::accel, pad::accel}}};
};

/// The gyro and accelerometer of the phone itself, as a pad that has nothing else.
template <class Sdl>
class SdlBuiltInSensors {
public:
    using Id = typename Sdl::SensorId;

    SdlBuiltInSensors(Input& input, Pump& pump) : input_(input), pump_(pump) {
#ifndef _WIN32  // There they are those of a laptop's lid, whose lean is no input.
        started_ = Sdl::start_sensors();
#endif
        if (!started_) return;
        Sdl::for_each_sensor([this](Id id, int type) {
            Sensor& sensor = sensors_[type == Sdl::gyro ? 0 : 1];
            if (sensor.listed || (type != Sdl::gyro && type != Sdl::accel)) return;
            sensor.id = id;
            sensor.listed = true;
        });
    }
    SdlBuiltInSensors(const SdlBuiltInSensors&) = delete;
    SdlBuiltInSensors& operator=(const SdlBuiltInSensors&) = delete;

    ~SdlBuiltInSensors() {
        offer(false);
        if (!started_ || !Sdl::sensors_running()) return;  // SDL_Quit has closed them.
        run();
        Sdl::stop_sensors();
    }

    /// Connects or disconnects the device, if there are such sensors.
    TILLER_RARE void offer(bool on) {
        on = on && (sensors_[0].listed || sensors_[1].listed);
        if (std::exchange(offered_, on) == on) return;
        if (device_ != DeviceHandle::none) pump_.push(Disconnect{device_});
        device_ = on ? pump_.connect(built_in_sensors()) : DeviceHandle::none;
    }

    /// Opens the sensors while they are needed, and closes them otherwise.
    void run() {
        const bool wanted = device_ != DeviceHandle::none && input_.needs_sensors(device_);
        if (std::exchange(running_, wanted) == wanted) return;
        for (Sensor& sensor : sensors_) {
            if (sensor.open != nullptr) Sdl::close_sensor(sensor.open);
            sensor.open = wanted && sensor.listed ? Sdl::open_sensor(sensor.id) : nullptr;
        }
    }

    void report(Id id, SdlSample sample) {
        for (Sensor& sensor : sensors_) {
            if (sensor.open == nullptr || sensor.id != id || device_ == DeviceHandle::none) continue;
            const Vec3 value = turn_with_screen(in_tillers_units(sensor.control, sample), Sdl::screen_quarters());
            pump_.push({unstamped, device_, sensor.control, value, sensor.clock.advance(sample.taken)});
        }
    }

private:
    struct Sensor {
        Control control;
        bool listed = false;
        Id id{};
        typename Sdl::Sensor* open = nullptr;
        SampleTimer clock{};
    };

    Input& input_;
    Pump& pump_;
    std::array<Sensor, 2> sensors_{{{pad::gyro}, {pad::accel}}};
    DeviceHandle device_ = DeviceHandle::none;
    bool started_ = false;
    bool offered_ = false;
    bool running_ = false;
};

}  // namespace tiller::detail
