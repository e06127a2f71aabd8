#pragma once

#include <optional>
#include <vector>

#include "action/intake.hpp"

namespace tiller::detail {

/// Keeps the pads' calibrations, and gives each to the pad that it was made on.
class Calibrations {
public:
    Calibrations(const Timeline& timeline, Roster& roster, Intake& intake, const Observers& observers)
        : timeline_(timeline), roster_(roster), intake_(intake), observers_(observers) {}

    /// The game says that this is the pad's.
    void set(Slot slot, const Calibration& calibration);
    [[nodiscard]] Calibration get(Slot slot) const;

    void on_connect(Slot slot);
    void restore(std::span<const SavedCalibration> saved);
    [[nodiscard]] std::span<const SavedCalibration> saved() const { return saved_; }

private:
    void keep(SavedCalibration calibration);
    void apply(Slot slot, const Calibration& calibration);
    void offer_saved(Slot slot);
    void replace_sticks(Slot slot, Calibration sticks);
    [[nodiscard]] bool has_twin(Slot slot) const;

    const Timeline& timeline_;
    Roster& roster_;
    Intake& intake_;
    const Observers& observers_;
    std::vector<SavedCalibration> saved_;
};

}  // namespace tiller::detail
