#include "replay/handover.hpp"

#include <algorithm>

#include "step/step_writing.hpp"
#include "tiller/handover.hpp"

namespace tiller {
namespace detail {
namespace {

auto first_event(std::vector<ActionEvent>& events, ActionId action) {
    return std::find_if(events.begin(), events.end(), [&](const ActionEvent& event) { return event.action == action; });
}

void put_first(StepData& step, ActionId action, ActionEventType type, Vec2 value) {
    step.events.insert(step.events.begin(), {step.start, action, type, value});
}

// The game never saw this hold begin, so it must not see it go on, or end.
void hide_hold(StepData& step, ActionId action, ButtonData& button) {
    if (button.releases + button.cancels == 0) {
        button.held = false;
        button.progress = 0;
        return;
    }
    const auto end = first_event(step.events, action);
    const bool listed = end != step.events.end() && end->type != ActionEventType::pressed;
    const bool cancelled = button.releases == 0 || (listed && end->type == ActionEventType::cancelled);
    --(cancelled ? button.cancels : button.releases);
    if (listed) step.events.erase(end);
}

void hand_over_button(StepData& step, ActionId action, ButtonData button, SharedHolds shared) {
    const ButtonData before = step.buttons[action.index];
    const bool goes_on = before.held && held_at_start(button) && shared == SharedHolds::go_on;
    if (!goes_on && held_at_start(button)) hide_hold(step, action, button);
    if (!goes_on && before.held) {
        ++button.cancels;
        put_first(step, action, ActionEventType::cancelled, before.pointer.window);
    }
    if (button.presses == 0) {
        // The latest press is the latest that the game saw, so that a `PressBuffer` finds no other.
        button.pressed_at = before.pressed_at;
        button.pointer = before.pointer;
        button.last_press_cancelled = before.last_press_cancelled || button.cancels != 0;
    }
    step.buttons[action.index] = button;
}

}  // namespace

void hand_over(StepData& step, const StepData& source, std::span<const ActionType> types, SharedHolds shared) {
    set_timing(step, timing_of(source));
    step.events = source.events;
    step.skipped = source.skipped;
    step.resumed = source.resumed;
    step.events_dropped = source.events_dropped;
    prepare(step, std::max(step.values.size(), source.values.size()), 0);  // Reloading a profile can add actions.

    for (std::size_t index = 0; index < step.values.size(); ++index) {
        const ActionId action = action_at(index);
        hand_over_button(step, action, source.button(index), shared);
        const ValueData& value = source.value(index);
        const bool level_moved =
            index < types.size() && !is_distance(types[index]) && is_change(step.values[index], value);
        if (level_moved && first_event(step.events, action) == step.events.end()) {
            put_first(step, action, ActionEventType::changed, value.value);
        }
        step.values[index] = value;
    }
}

}  // namespace detail

Handover::Handover(const Input& input) : types_(detail::action_types(input)) {
    detail::prepare(detail::StepAccess::data(step_), types_.size(), detail::usual_events(types_.size()));
}

const Step& Handover::pass(const Step& source) {
    detail::StepData& step = detail::StepAccess::data(step_);
    if (started_) {
        detail::hand_over(step, detail::StepAccess::data(source), types_, detail::SharedHolds::go_on);
    } else {
        step = detail::StepAccess::data(source);
        detail::prepare(step, std::max(step.values.size(), types_.size()), 0);
        started_ = true;
    }
    return step_;
}

}  // namespace tiller
