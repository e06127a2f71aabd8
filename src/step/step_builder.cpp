#include "step/step_builder.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "tiller/detail/owned_builder.hpp"

namespace tiller::detail {

void StepBuilder::grow(const ActionList& actions) {
    for (std::size_t action = tracks_.size(); action < actions.types.size(); ++action) {
        tracks_.push_back({.type = actions.types[action]});
    }
    step_.data_.origin = actions.origin;
    step_.data_.buttons.resize(tracks_.size());
    step_.data_.values.resize(tracks_.size());
    touched_.resize(tracks_.size());
    reserve_events(0);
}

void StepBuilder::reserve_events(std::size_t count) {
    room_ = std::max(room_, count);
    step_.data_.events.reserve(room_ + tracks_.size() + 1);  // Finishing may add one for each action.
}

void StepBuilder::open(const StepSpan& span) {
    open();
    step_.data_.span = span;
}

TILLER_INLINE void StepBuilder::clear_edges(Index action) {
    ButtonData& button = step_.data_.buttons[action];
    button.presses = button.releases = button.cancels = 0;
}

TILLER_INLINE void StepBuilder::clear_mean(Index action) {
    if (is_deflection(type(action))) step_.data_.values[action].mean = data().values[action].value;
}

void StepBuilder::clear_all() {
    rewritten_ = step_.data_.events_dropped = step_.data_.resumed = false;
    step_.data_.skipped = 0;
    for (Index action = 0; action < action_count(); ++action) {
        clear_edges(action);
        clear_mean(action);
        if (is_distance(type(action))) step_.data_.values[action] = {};
    }
}

void StepBuilder::clear() {
    StepData& step = step_.data_;
    for (const ActionEvent& event : step.events) {
        if (event.type == ActionEventType::changed) clear_mean(event.action.index);
        if (event.type < ActionEventType::changed) clear_edges(event.action.index);
    }
    step.events.clear();

    std::size_t kept = 0;
    for (const Index action : touched()) {
        Track& track = tracks_[action];
        if (track.type == ActionType::button) step.buttons[action].progress = 0;
        if (is_distance(track.type)) step.values[action].value = {};
        track.excess = track.travel = {};
        track.touched = !is_zero(track.speed);
        if (track.touched) touched_[kept++] = action;
    }
    touched_count_ = kept;
    written_ = kept != 0;
    if (rewritten_ || step.events_dropped) clear_all();
}

void StepBuilder::list_beyond_room(Time time, Index action, ActionEventType type, Vec2 value) {
    if (data().events.size() <= event_capacity_) step_.data_.events.push_back({time, {action}, type, value});
}

void StepBuilder::restart(Time time) {
    StepData& step = step_.data_;
    step.span.start = time;
    for (ActionEvent& event : step.events) event.time = time;
    for (Index action = 0; action < tracks_.size(); ++action) {
        step.buttons[action].pressed_at = std::min(step.buttons[action].pressed_at, time);
        if (is_deflection(tracks_[action].type)) step.values[action].mean = step.values[action].value;
        tracks_[action].excess = {};
    }
}

void StepBuilder::forget_rates(Time time) {
    for (const Index action : touched()) {
        tracks_[action].excess = tracks_[action].speed * -static_cast<float>((time - data().span.start).count());
    }
}

void StepBuilder::glide_to(Index action, Time from, Time to, Vec2 level) {
    // A straight line adds up as a jump half way does. It is listed once, at the step's end.
    const Time half_way = from + ((to - from) / 2);
    if (is_distance(type(action))) return set_speed(action, half_way, level);
    if (move_level(action, half_way, level)) touch(action);
}

void StepBuilder::finish_touched(Time rate_time) {
    StepData& step = step_.data_;
    const auto nanoseconds = static_cast<float>((step.span.end - step.span.start).count());
    for (const Index action : touched()) {
        const Track& track = tracks_[action];
        ValueData& result = step.values[action];
        if (is_distance(track.type)) {
            Vec2 by_rate = (track.speed * nanoseconds) + track.excess;
            if (rate_time != Time{} && rate_time != step.span.end - step.span.start) {
                by_rate = (nanoseconds > 0 ? by_rate * (1 / nanoseconds) : track.speed) *
                          static_cast<float>(rate_time.count());
            }
            result.value = track.travel + (by_rate * 1e-9F);
            if (!is_zero(result.value)) list(step.span.end, action, ActionEventType::moved, result.value);
            continue;
        }
        bool changed = is_deflection(track.type);
        if (track.type == ActionType::position) {
            changed = is_change(result, ValueData::of(track.pointer));
            result = ValueData::of(track.pointer);
        }
        if (changed) list(step.span.end, action, ActionEventType::changed, result.value);
    }
}

/// Whoever follows a list that was cut short must still end up with each action in its true state.
void StepBuilder::cut_list_short() {
    StepData& step = step_.data_;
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
        list(step.span.end, action, type, button.pointer.window);
    }
}

void StepBuilder::raise_progress(Index action, float progress) {
    touch(action);
    step_.data_.buttons[action].progress = std::max(data().buttons[action].progress, progress);
}

void StepBuilder::set_pointer(Index action, const Pointer& pointer) {
    touch(action).pointer = pointer;
}

void StepBuilder::set_result(Index action, const ValueData& result) {
    ValueData& before = rewrite().values[action];
    if (is_change(before, result)) list(data().span.start, action, ActionEventType::changed, result.value);
    before = result;
}

OwnedBuilder::OwnedBuilder(const ActionList& actions, std::size_t usual_events)
    : builder_(std::make_unique<StepBuilder>(actions, usual_events)) {}

OwnedBuilder::OwnedBuilder(const OwnedBuilder& other) : builder_(std::make_unique<StepBuilder>(*other.builder_)) {
    builder_->reserve_events(0);  // A vector's copy does not have its room.
}

OwnedBuilder& OwnedBuilder::operator=(const OwnedBuilder& other) {
    if (this != &other) *builder_ = *other.builder_;
    return *this;
}

OwnedBuilder::~OwnedBuilder() = default;

}  // namespace tiller::detail
