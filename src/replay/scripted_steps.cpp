#include "tiller/scripted_steps.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "input/input_access.hpp"
#include "step/step_builder.hpp"
#include "step/step_grid.hpp"
#include "tiller/result.hpp"
#include "tiller/shape/math.hpp"

namespace tiller {
namespace {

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

}  // namespace

ScriptedSteps::ScriptedSteps(const Input& input, int rate)
    : builder_(detail::InputAccess::actions(input), usual_edges), rate_(rate), wanted_(builder_->action_count()) {
    detail::require_rate(rate);
    edges_.reserve(usual_edges);
}

template <class Handle>
ScriptedSteps::Wanted& ScriptedSteps::wanted(Handle action) {
    const std::uint32_t index = detail::checked_index(action, builder_->data().origin);
    if (index >= wanted_.size() || builder_->type(index) != Handle::type) {
        detail::fail("these ScriptedSteps have no such action: make them anew after a reload that adds one");
    }
    return wanted_[index];
}

void ScriptedSteps::edge(Button action, ActionEventType type) {
    const bool down = type == ActionEventType::pressed;
    if (std::exchange(wanted(action).held, down) != down) edges_.push_back({action, type, pointer_});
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
    wanted(action).value = {level, level};
}

void ScriptedSteps::set(Vector action, Vec2 value) {
    const Vec2 level = clamp_length(limited(value, -largest, largest));
    wanted(action).value = {level, level};
}

void ScriptedSteps::set(Position action, Pointer value) {
    pointer_ = {limited(value.window, 0, largest), limited(value.unit, 0, 1), value.known, value.known && value.inside};
    wanted(action).value = detail::ValueData::of(pointer_);
}

void ScriptedSteps::add(Amount action, float distance) {
    float& total = wanted(action).value.value.x;
    total = limited(total + limited(distance, -largest, largest), -largest, largest);
}

void ScriptedSteps::add(Motion action, Vec2 distance) {
    Vec2& total = wanted(action).value.value;
    total = limited(total + limited(distance, -largest, largest), -largest, largest);
}

void ScriptedSteps::rest() {
    for (std::uint32_t action = 0; action < wanted_.size(); ++action) {
        if (wanted_[action].held) cancel(Button{{action}});
        if (builder_->type(action) != ActionType::position) wanted_[action].value = {};
    }
}

const Step& ScriptedSteps::next() {
    return write(detail::StepGrid{rate_}.span_of(number_));
}

const Step& ScriptedSteps::next(const Step& like) {
    return write(detail::StepSpan{detail::StepAccess::data(like).span});  // A copy, as `like` may be the last step.
}

const Step& ScriptedSteps::write(const detail::StepSpan& span) {
    builder_->open(span);
    for (std::uint32_t action = 0; action < wanted_.size(); ++action) {
        if (detail::is_distance(builder_->type(action))) {
            builder_->add_travel(action, std::exchange(wanted_[action].value, {}).value);
        } else {
            builder_->set_result(action, wanted_[action].value);
        }
    }
    for (const Edge& edge : edges_) builder_->add_edge(edge.action.index, span.start, edge.type, edge.pointer);
    builder_->finish();
    edges_.clear();
    number_ = span.number + 1;
    return builder_->step();
}

}  // namespace tiller
