#include "rebind/axis_meter.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "bindings/sides.hpp"

namespace tiller::detail {
namespace {

constexpr float axis_jitter = 0.04F;
constexpr float same_place = 0.15F;
constexpr float shortest_stroke = 0.3F;
constexpr float weakest_side = 0.5F;  // Of the other side. Less than that is a spring's overshoot.

constexpr Time pause_after_one_way = std::chrono::milliseconds{250};
constexpr Time pause_between_sides = std::chrono::seconds{1};
constexpr Time pause_away_from_start = std::chrono::seconds{3};
constexpr Time longest_measurement = std::chrono::seconds{30};  // A worn axis may never lie still.

/// So that a settings file has 0.98 rather than 0.9803922.
float tidy(float value) {
    return (std::round(value * 1000) / 1000) + 0.0F;
}

}  // namespace

AxisMeter::AxisMeter(float start, float value, Time time, bool one_way)
    : sweep_{start, std::min(start, value), std::max(start, value), value},
      one_way_(one_way),
      rose_first_(value > start),
      still_at_(value),
      still_since_(time),
      began_(time) {}

void AxisMeter::move(float value, Time time) {
    sweep_ = {sweep_.rest, std::min(sweep_.low, value), std::max(sweep_.high, value), value};
    turned_ = turned_ || (rose_first_ ? sweep_.high - value : value - sweep_.low) >= shortest_stroke;
    if (std::fabs(value - still_at_) <= axis_jitter) return;
    still_at_ = value;
    still_since_ = time;
}

bool AxisMeter::back_at_start() const {
    return std::fabs(sweep_.now - sweep_.rest) <= same_place;
}

Time AxisMeter::deadline() const {
    // A pedal that is back at its end has no other side to wait for.
    const bool complete = one_way_ || std::fabs(sweep_.rest) >= pedal_rest;
    const Time pause = !back_at_start() ? pause_away_from_start : complete ? pause_after_one_way : pause_between_sides;
    return std::min(still_since_ + pause, began_ + longest_measurement);
}

/// The player is asked to leave the axis at rest, which need not be where it began: a lever may have been anywhere.
float AxisMeter::rest() const {
    const bool at_an_end = std::min(sweep_.now - sweep_.low, sweep_.high - sweep_.now) <= same_place;
    const bool wheel_without_spring = std::fabs(sweep_.rest) <= same_place && !at_an_end;
    return !turned_ || back_at_start() || wheel_without_spring ? sweep_.rest : sweep_.now;
}

AxisMeter::Measured AxisMeter::result() const {
    const float zero = tidy(rest());
    const float low = tidy(sweep_.low);
    const float high = tidy(sweep_.high);
    const float above = high - zero;
    const float below = zero - low;
    const bool two_sides = std::min(above, below) >= std::max(shortest_stroke, weakest_side * std::max(above, below));
    if (two_sides && !one_way_) return {Part::whole, {low, zero, high}};

    const bool rises = two_sides ? rose_first_ : above > below;
    if (std::fabs(zero) >= pedal_rest) return {Part::whole, {zero, rises ? high : low}};
    return rises ? Measured{Part::right, {-1, zero, high}} : Measured{Part::left, {low, zero, 1}};
}

}  // namespace tiller::detail
