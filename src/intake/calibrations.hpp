#pragma once

#include <optional>
#include <vector>

#include "intake/intake.hpp"

namespace tiller::detail {

/// Keeps the pads' calibrations, and gives each to the pad that it was made on.
class Calibrations {
public:
    Calibrations(const Timeline& timeline, Devices& devices, Intake& intake, const Observers& observers)
        : timeline_(timeline), devices_(devices), intake_(intake), observers_(observers) {}

    /// The game says that this is the pad's.
    void set(Port port, const Calibration& calibration);
    [[nodiscard]] Calibration get(Port port) const;

    void on_connect(Port port);
    void restore(std::span<const SavedCalibration> saved);
    [[nodiscard]] std::span<const SavedCalibration> saved() const { return saved_; }

    /// This also starts the search for each gyro's bias again, as the replay will.
    void snapshot(Snapshot& snapshot);

private:
    void keep(SavedCalibration calibration);
    void apply(Port port, const Calibration& calibration);
    void offer_saved(Port port);
    void replace_sticks(Port port, Calibration sticks);
    [[nodiscard]] bool has_twin(Port port) const;

    const Timeline& timeline_;
    Devices& devices_;
    Intake& intake_;
    const Observers& observers_;
    std::vector<SavedCalibration> saved_;
};

}  // namespace tiller::detail
