#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "base/same_bits.hpp"
#include "device/port.hpp"
#include "device/sensor_clock.hpp"
#include "tiller/detail/control_types.hpp"
#include "tiller/device.hpp"
#include "tiller/shape/gyro.hpp"

namespace tiller::detail {

[[nodiscard]] constexpr float squared_length(Vec2 v) {
    return (v.x * v.x) + (v.y * v.y);
}

[[nodiscard]] constexpr bool is_near(Vec2 a, Vec2 b, float reach) {
    return squared_length(a - b) < reach * reach;
}

/// An analog control this near a place counts as being there.
inline constexpr float centred = 0.25F;

/// What has been heard from one control of one device.
struct ControlState {
    Vec3 raw{};
    Vec2 rest{};  ///< Where it was first seen, until it has been seen at the centre.
    /// Where it really is, while it has been down since a mute or a loss of focus. Only `resume` bindings hear of that.
    std::optional<Vec2> held_over{};
    Time since{};         ///< When it last left rest; for a sensor or a pointer, its last report.
    float pedal_end = 0;  ///< Where an axis that was taken for a pedal rests; 0 for any other.
    ControlType type = ControlType::button;
    std::uint8_t parts = 0;  ///< Those that an event may name, a bit each.
    std::uint8_t seen = 0;   ///< The axes that have ever reported, a bit each.
    bool deflected = false;  ///< On purpose.
    bool silent = false;     ///< It is kept from the log until it has been let go.
    bool guessed = false;    ///< It has been decided whether this axis is a pedal.
    bool placed = false;     ///< `raw` is where it was reported to be, and not just its rest.

    [[nodiscard]] bool is_pushed() const { return type == ControlType::button ? raw.x > 0 : deflected; }

    [[nodiscard]] bool is_at(Vec2 level) const { return same_bits(level, {raw.x, raw.y}); }

    /// An analog control is now at `reported`, or at `level` once corrected. True if that begins a deliberate push:
    /// one that goes well out, and well away from where the control was found, which may be stuck.
    bool move(Vec2 reported, Vec2 level, Time time) {
        constexpr float well_out = 0.45F;
        raw.x = reported.x;
        raw.y = reported.y;
        if (!deflected) since = time;
        if (is_near(level, {}, centred)) {
            rest = {};
            deflected = false;
        } else if (!deflected && !is_near(level, {}, well_out) && !is_near(level, rest, well_out)) {
            deflected = true;
            return true;
        }
        return false;
    }
};

/// One connected device on the near side of the log, where what all readers must agree on is decided.
struct DeviceState {
    DeviceHandle handle = DeviceHandle::none;
    Port port = 0;
    Attachment attachment{};
    Time connected_at{};
    std::vector<ControlState> controls{};  ///< By index.
    Calibration calibration{};             ///< Its gyro's bias is in `gyro` instead.
    bool calibrated = false;
    bool calibration_guessed = false;  ///< It was restored by an id that another pad may share.
    GyroBias gyro{};
    bool bias_wanted = false;  ///< The game waits for it.
    SensorClock gyro_clock{};
    SensorClock accel_clock{};
    Vec3 up{};
    bool sensors_only = false;
    bool moved = false;  ///< Some axis has left the place where it was first seen.
    bool battery_is_low = false;
    bool switched_off = false;  ///< It alone, by the player.
    bool muted = false;
    bool heard = true;    ///< It is not switched off, nor kept out by the focus.
    bool enabled = true;  ///< Its kind is not switched off.

    [[nodiscard]] ControlState& operator[](ControlKey control) { return controls[control % keys_per_kind]; }
    [[nodiscard]] const ControlState& operator[](ControlKey control) const { return controls[control % keys_per_kind]; }

    /// Whether it may have motors and lights.
    [[nodiscard]] bool is_gamepad() const { return attachment.kind == DeviceKind::pad && !sensors_only; }

    [[nodiscard]] bool can_report(Control control) const {
        return control.kind == attachment.kind && control.index < attachment.controls && control.part <= Part::y &&
               ((controls[control.index].parts >> static_cast<unsigned>(control.part)) & 1U) != 0;
    }

    /// Where an analog control is once its flaws are corrected.
    [[nodiscard]] Vec2 corrected(ControlKey control) const {
        return corrected(control, {(*this)[control].raw.x, (*this)[control].raw.y});
    }
    [[nodiscard]] Vec2 corrected(ControlKey control, Vec2 raw) const {
        return corrected((*this)[control], index_of(control), raw);
    }
    [[nodiscard]] Vec2 corrected(const ControlState& state, std::size_t index, Vec2 raw) const {
        if (state.type != ControlType::stick) {
            if (state.pedal_end == 0) return raw;
            const float far_end = state.pedal_end < 0 ? 1 : -1;
            return {std::max(0.0F, (raw.x - state.pedal_end) / (far_end - state.pedal_end)), 0};
        }
        // Exactly zero is no measurement: it stands for a stick that has not reported, or that was put at rest.
        if (!calibrated || raw == Vec2{}) return raw;
        return apply_calibration(raw,
                                 index == pad::left_stick.index ? calibration.left_stick : calibration.right_stick);
    }
};

}  // namespace tiller::detail
