#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "tiller/event.hpp"

namespace tiller::detail {

/// Finds what changed between two readings of a device's axes.
///
/// Until a device has sent its first report, Linux gives 0 for each axis, which for many is the low end. Taken at its
/// word, such a pad would run into a corner, and such a flight stick would be a set of pedals.
class PolledAxes {
public:
    PolledAxes() = default;

    /// `first` is the reading as the device connects; a pad's begins with its left stick.
    PolledAxes(DeviceKind kind, std::span<const Event> first) : kind_(kind), last_(first.begin(), first.end()) {
        const auto at_low_end = [](const Event& axis) {
            return (axis.control.part == Part::y ? -axis.value.x : axis.value.x) < -0.999F;
        };
        in_doubt_ =
            first.size() >= 2 && std::ranges::all_of(kind == DeviceKind::pad ? first.first(2) : first, at_low_end);
    }

    /// Whether the device may not have reported yet.
    [[nodiscard]] bool in_doubt() const { return in_doubt_; }

    /// The levels to connect it with. Pedals at rest look like a silent stick, and either reads 0 as a pedal.
    [[nodiscard]] std::vector<Event> rest() const {
        return in_doubt_ && kind_ == DeviceKind::pad ? std::vector<Event>{} : last_;
    }

    /// Calls `report(control, level)` for what changed, or with `afresh` for all. False if the levels that the device
    /// was connected with have proved wrong, so that it must be connected again.
    [[nodiscard]] bool update(std::span<const Event> reading, bool afresh, const auto& report) {
        if (reading.size() != last_.size()) return false;
        if (in_doubt_) {
            int changed = 0;
            for (std::size_t i = 0; i < last_.size(); ++i) changed += reading[i].value != last_[i].value ? 1 : 0;
            if (changed == 0) return true;
            // A foot starts one pedal at a time, but a first report sets every axis at once.
            if (changed > 1 && kind_ == DeviceKind::joy) return false;
            in_doubt_ = false;
            afresh = true;
        }
        for (std::size_t i = 0; i < last_.size(); ++i) {
            if (afresh || reading[i].value != last_[i].value) report(reading[i].control, reading[i].value.x);
            last_[i] = reading[i];
        }
        return true;
    }

private:
    DeviceKind kind_ = DeviceKind::pad;
    std::vector<Event> last_;
    bool in_doubt_ = false;
};

}  // namespace tiller::detail
