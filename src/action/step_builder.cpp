#include "action/step_builder.hpp"

#include <algorithm>
#include <limits>

#include "tiller/shape/math.hpp"

namespace tiller::detail {
namespace {

/// Always finite, and never -0, which would print and hash differently from 0.
float narrow(double value) {
    constexpr double largest = std::numeric_limits<float>::max();
    return static_cast<float>(std::clamp(value, -largest, largest)) + 0.0F;
}

}  // namespace

void StepBuilder::grow(const Tables& tables) {
    const std::size_t count = tables.actions.size();
    for (std::size_t action = tracks_.size(); action < count; ++action) {
        tracks_.push_back({.type = tables.actions[action].type});
    }
    data().buttons.resize(tracks_.size());
    data().values.resize(tracks_.size());
    data().events.reserve(event_capacity_ + count);  // `finish` may add one for each action.
    touched_buttons_.reserve(count);
    touched_values_.reserve(count);
}

void StepBuilder::open() {
    StepData& step = data();
    step.start = step.end;
    step.events.clear();
    step.events_dropped = false;
    room_ = event_capacity_;

    for (const Index action : touched_buttons_) {
        ButtonData& button = step.buttons[action];
        button.presses = button.releases = button.cancels = 0;
        button.progress = 0;
        tracks_[action].touched = false;
    }
    touched_buttons_.clear();

    std::size_t still_moving = 0;
    for (const Index action : touched_values_) {
        Track& track = tracks_[action];
        ValueData& value = step.values[action];
        track.area = track.travel = {};
        track.touched = false;
        if (is_distance(track.type)) {
            value.value = {};
            track.touched = track.level != Vec2{};
            if (track.touched) touched_values_[still_moving++] = action;
        } else if (track.type != ActionType::position) {
            value.mean = value.value;
        }
    }
    touched_values_.resize(still_moving);
}

void StepBuilder::restart(Time time) {
    StepData& step = data();
    step.start = time;
    for (ActionEvent& event : step.events) event.time = time;
    for (const Index action : touched_buttons_) {
        step.buttons[action].pressed_at = std::min(step.buttons[action].pressed_at, time);
    }
    for (const Index action : touched_values_) {
        tracks_[action].area = {};
        tracks_[action].since = time;
    }
}

void StepBuilder::finish(const StepTiming& timing) {
    StepData& step = data();
    step.end = timing.end;
    step.number = timing.number;
    step.skipped = timing.skipped;
    step.seconds = timing.seconds;
    step.resumed = timing.resumed;

    room_ = tracks_.size();
    for (const Index action : touched_values_) finish_value(action);
    if (!step.events_dropped) return;
    for (const Index action : touched_buttons_) {
        const Vec2 state{held(action) ? 1.0F : 0.0F, 0};
        const ActionEventType type = held(action) ? ActionEventType::pressed : ActionEventType::cancelled;
        if (tracks_[action].listed != state)
            list({step.end, {action}, type, step.buttons[action].pointer.window}, state);
    }
}

void StepBuilder::finish_value(Index action) {
    StepData& step = data();
    Track& track = tracks_[action];
    ValueData& result = step.values[action];
    settle(track, step.end, track.level);

    if (is_distance(track.type)) {
        result.value = {narrow(track.travel.x + (track.area.x / 1e9)), narrow(track.travel.y + (track.area.y / 1e9))};
        if (result.value != Vec2{}) list({step.end, {action}, ActionEventType::moved, result.value}, {});
        return;
    }
    if (track.type != ActionType::position) {
        result.value = result.mean = track.level;
        if (step.end > step.start) {
            const auto nanoseconds = static_cast<double>((step.end - step.start).count());
            result.mean = {static_cast<float>(track.area.x / nanoseconds) + 0.0F,
                           static_cast<float>(track.area.y / nanoseconds) + 0.0F};
            if (track.type == ActionType::vector) result.mean = clamp_length(result.mean);
        }
    }
    if (track.listed != result.value) list({step.end, {action}, ActionEventType::changed, result.value}, result.value);
}

void StepBuilder::raise_progress(Index action, float progress) {
    ButtonData& button = touch_button(action);
    button.progress = std::max(button.progress, progress);
}

void StepBuilder::glide_to(Index action, Time time, Vec2 level) {
    Track& track = touch_value(action);
    settle(track, time, (track.level + level) * 0.5F);
    track.level = level;
}

void StepBuilder::add_travel(Index action, double x, double y) {
    Track& track = touch_value(action);
    track.travel.x += x;
    track.travel.y += y;
}

void StepBuilder::set_pointer(Index action, Pointer pointer) {
    touch_value(action);
    data().values[action] = {pointer.window, pointer.unit};
}

}  // namespace tiller::detail
