#include "intake/calibrations.hpp"

#include <algorithm>

#include "tiller/fields.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller::detail {
namespace {

bool corrects_sticks(const Calibration& calibration) {
    return calibration.left_stick != StickCalibration{} || calibration.right_stick != StickCalibration{};
}

}  // namespace

void Calibrations::set(Port port, const Calibration& calibration) {
    apply(port, calibration);
    devices_[port].calibration_guessed = false;
    keep({devices_.info(port).id, devices_.info(port).serial, calibration});
}

Calibration Calibrations::get(Port port) const {
    Calibration calibration = devices_[port].calibration;
    calibration.gyro_bias = devices_[port].gyro.known ? std::optional{devices_[port].gyro.bias} : std::nullopt;
    return calibration;
}

void Calibrations::apply(Port port, const Calibration& calibration) {
    DeviceState& device = devices_[port];
    device.calibration = calibration;
    device.calibrated = corrects_sticks(calibration);
    device.gyro = {calibration.gyro_bias.value_or(Vec3{}), calibration.gyro_bias.has_value()};
    for (const Control stick : {pad::left_stick, pad::right_stick}) {
        // One at zero is at rest under any calibration.
        if (device[key_of(stick)].raw != Vec3{}) intake_.log_level(port, key_of(stick));
    }
}

void Calibrations::keep(SavedCalibration calibration) {
    calibration.calibration.gyro_bias.reset();
    std::erase_if(
        saved_, [&](const SavedCalibration& it) { return it.id == calibration.id && it.serial == calibration.serial; });
    if (corrects_sticks(calibration.calibration) && !calibration.id.empty()) saved_.push_back(std::move(calibration));
}

void Calibrations::restore(std::span<const SavedCalibration> saved) {
    // A copy, since the game may be handing back our own list.
    for (const SavedCalibration& calibration : std::vector(saved.begin(), saved.end())) {
        if (validate(calibration.calibration).empty()) keep(calibration);
    }
    for (const Port port : devices_.ports()) offer_saved(port);
}

void Calibrations::on_connect(Port port) {
    offer_saved(port);
    for (const Port other : devices_.ports()) {
        if (!devices_[other].calibration_guessed || !has_twin(other)) continue;
        devices_[other].calibration_guessed = false;
        replace_sticks(other, {});
    }
}

void Calibrations::offer_saved(Port port) {
    const Device& device = devices_.info(port);
    const auto found = std::ranges::find_if(
        saved_, [&device](const SavedCalibration& it) { return it.id == device.id && it.serial == device.serial; });
    if (device.kind != DeviceKind::pad || found == saved_.end() || has_twin(port)) return;
    const Calibration& current = devices_[port].calibration;
    if (current.left_stick == found->calibration.left_stick && current.right_stick == found->calibration.right_stick)
        return;
    devices_[port].calibration_guessed = device.serial.empty();
    replace_sticks(port, found->calibration);
}

void Calibrations::replace_sticks(Port port, Calibration sticks) {
    sticks.gyro_bias = get(port).gyro_bias;
    observers_.tell_command(timeline_.latest(), Calibrate{devices_[port].handle, sticks});
    apply(port, sticks);
}

void Calibrations::snapshot(Snapshot& snapshot) {
    for (const Port port : devices_.ports()) {
        DeviceState& device = devices_[port];
        device.gyro = {device.gyro.bias, device.gyro.known};
        if (get(port) != Calibration{}) snapshot.add(device.connected_at, Calibrate{device.handle, get(port)});
    }
}

bool Calibrations::has_twin(Port port) const {
    const Device& device = devices_.info(port);
    return std::ranges::any_of(devices_.list(), [&device](const Device& other) {
        return other.connected && other.handle != device.handle && other.id == device.id &&
               other.serial == device.serial;
    });
}

}  // namespace tiller::detail
