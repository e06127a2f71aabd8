#include "step/step_builder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "tiller/shape/math.hpp"

namespace tiller::detail {
namespace {

/// Quicker than comparing the numbers, and the same for values that are never -0.
bool is_zero(Vec2 value) {
    return std::bit_cast<std::uint64_t>(value) == 0;
}

void clear_edges(ButtonData& button) {
    button.presses = button.releases = button.cancels = 0;
}

}  // namespace

void StepBuilder::grow(const Tables& tables) {
    for (std::size_t action = tracks_.size(); action < tables.actions.size(); ++action) {
        tracks_.push_back({.type = tables.actions[action].type});
    }
    data().buttons.resize(tracks_.size());
    data().values.resize(tracks_.size());
    data().events.reserve(event_capacity_ + tracks_.size() + 1);  // Finishing may add one for each action.
    touched_.reserve(tracks_.size());
}

void StepBuilder::clear() {
    StepData& step = data();
    // The list names every button that has edges and every level that changed.
    for (const ActionEvent& event : step.events) {
        if (event.type < ActionEventType::changed) {
            clear_edges(step.buttons[event.action.index]);
        } else {
            step.values[event.action.index].mean = step.values[event.action.index].value;
        }
    }
    if (std::exchange(step.events_dropped, false)) std::ranges::for_each(step.buttons, clear_edges);
    step.events.clear();

    auto still_moving = touched_.begin();
    for (const Index action : touched_) {
        Track& track = tracks_[action];
        if (is_distance(track.type)) {
            step.values[action] = {};
            track.excess = track.travel = {};
            if (!is_zero(track.speed)) {
                *still_moving++ = action;
                continue;
            }
        } else if (track.type == ActionType::position) {
            step.values[action].mean = track.pointer.unit;
        } else {
            step.buttons[action].progress = 0;
        }
        track.touched = false;
    }
    touched_.erase(still_moving, touched_.end());
}

void StepBuilder::restart(Time time) {
    StepData& step = data();
    step.start = time;
    for (ActionEvent& event : step.events) event.time = time;
    for (Index action = 0; action < tracks_.size(); ++action) {
        step.buttons[action].pressed_at = std::min(step.buttons[action].pressed_at, time);
        if (is_deflection(tracks_[action].type)) step.values[action].mean = step.values[action].value;
        tracks_[action].excess = {};
    }
}

void StepBuilder::set_level(Index action, Time time, Vec2 level) {
    if (move_level(action, time, level)) list({time, {action}, ActionEventType::changed, level});
}

void StepBuilder::glide_to(Index action, Time from, Time to, Vec2 level) {
    // A straight line adds up as a jump half way does. It is listed once, at the step's end.
    if (move_level(action, from + ((to - from) / 2), level)) touch(action);
}

/// True if an axis or a vector changed.
bool StepBuilder::move_level(Index action, Time time, Vec2 level) {
    if (is_distance(tracks_[action].type)) {
        if (level != tracks_[action].speed) set_speed(action, time, level);
        return false;
    }
    ValueData& result = data().values[action];
    if (level == result.value) return false;
    result = {level, clamp_length(result.mean + ((level - result.value) * moment(time).share))};
    return true;
}

void StepBuilder::finish_touched() {
    StepData& step = data();
    const auto nanoseconds = static_cast<float>((step.end - step.start).count());
    for (const Index action : touched_) {
        const Track& track = tracks_[action];
        ValueData& result = step.values[action];
        if (is_distance(track.type)) {
            result.value = track.travel + (((track.speed * nanoseconds) + track.excess) * 1e-9F);
            if (!is_zero(result.value)) list({step.end, {action}, ActionEventType::moved, result.value});
            continue;
        }
        bool changed = is_deflection(track.type);
        if (track.type == ActionType::position) {
            changed = is_change(result, ValueData::of(track.pointer));
            result = ValueData::of(track.pointer);
        }
        if (changed) list({step.end, {action}, ActionEventType::changed, result.value});
    }
}

/// Whoever follows a list that was cut short must still end up with each action in its true state.
void StepBuilder::cut_list_short() {
    StepData& step = data();
    step.events_dropped = true;
    step.events.resize(event_capacity_);
    for (const ActionEvent& event : step.events) {
        if (event.type > ActionEventType::cancelled) continue;
        tracks_[event.action.index].unlisted_presses -= event.type == ActionEventType::pressed ? 1 : -1;
    }
    for (Index action = 0; action < tracks_.size(); ++action) {
        if (is_deflection(tracks_[action].type)) touch(action);
        const ButtonData& button = step.buttons[action];
        const auto balance = static_cast<int>(button.presses - button.releases - button.cancels);
        if (std::exchange(tracks_[action].unlisted_presses, 0) + balance == 0) continue;
        const ActionEventType type = button.held ? ActionEventType::pressed : ActionEventType::cancelled;
        list({step.end, {action}, type, button.pointer.window});
    }
}

void StepBuilder::raise_progress(Index action, float progress) {
    touch(action);
    data().buttons[action].progress = std::max(data().buttons[action].progress, progress);
}

void StepBuilder::set_pointer(Index action, const Pointer& pointer) {
    touch(action).pointer = with_flags(pointer);
}

}  // namespace tiller::detail
