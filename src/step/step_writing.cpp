#include "step/step_writing.hpp"

#include "tiller/input.hpp"

namespace tiller::detail {

StepSpan timing_of(const StepData& step) {
    return {step.number, step.start, step.end, step.seconds};
}

void set_timing(StepData& step, const StepSpan& timing) {
    step.number = timing.number;
    step.start = timing.start;
    step.end = timing.end;
    step.seconds = timing.seconds;
}

StepSpan fixed_timing(std::int64_t number, int rate) {
    const StepGrid grid{rate};
    return {number, grid.start_of(number), grid.start_of(number + 1), 1.0F / static_cast<float>(rate)};
}

std::vector<ActionType> action_types(const Input& input) {
    std::vector<ActionType> types;
    for (const Action& action : input.profile().actions) types.push_back(action.type);
    return types;
}

std::size_t usual_events(std::size_t actions) {
    return InputOptions{}.event_capacity + (4 * actions);
}

void prepare(StepData& step, std::size_t actions, std::size_t events) {
    step.buttons.resize(actions);
    step.values.resize(actions);
    step.events.reserve(events);
}

void carry_over(StepData& step, std::span<const ActionType> types) {
    for (std::size_t action = 0; action < types.size(); ++action) {
        ButtonData& button = step.buttons[action];
        button.presses = button.releases = button.cancels = 0;
        ValueData& value = step.values[action];
        if (is_deflection(types[action])) value.mean = value.value;
        if (is_distance(types[action])) value = {};
    }
    step.events.clear();
    step.skipped = 0;
    step.resumed = false;
    step.events_dropped = false;
}

void count_edge(ButtonData& button, ActionEventType type, Time time) {
    button.held = type == ActionEventType::pressed;
    button.last_press_cancelled = type == ActionEventType::cancelled;
    if (button.held) {
        ++button.presses;
        button.pressed_at = time;
    } else {
        ++(type == ActionEventType::released ? button.releases : button.cancels);
    }
}

void add_edge(StepData& step, ActionId action, ActionEventType type, const Pointer& pointer) {
    ButtonData& button = step.buttons[action.index];
    count_edge(button, type, step.start);
    if (button.held) button.pointer = pointer;
    step.events.push_back({step.start, action, type, pointer.window});
}

void set_level(StepData& step, ActionId action, const ValueData& level) {
    if (is_change(step.values[action.index], level)) {
        step.events.push_back({step.start, action, ActionEventType::changed, level.value});
    }
    step.values[action.index] = level;
}

void announce_distances(StepData& step, std::span<const ActionType> types) {
    for (std::size_t action = 0; action < types.size(); ++action) {
        const Vec2 distance = step.values[action].value;
        if (is_distance(types[action]) && distance != Vec2{}) {
            step.events.push_back({step.end, action_at(action), ActionEventType::moved, distance});
        }
    }
}

}  // namespace tiller::detail
