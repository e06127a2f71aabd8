#pragma once

#include <vector>

#include "device/entry.hpp"
#include "tiller/device.hpp"
#include "tiller/shape/gyro.hpp"

namespace tiller::detail {

/// What has been heard from one control of one device.
struct ControlState {
    Vec3 raw{};
    Vec2 rest{};  ///< Where it was first seen, until it has been seen at the centre.
    Vec2 before_mute{};
    Time since{};         ///< When it last left rest; for a sensor, its last sample.
    float pedal_end = 0;  ///< -1 or 1 for an axis that rests at that end.
    ControlType type = ControlType::button;
    std::uint8_t parts = 0;  ///< Those that an event may name, a bit each.
    std::uint8_t seen = 0;   ///< The axes that have ever reported, a bit each.
    bool deflected = false;  ///< On purpose.
    bool silent = false;     ///< It is kept from the log until it has been let go.
};

/// One connected device on the near side of the log, where what all readers must agree on is decided.
struct DeviceState {
    DeviceId handle = DeviceId::none;
    Attachment attachment{};
    Time connected_at{};
    std::vector<ControlState> controls{};  ///< By index.
    Calibration calibration{};             ///< Its gyro's bias is in `gyro` instead.
    bool calibrated = false;
    bool calibration_guessed = false;  ///< It was restored by an id that another pad may share.
    GyroBias gyro{};
    Vec3 up{};
    bool heard = true;    ///< Focus does not keep it out.
    bool enabled = true;  ///< Its kind is not switched off.

    [[nodiscard]] ControlState& operator[](ControlKey control) { return controls[index_of(control)]; }
    [[nodiscard]] const ControlState& operator[](ControlKey control) const { return controls[index_of(control)]; }

    [[nodiscard]] bool can_report(Control control) const {
        return control.kind == attachment.kind && control.index < attachment.controls && control.part <= Part::y &&
               ((controls[control.index].parts >> static_cast<unsigned>(control.part)) & 1U) != 0;
    }

    /// Where an analog control is once its flaws are corrected.
    [[nodiscard]] Vec2 corrected(ControlKey control) const {
        const ControlState& state = (*this)[control];
        const Vec2 raw{state.raw.x, state.raw.y};
        if (state.pedal_end != 0) return {(1 - (raw.x * state.pedal_end)) / 2, 0};
        if (!calibrated || state.type != ControlType::stick) return raw;
        return apply_calibration(raw,
                                 control == key_of(pad::left_stick) ? calibration.left_stick : calibration.right_stick);
    }
};

[[nodiscard]] constexpr bool is_analog(ControlType type) {
    return type == ControlType::trigger || type == ControlType::axis || type == ControlType::stick;
}

}  // namespace tiller::detail
