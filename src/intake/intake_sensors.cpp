// What `Intake` does with the samples of gyros and accelerometers.

#include <algorithm>
#include <bit>
#include <utility>

#include "intake/intake.hpp"

namespace tiller::detail {

/// A phone that is clipped to a pad turns with it, and the two would count each turn twice.
bool Intake::yields_to_pad(const DeviceState& device) const {
    if (!device.sensors_only || device.attachment.players == 0) return false;
    const Port port = seats_[Player{std::countr_zero(device.attachment.players) + 1}].in_use.in_hand;
    if (port == Devices::no_port || !devices_[port].is_gamepad()) return false;
    return devices_[port][key_of(pad::gyro)].seen != 0 || devices_[port].up != Vec3{};
}

void Intake::handle_sensor(DeviceState& device, const Event& event) {
    const Port port = device.port;
    ControlState& state = device.controls[event.control.index];
    const bool is_gyro = state.type == ControlType::gyro;
    const float most = is_gyro ? 10'000 : 100;
    state.raw = {limit(event.value.x, -most, most), limit(event.value.y, -most, most),
                 limit(event.value.z, -most, most)};

    float seconds = event.seconds;
    if (seconds <= 0 && state.seen != 0 && !sensors_trusted_) {
        seconds = static_cast<float>(to_seconds(timeline_.latest() - state.since));
    }
    seconds = std::clamp(seconds, 0.0F, SensorClock::longest_sample);
    if (event.seconds > 0 && !sensors_trusted_) {
        seconds = (is_gyro ? device.gyro_clock : device.accel_clock).check(seconds, timeline_.latest());
    }
    state.since = timeline_.latest();
    state.seen = x_axis;
    tell(device, event.control, state.raw, seconds);

    if (yields_to_pad(device)) {
        if (std::exchange(device.up, {}) != Vec3{}) timeline_.append(EntryType::rest, port);
        return;
    }

    const Time duration{static_cast<Time::rep>(static_cast<double>(seconds) * 1e9)};
    if (!is_gyro) device.up = follow_gravity(device.up, state.raw, duration);
    const Vec3 value = is_gyro ? remove_bias(device.gyro, state.raw, duration) : device.up;
    if (device.muted) return;
    timeline_.append(is_gyro ? EntryType::gyro : EntryType::gravity, port, key_of(event.control)).sample = {value,
                                                                                                            duration};
}

}  // namespace tiller::detail
