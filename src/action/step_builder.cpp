#include "action/step_builder.hpp"

#include <algorithm>
#include <utility>

#include "tiller/shape/math.hpp"

namespace tiller::detail {
namespace {

void clear_edges(ButtonData& button) {
    button.presses = button.releases = button.cancels = 0;
}

}  // namespace

void StepBuilder::grow(const Tables& tables) {
    for (std::size_t action = tracks_.size(); action < tables.actions.size(); ++action) {
        const ActionType type = tables.actions[action].type;
        tracks_.push_back({.type = type, .is_distance = is_distance(type)});
    }
    data().buttons.resize(tracks_.size());
    data().values.resize(tracks_.size());
    data().events.reserve(event_capacity_ + tracks_.size());  // Finishing may add one for each action.
    touched_.resize(tracks_.size());
    progressing_.reserve(tracks_.size());
}

void StepBuilder::clear() {
    StepData& step = data();
    // The list names every button that has edges. For other actions this clears what is clear already.
    for (const ActionEvent& event : step.events) clear_edges(step.buttons[event.action.index]);
    if (step.events_dropped) std::ranges::for_each(step.buttons, clear_edges);
    step.events.clear();
    step.events_dropped = false;
    room_ = static_cast<std::ptrdiff_t>(event_capacity_);

    for (const Index action : progressing_) step.buttons[action].progress = 0;
    progressing_.clear();

    std::size_t still_moving = 0;
    for (const Index action : std::span{touched_}.first(touched_count_)) {
        Track& track = tracks_[action];
        track.excess = {};
        if (track.is_distance) {
            track.travel = step.values[action].value = {};
            if (track.level != Vec2{}) {
                touched_[still_moving++] = action;
                continue;
            }
        } else if (track.type != ActionType::position) {
            step.values[action].mean = track.level;
        }
        track.touched = false;
    }
    touched_count_ = still_moving;
}

void StepBuilder::restart(Time time) {
    StepData& step = data();
    step.start = time;
    for (ActionEvent& event : step.events) event.time = time;
    for (ButtonData& button : step.buttons) button.pressed_at = std::min(button.pressed_at, time);
    for (const Index action : std::span{touched_}.first(touched_count_)) tracks_[action].excess = {};
}

void StepBuilder::finish_values() {
    StepData& step = data();
    const auto nanoseconds = static_cast<float>((step.end - step.start).count());
    const float divisor = std::max(nanoseconds, 1.0F);
    for (const Index action : std::span{touched_}.first(touched_count_)) {
        Track& track = tracks_[action];
        ValueData& result = step.values[action];
        if (track.is_distance) {
            const Vec2 area = (track.level * nanoseconds) + track.excess;
            result.value = track.travel + Vec2{area.x / 1e9F, area.y / 1e9F};
            if (result.value != Vec2{}) step.events.push_back({step.end, {action}, ActionEventType::moved, result.value});
            continue;
        }
        if (track.type == ActionType::axis) {
            result.value = track.level;
            result.mean.x = std::max(-1.0F, std::min(1.0F, track.level.x + (track.excess.x / divisor)));
        } else if (track.type == ActionType::vector) {
            result = {track.level, clamp_length(track.level + Vec2{track.excess.x / divisor, track.excess.y / divisor})};
        }
        if (track.listed == result.value) continue;
        track.listed = result.value;
        step.events.push_back({step.end, {action}, ActionEventType::changed, result.value});
    }
}

/// Whoever follows a list that was cut short must still end up with each button in its true state.
void StepBuilder::list_final_states() {
    StepData& step = data();
    for (const ActionEvent& event : step.events) {
        if (event.type > ActionEventType::cancelled) continue;
        tracks_[event.action.index].unlisted_presses -= event.type == ActionEventType::pressed ? 1 : -1;
    }
    for (Index action = 0; action < tracks_.size(); ++action) {
        const ButtonData& button = step.buttons[action];
        const auto balance = static_cast<int>(button.presses - button.releases - button.cancels);
        if (std::exchange(tracks_[action].unlisted_presses, 0) + balance == 0) continue;
        const ActionEventType type = button.held ? ActionEventType::pressed : ActionEventType::cancelled;
        step.events.push_back({step.end, {action}, type, button.pointer.window});
    }
}

void StepBuilder::raise_progress(Index action, float progress) {
    float& known = data().buttons[action].progress;
    if (known == 0 && progress > 0) progressing_.push_back(action);
    known = std::max(known, progress);
}

void StepBuilder::set_pointer(Index action, const Pointer& pointer) {
    touch(action);
    data().values[action] = {pointer.window, pointer.unit};
}

}  // namespace tiller::detail
