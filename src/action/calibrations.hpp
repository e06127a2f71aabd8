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
    void set(Port port, const Calibration& calibration);
    [[nodiscard]] Calibration get(Port port) const;

    void on_connect(Port port);
    void restore(std::span<const SavedCalibration> saved);
    [[nodiscard]] std::span<const SavedCalibration> saved() const { return saved_; }

private:
    void keep(SavedCalibration calibration);
    void apply(Port port, const Calibration& calibration);
    void offer_saved(Port port);
    void replace_sticks(Port port, Calibration sticks);
    [[nodiscard]] bool has_twin(Port port) const;

    const Timeline& timeline_;
    Roster& roster_;
    Intake& intake_;
    const Observers& observers_;
    std::vector<SavedCalibration> saved_;
};

}  // namespace tiller::detail
