// What `Intake` does with the samples of gyros and accelerometers.

#include <algorithm>
#include <bit>
#include <utility>

#include "intake/intake.hpp"

namespace tiller::detail {

/// A phone that is clipped to a pad turns with it, and the two would count each turn twice.
bool Intake::yields_to_pad(const DeviceState& device) const {
    if (device.attachment.players == 0) return false;
    const Port port = seats_[Player{std::countr_zero(device.attachment.players) + 1}].in_use.in_hand;
    if (port == Devices::no_port || !devices_[port].is_gamepad()) return false;
    return devices_[port][key_of(pad::gyro)].seen != 0 || devices_[port].up != Vec3{};
}

TILLER_NO_INLINE Vec3 Intake::limit(Vec3 value, float most) {
    return {limit(value.x, -most, most), limit(value.y, -most, most), limit(value.z, -most, most)};
}

/// `follow(value, duration)` gives what the readers get of it.
template <class Follow>
TILLER_INLINE void Intake::handle_sample(DeviceState& device, const Event& event, EntryType type, float most,
                                         SensorClock& clock, Follow follow) {
    if (!device.heard) return;
    ControlState& state = device.controls[event.control.index];
    const Time now = timeline_.latest();
    float seconds = event.seconds;
    if (seconds > 0) {
        seconds = std::min(seconds, SensorClock::longest_sample);
        if (!sensors_trusted_) seconds = clock.check(seconds, now);
    } else {
        const bool follows_one = state.seen != 0 && !sensors_trusted_;
        seconds = follows_one
                      ? std::clamp(static_cast<float>(to_seconds(now - state.since)), 0.0F, SensorClock::longest_sample)
                      : 0;
    }
    state.raw = squared(event.value) < most * most ? event.value : limit(event.value, most);
    state.since = now;
    state.seen = x_axis;

    if (device.sensors_only && yields_to_pad(device)) [[unlikely]] {
        if (std::exchange(device.up, {}) != Vec3{}) timeline_.append(EntryType::rest, device.port);
    } else {
        const Time duration{static_cast<Time::rep>(static_cast<double>(seconds) * 1e9)};
        const SensorSample sample{follow(state.raw, duration), duration};
        if (!device.muted) timeline_.append(type, device.port, key_of(event.control)).sample = sample;
    }
    observers_.tell_event({now, event.device, event.control, state.raw, seconds});
}

void Intake::handle_gyro(DeviceState& device, const Event& event) {
    handle_sample(device, event, EntryType::gyro, 10'000, device.gyro_clock,
                  [&device](Vec3 rate, Time duration) { return remove_bias(device.gyro, rate, duration); });
}

void Intake::handle_accel(DeviceState& device, const Event& event) {
    handle_sample(device, event, EntryType::gravity, 100, device.accel_clock, [&device](Vec3 accel, Time duration) {
        return device.up = follow_gravity(device.up, accel, duration);
    });
}

}  // namespace tiller::detail
