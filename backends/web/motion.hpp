#pragma once

#include "../common/sensors.hpp"
#include "tiller/pump.hpp"

namespace tiller::detail {

/// The gyro and accelerometer of a phone or a tablet, as a pad that has nothing else.
class WebMotion {
public:
    WebMotion(Input& input, Pump& pump) : input_(input), pump_(pump) {}

    /// Reports the samples since the last frame.
    void poll();
    /// Connects the device while this is a handheld, which a laptop that folds is only some of the time.
    void offer(bool on);
    /// Listens while the sensors are needed.
    void run();

private:
    Input& input_;
    Pump& pump_;
    DeviceHandle device_ = DeviceHandle::none;
    SampleTimer clock_{.nominal_seconds = 1.0F / 60};
    bool offered_ = false;
    bool listening_ = false;
};

}  // namespace tiller::detail
