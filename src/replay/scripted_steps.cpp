#include "tiller/scripted_steps.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "step/step_writing.hpp"
#include "tiller/result.hpp"
#include "tiller/shape/math.hpp"

namespace tiller {
namespace {

using detail::StepAccess;

// A script that makes more edges than this in one step only costs an allocation.
constexpr std::size_t usual_edges = 256;

float limited(float value, float low, float high) {
    return std::isfinite(value) ? std::clamp(value, low, high) + 0.0F : 0.0F;
}

Vec2 limited(Vec2 value, float low, float high) {
    return {limited(value.x, low, high), limited(value.y, low, high)};
}

// Half of the range, so that the sum of two is finite.
constexpr float largest = std::numeric_limits<float>::max() / 2;

std::size_t checked(ActionId action, ActionType type, const std::vector<ActionType>& types) {
    if (action.index >= types.size() || types[action.index] != type) {
        detail::fail("take the handle from the Input that these ScriptedSteps were made from");
    }
    return action.index;
}

}  // namespace

ScriptedSteps::ScriptedSteps(const Input& input, int rate) : types_(detail::action_types(input)), rate_(rate) {
    detail::require_rate(rate);
    detail::prepare(wanted_, types_.size(), types_.size() + usual_edges);
    detail::prepare(StepAccess::data(step_), types_.size(), types_.size() + usual_edges);
}

void ScriptedSteps::edge(Button action, ActionEventType type) {
    const bool held = wanted_.buttons[checked(action, ActionType::button, types_)].held;
    if (held != (type == ActionEventType::pressed)) detail::add_edge(wanted_, action, type, pointer_);
}

void ScriptedSteps::set(Button action, bool down) {
    edge(action, down ? ActionEventType::pressed : ActionEventType::released);
}

void ScriptedSteps::tap(Button action) {
    set(action, false);
    set(action, true);
    set(action, false);
}

void ScriptedSteps::cancel(Button action) {
    edge(action, ActionEventType::cancelled);
}

void ScriptedSteps::set(Axis action, float value) {
    const Vec2 level{limited(value, -1, 1), 0};
    wanted_.values[checked(action, ActionType::axis, types_)] = {level, level};
}

void ScriptedSteps::set(Vector action, Vec2 value) {
    const Vec2 level = clamp_length(limited(value, -largest, largest));
    wanted_.values[checked(action, ActionType::vector, types_)] = {level, level};
}

void ScriptedSteps::set(Position action, Pointer value) {
    pointer_ = {limited(value.window, 0, largest), limited(value.unit, 0, 1), value.known, value.known && value.inside};
    wanted_.values[checked(action, ActionType::position, types_)] = detail::ValueData::of(pointer_);
}

void ScriptedSteps::add(Amount action, float distance) {
    float& total = wanted_.values[checked(action, ActionType::amount, types_)].value.x;
    total = limited(total + limited(distance, -largest, largest), -largest, largest);
}

void ScriptedSteps::add(Motion action, Vec2 distance) {
    Vec2& total = wanted_.values[checked(action, ActionType::motion, types_)].value;
    total = limited(total + limited(distance, -largest, largest), -largest, largest);
}

void ScriptedSteps::rest() {
    for (std::size_t action = 0; action < types_.size(); ++action) {
        if (types_[action] == ActionType::button) cancel(Button{detail::action_at(action)});
        if (types_[action] != ActionType::position) wanted_.values[action] = {};
    }
}

const Step& ScriptedSteps::next() {
    detail::set_timing(StepAccess::data(step_), detail::fixed_timing(number_, rate_));
    return finish();
}

const Step& ScriptedSteps::next(const Step& like) {
    detail::set_timing(StepAccess::data(step_), detail::timing_of(StepAccess::data(like)));
    return finish();
}

const Step& ScriptedSteps::finish() {
    detail::StepData& step = StepAccess::data(step_);
    detail::carry_over(step, types_);
    for (std::size_t action = 0; action < types_.size(); ++action) {
        if (detail::is_distance(types_[action])) {
            step.values[action] = wanted_.values[action];
        } else {
            detail::set_level(step, detail::action_at(action), wanted_.values[action]);
        }
    }
    for (const ActionEvent& edge : wanted_.events) {
        Pointer pointer = wanted_.buttons[edge.action.index].pointer;
        pointer.window = edge.value;
        detail::add_edge(step, edge.action, edge.type, pointer);
    }
    detail::announce_distances(step, types_);

    detail::carry_over(wanted_, types_);
    number_ = step.number + 1;
    return step_;
}

}  // namespace tiller
