#include "reader/step_clock.hpp"

#include <algorithm>
#include <cmath>

#include "tiller/detail/inlining.hpp"

namespace tiller::detail {
namespace {

/// `count` nanoseconds after `time`, but no later than `last_time`.
Time after(Time time, double count) {
    const Time room = last_time - time;
    return count >= static_cast<double>(room.count()) ? last_time : time + Time{static_cast<Time::rep>(count)};
}

Time shown_in(const StepClock::Stretch& stretch, Time time) {
    const Time passed = std::max(time - stretch.from, Time{});
    // A double cannot hold every nanosecond beyond a hundred days.
    if (stretch.scale == 1) return stretch.shown + std::min(passed, last_time - stretch.shown);
    return after(stretch.shown, static_cast<double>(passed.count()) * stretch.scale);
}

/// The first time at which the stretch shows `wanted`, if it went on for ever.
Time time_showing(const StepClock::Stretch& stretch, Time wanted) {
    const Time ahead = wanted - stretch.shown;
    if (ahead <= Time{}) return stretch.from;
    if (stretch.scale == 1) return stretch.from + std::min(ahead, never - stretch.from);
    if (stretch.scale == 0) return never;
    const Time time = after(stretch.from, std::ceil(static_cast<double>(ahead.count()) / stretch.scale));
    if (time == last_time) return never;
    // The division and the multiplication may round apart.
    if (shown_in(stretch, time - Time{1}) >= wanted) return time - Time{1};
    return shown_in(stretch, time) >= wanted ? time : time + Time{1};
}

}  // namespace

TILLER_RARE StepClock::StepClock(int rate) : grid_{rate}, stretches_(1) {
    constexpr std::size_t usual_changes = 256;  // One in every frame, while the reader is left unread.
    stretches_.reserve(usual_changes);
}

Time StepClock::set_scale(Time time, float scale) {
    time = std::max(time, stretches_.back().from);
    Stretch next{time, shown_at(time), scale};
    if (scale == 1 && stretches_.back().scale != 1) {
        // Steps that fall due between the grid's lines would get their input late from now on, so the clock jumps ahead
        // by less than a step. It does so an instant later, as a step that ends at `time` has already been decided.
        next.from += Time{1};
        const Time due = next.from + (grid_.start_of(grid_.step_at(next.shown) + 1) - next.shown);
        next.shown = std::min(next.shown + (due - input_end(due)), last_time);
    }
    set(next);
    return time;
}

void StepClock::set(Stretch stretch) {
    stretch.from = std::max(stretch.from, stretches_.back().from);
    stretch.shown = std::clamp(stretch.shown, shown_at(stretch.from - Time{1}), last_time);
    if (stretch.from == stretches_.back().from) stretches_.pop_back();
    stretches_.push_back(stretch);
    steady_ = stretch.scale == 1 ? stretch : Stretch{Time::max(), Time::max()};
}

void StepClock::forget_stretches_before(Time time) {
    const auto later = std::ranges::upper_bound(stretches_, time, {}, &Stretch::from);
    if (later != stretches_.begin()) stretches_.erase(stretches_.begin(), later - 1);
}

Time StepClock::search_shown(Time time) const {
    auto stretch = stretches_.end() - 1;
    while (stretch != stretches_.begin() && stretch->from > time) --stretch;
    return shown_in(*stretch, time);
}

Time StepClock::search_time(Time shown) const {
    auto stretch = stretches_.begin();
    while (stretch + 1 != stretches_.end() && stretch[1].shown < shown) ++stretch;
    return std::min(time_showing(*stretch, shown), stretch + 1 == stretches_.end() ? never : stretch[1].from);
}

}  // namespace tiller::detail
