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

TILLER_RARE Vec3 Intake::limit(Vec3 value, float most) {
    return {limit(value.x, -most, most), limit(value.y, -most, most), limit(value.z, -most, most)};
}

/// `follow(value, duration)` works out and logs what the readers get of it.
template <class Follow>
TILLER_INLINE void Intake::handle_sample(DeviceState& device, const Event& event, float most, SensorClock& clock,
                                         Follow follow) {
    if (!device.heard) return;
    ControlState& state = device.controls[event.control.index];
    const Time now = timeline_.latest();
    float seconds = event.seconds;
    if (seconds > 0 && !sensors_trusted_) {
        seconds = clock.check(seconds, now);
    } else {
        if (state.seen != 0 && !sensors_trusted_) seconds = static_cast<float>(to_seconds(now - state.since));
        seconds = std::clamp(seconds, 0.0F, SensorClock::longest_sample);
    }
    state.raw = event.value;
    if (squared(event.value) >= most * most) state.raw = limit(event.value, most);
    state.since = now;
    state.seen = x_axis;

    if (device.sensors_only && yields_to_pad(device)) [[unlikely]] {
        if (std::exchange(device.up, {}) != Vec3{}) timeline_.append(EntryType::rest, device.port);
    } else {
        follow(state.raw, Time{static_cast<Time::rep>(static_cast<double>(seconds) * 1e9)});
    }
    observers_.tell_event({now, event.device, event.control, state.raw, seconds});
}

void Intake::handle_gyro(DeviceState& device, const Event& event) {
    handle_sample(device, event, 10'000, device.gyro_clock, [&](Vec3 raw, Time duration) {
        const Vec3 rate = remove_bias(device.gyro, raw, duration);
        if (device.muted) return;
        const GyroSample sample{gyro_aim(rate, {}, GyroSpace::local), gyro_aim(rate, device.up, GyroSpace::player).x,
                                duration};
        timeline_.append(EntryType::gyro, device.port, key_of(pad::gyro)).gyro = sample;
    });
}

void Intake::handle_accel(DeviceState& device, const Event& event) {
    handle_sample(device, event, 100, device.accel_clock, [&](Vec3 raw, Time duration) {
        device.up = follow_gravity(device.up, raw, duration);
        if (!device.muted) timeline_.append(EntryType::gravity, device.port, key_of(pad::accel)).up = device.up;
    });
}

}  // namespace tiller::detail
