#pragma once

#include "tiller/control.hpp"
#include "tiller/time.hpp"
#include "tiller/vec.hpp"

namespace tiller::detail {

/// Puts together the reports of a stick that SDL gives an axis at a time, so that it is never seen at a new x and an
/// old y. SDL leaves out an axis that has not changed, may put a trigger between the two, and marks no report's end.
/// But a driver always gives the axes in one order: a report ends with the second, or where the first comes again.
///
/// Each function calls `report(Time, Vec2)` for the reports that it completes.
class StickReports {
public:
    /// The axis that the driver gives first; x unless this says otherwise.
    void set_first(Part axis) { first_ = axis; }

    /// The stick is known to be there, from something other than an event.
    void found_at(Part axis, float level) { (axis == Part::x ? position_.x : position_.y) = level; }

    void moved(Time stamp, Part axis, float level, const auto& report) {
        // SDL repeats an axis's resting value just before its first movement.
        if (level == (axis == Part::x ? position_.x : position_.y)) return;
        if (axis == first_ || stamp != stamp_) finish(report);
        found_at(axis, level);
        stamp_ = stamp;
        open_ = true;
        if (axis != first_) finish(report);
    }

    /// No second axis is to come.
    void finish(const auto& report) {
        if (open_) report(stamp_, position_);
        open_ = false;
    }

private:
    Part first_ = Part::x;
    Vec2 position_;
    Time stamp_{};
    bool open_ = false;
};

}  // namespace tiller::detail
