#pragma once

#include <vector>

#include "tiller/control.hpp"
#include "tiller/slot.hpp"
#include "tiller/time.hpp"

namespace tiller::detail {

/// Follows a joystick's axis through the movement that a capture asks for, and works out what kind of axis it is:
/// a pedal or a lever, which goes one way from its rest, or a wheel or a stick, which goes both.
class AxisMeter {
public:
    /// The axis has left `start` and is at `value`. With `one_way`, only the side that it went to first is wanted.
    AxisMeter(float start, float value, Time time, bool one_way);

    void move(float value, Time time);

    /// When the measurement ends, unless the axis moves again.
    [[nodiscard]] Time deadline() const;
    [[nodiscard]] const AxisSweep& sweep() const { return sweep_; }

    struct Measured {
        Part part = Part::whole;      ///< A half, if the axis has another that this movement did not use.
        std::vector<float> travel{};  ///< For `Binding::travel`.
    };
    [[nodiscard]] Measured result() const;

private:
    [[nodiscard]] bool back_at_start() const;
    [[nodiscard]] float rest() const;

    AxisSweep sweep_;
    bool one_way_;
    bool rose_first_;
    bool turned_ = false;  // It has come back a good way from its first stroke.
    float still_at_;
    Time still_since_;
    Time began_;
};

}  // namespace tiller::detail
