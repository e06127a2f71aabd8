#include "replay/handover.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "input/input_access.hpp"
#include "tiller/handover.hpp"

namespace tiller {
namespace detail {
namespace {

auto first_event(std::vector<ActionEvent>& events, ActionId action) {
    return std::find_if(events.begin(), events.end(), [&](const ActionEvent& event) { return event.action == action; });
}

void put_first(StepData& step, ActionId action, ActionEventType type, Vec2 value) {
    step.events.insert(step.events.begin(), {step.span.start, action, type, value});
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

void hand_over(StepBuilder& builder, const StepData& source, SharedHolds holds) {
    StepData& step = builder.rewrite();
    step.span = source.span;
    step.events = source.events;
    step.skipped = source.skipped;
    step.resumed = source.resumed;
    step.events_dropped = source.events_dropped;
    step.buttons.resize(std::max(step.buttons.size(), source.buttons.size()));  // A reload can add actions.
    step.values.resize(step.buttons.size());

    for (std::uint32_t index = 0; index < step.values.size(); ++index) {
        const ActionId action{index};
        const ValueData before = std::exchange(step.values[index], source.value(index));
        if (holds == SharedHolds::first_step) {
            step.buttons[index] = source.button(index);
            continue;
        }
        hand_over_button(step, action, source.button(index), holds);
        const bool is_level = index < builder.action_count() && !is_distance(builder.type(index));
        if (is_level && is_change(before, step.values[index]) &&
            first_event(step.events, action) == step.events.end()) {
            put_first(step, action, ActionEventType::changed, step.values[index].value);
        }
    }
}

}  // namespace detail

Handover::Handover(const Input& input) : builder_(detail::InputAccess::actions(input), detail::usual_events(input)) {}

const Step& Handover::pass(const Step& source) {
    detail::hand_over(*builder_, detail::StepAccess::data(source, builder_->data().origin),
                      std::exchange(started_, true) ? detail::SharedHolds::go_on : detail::SharedHolds::first_step);
    return builder_->step();
}

}  // namespace tiller
