#include "action/calibrations.hpp"

#include <algorithm>

#include "tiller/fields.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller::detail {
namespace {

bool corrects_sticks(const Calibration& calibration) {
    return calibration.left_stick != StickCalibration{} || calibration.right_stick != StickCalibration{};
}

}  // namespace

void Calibrations::set(Slot slot, const Calibration& calibration) {
    apply(slot, calibration);
    roster_[slot].calibration_guessed = false;
    keep({roster_.info(slot).id, roster_.info(slot).serial, calibration});
}

Calibration Calibrations::get(Slot slot) const {
    Calibration calibration = roster_[slot].calibration;
    calibration.gyro_bias = roster_[slot].gyro.known ? std::optional{roster_[slot].gyro.bias} : std::nullopt;
    return calibration;
}

void Calibrations::apply(Slot slot, const Calibration& calibration) {
    DeviceState& device = roster_[slot];
    intake_.forget_routine();
    device.calibration = calibration;
    device.calibrated = corrects_sticks(calibration);
    device.gyro = {calibration.gyro_bias.value_or(Vec3{}), calibration.gyro_bias.has_value()};
    for (const Control stick : {pad::left_stick, pad::right_stick}) {
        // A stick that has not reported is at rest, wherever its centre is.
        if (device[key_of(stick)].raw != Vec3{}) intake_.log_level(slot, key_of(stick));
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
    for (const Slot slot : roster_.slots()) offer_saved(slot);
}

void Calibrations::on_connect(Slot slot) {
    offer_saved(slot);
    for (const Slot other : roster_.slots()) {
        if (!roster_[other].calibration_guessed || !has_twin(other)) continue;
        roster_[other].calibration_guessed = false;
        replace_sticks(other, {});
    }
}

void Calibrations::offer_saved(Slot slot) {
    const Device& device = roster_.info(slot);
    const auto found = std::ranges::find_if(
        saved_, [&device](const SavedCalibration& it) { return it.id == device.id && it.serial == device.serial; });
    if (device.kind != DeviceKind::pad || found == saved_.end() || has_twin(slot)) return;
    const Calibration& current = roster_[slot].calibration;
    if (current.left_stick == found->calibration.left_stick && current.right_stick == found->calibration.right_stick)
        return;
    roster_[slot].calibration_guessed = device.serial.empty();
    replace_sticks(slot, found->calibration);
}

void Calibrations::replace_sticks(Slot slot, Calibration sticks) {
    sticks.gyro_bias = get(slot).gyro_bias;
    observers_.tell_change(timeline_.latest(), Calibrate{roster_[slot].handle, sticks});
    apply(slot, sticks);
}

bool Calibrations::has_twin(Slot slot) const {
    const Device& device = roster_.info(slot);
    return std::ranges::any_of(roster_.devices(), [&device](const Device& other) {
        return other.connected && other.handle != device.handle && other.id == device.id &&
               other.serial == device.serial;
    });
}

}  // namespace tiller::detail
