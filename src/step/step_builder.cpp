#include "step/step_builder.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "tiller/detail/owned_builder.hpp"
#include "tiller/shape/math.hpp"

namespace tiller::detail {

TILLER_RARE void StepBuilder::grow(const ActionList& actions) {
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

TILLER_INLINE void StepBuilder::clear_result(Index action) {
    if (is_distance(type(action))) {
        step_.data_.values[action].value = {};
    } else if (is_deflection(type(action))) {
        step_.data_.values[action].mean = data().values[action].value;
    } else {
        ButtonData& button = step_.data_.buttons[action];
        button.presses = button.releases = button.cancels = 0;
        // One that was copied in stays: a recording holds only how it differs from the step before.
        if (std::exchange(tracks_[action].has_progress, false)) button.progress = 0;
    }
}

void StepBuilder::clear_all() {
    rewritten_ = step_.data_.events_dropped = step_.data_.resumed = false;
    edges_.reset();
    step_.data_.skipped = 0;
    for (Index action = 0; action < action_count(); ++action) clear_result(action);
}

void StepBuilder::clear() {
    std::size_t kept = 0;
    for (const Index action : touched()) {
        clear_result(action);
        Track& track = tracks_[action];
        track.excess = track.travel = {};
        track.touched = !is_zero(track.speed);  // It travels on.
        if (track.touched) touched_[kept++] = action;
    }
    touched_count_ = kept;
    written_ = kept != 0;
    step_.data_.events.clear();
    if (rewritten_) clear_all();
}

void StepBuilder::list_beyond_room(Time time, Index action, ActionEventType type, Vec2 value) {
    if (data().events.size() > event_capacity_) drop_levels();
    if (data().events.size() <= event_capacity_) step_.data_.events.push_back({time, {action}, type, value});
}

void StepBuilder::restart(Time time) {
    StepData& step = step_.data_;
    step.span.start = time;
    for (ActionEvent& event : step.events) event.time = time;
    for (Index action = 0; action < tracks_.size(); ++action) {
        step.buttons[action].pressed_at = std::min(step.buttons[action].pressed_at, time);
        if (is_deflection(type(action))) step.values[action].mean = step.values[action].value;
        tracks_[action].excess = {};
    }
}

void StepBuilder::forget_rates(Time time) {
    for (const Index action : touched()) {
        Track& track = tracks_[action];
        if (is_distance(track.type))
            track.excess = track.speed * -static_cast<float>((time - data().span.start).count());
    }
}

void StepBuilder::glide_to(Index action, Time from, Time to, Vec2 level) {
    // A straight line adds up as a jump half way does. It is listed once, at the step's end.
    const Time half_way = from + ((to - from) / 2);
    if (is_distance(type(action))) return set_speed(action, half_way, level);
    if (move_level(action, half_way, level)) tracks_[action].unlisted = true;
}

TILLER_INLINE void StepBuilder::finish_distance(Index action, float nanoseconds, Time rate_time) {
    const Track& track = tracks_[action];
    Vec2 by_rate = (track.speed * nanoseconds) + track.excess;
    if (rate_time != Time{}) [[unlikely]]
        by_rate = (nanoseconds > 0 ? by_rate * (1 / nanoseconds) : track.speed) * static_cast<float>(rate_time.count());
    const Vec2 distance = step_.data_.values[action].value = track.travel + (by_rate * 1e-9F);
    if (!is_zero(distance)) list(data().span.end, action, ActionEventType::moved, distance);
}

TILLER_INLINE void StepBuilder::finish_level(Index action) {
    Track& track = tracks_[action];
    ValueData& result = step_.data_.values[action];
    if (track.type == ActionType::position) {
        track.unlisted = is_change(result, ValueData::of(track.pointer));
        result = ValueData::of(track.pointer);
    } else {
        result.mean = clamp_length(result.mean);
    }
    if (std::exchange(track.unlisted, false)) list(data().span.end, action, ActionEventType::changed, result.value);
}

void StepBuilder::finish_touched(Time rate_time) {
    if (data().events.size() > event_capacity_ || edges_) cut_list_short();
    const Time length = data().span.end - data().span.start;
    const auto nanoseconds = static_cast<float>(length.count());
    if (rate_time == length) rate_time = {};
    for (const Index action : touched()) {
        if (is_distance(type(action))) {
            finish_distance(action, nanoseconds, rate_time);
        } else if (type(action) != ActionType::button) {
            finish_level(action);
        }
    }
}

/// After a long stall the list is mostly a stick's way, which matters less than the presses. Each level is listed again
/// at the step's end.
void StepBuilder::drop_levels() {
    std::vector<ActionEvent>& events = rewrite().events;
    const auto is_level = [](const ActionEvent& event) { return event.type == ActionEventType::changed; };
    events.erase(
        std::remove_if(events.begin() + static_cast<std::ptrdiff_t>(edges_.value_or(0)), events.end(), is_level),
        events.end());
    edges_ = events.size();
    step_.data_.events_dropped = true;
}

/// Whoever follows a list that was cut short must still end up with each action in its true state.
void StepBuilder::cut_list_short() {
    StepData& step = step_.data_;
    if (step.events.size() > event_capacity_) drop_levels();
    step.events.resize(std::min(step.events.size(), event_capacity_));
    for (const ActionEvent& event : step.events) {
        if (event.type > ActionEventType::cancelled) continue;
        tracks_[event.action.index].unlisted_presses -= event.type == ActionEventType::pressed ? 1 : -1;
    }
    for (Index action = 0; action < tracks_.size(); ++action) {
        if (is_deflection(tracks_[action].type)) touch(action).unlisted = true;
        const ButtonData& button = step.buttons[action];
        const auto balance = static_cast<int>(button.presses - button.releases - button.cancels);
        if (std::exchange(tracks_[action].unlisted_presses, 0) + balance == 0) continue;
        const ActionEventType type = button.held ? ActionEventType::pressed : ActionEventType::cancelled;
        list(step.span.end, action, type, button.pointer.window);
    }
}

void StepBuilder::raise_progress(Index action, float progress) {
    touch(action).has_progress = true;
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
