#include "action_view.hpp"

#include <algorithm>

#include "tiller/profile_fields.hpp"

namespace playground {

using tiller::ActionType;
using tiller::Vec2;

ActionView::ActionView(const tiller::PlayerControls& controls, const tiller::Action& action)
    : controls_(&controls), action_(action), id_(controls.input().find_action(action.name).value()) {
    find_sources();
}

void ActionView::find_sources() {
    sources_ = analog_sources(controls_->input(), controls_->player(), action_.name);
}

void ActionView::count(const tiller::Step& step) {
    if (action_.type == ActionType::amount || action_.type == ActionType::motion) travel_ = travel_ + value(step);
    if (action_.type != ActionType::button) return;
    const tiller::ButtonState button = step[tiller::Button{id_}];
    presses_ += button.presses();
    releases_ += button.releases();
    cancels_ += button.cancels();
}

val ActionView::describe() const {
    const auto describe_source = [](const AnalogSource& source) {
        return object({{"name", val{source.name}},
                       {"planar", val{source.planar}},
                       {"negative", val{source.negative}},
                       {"oneWay", val{source.one_way}},
                       {"draggable", val{source.draggable}}});
    };
    const std::string type{tiller::type_of<ActionType>().choices[static_cast<std::size_t>(action_.type)]};
    return object({{"name", val{action_.name}},
                   {"label", val{action_.label}},
                   {"type", val{type}},
                   {"sources", list(sources_, describe_source)}});
}

val ActionView::read(const tiller::Step& step) const {
    const tiller::Explanation first = controls_->input().explain(id_, controls_->player()).front();
    val state = object({{"sources", list(sources_, [&](const AnalogSource& source) { return read(source, step); })},
                        {"why", val{first.touched ? first.control + ": " + first.reason : std::string{}}},
                        {"prompt", val{controls_->prompt(id_).text}},
                        {"value", point(value(step))},
                        {"travel", point(travel_)}});
    if (action_.type != ActionType::button) return state;
    const tiller::ButtonState button = step[tiller::Button{id_}];
    state.set("held", button.held());
    state.set("pressed", button.pressed());
    state.set("cancelled", button.cancels() > 0);
    state.set("progress", button.progress());
    state.set("presses", presses_);
    state.set("releases", releases_);
    state.set("cancels", cancels_);
    return state;
}

Vec2 ActionView::value(const tiller::Step& step) const {
    switch (action_.type) {
        case ActionType::button: break;
        case ActionType::axis: return {step[tiller::Axis{id_}]};
        case ActionType::vector: return step[tiller::Vector{id_}];
        case ActionType::amount: return {step[tiller::Amount{id_}]};
        case ActionType::motion: return step[tiller::Motion{id_}];
        case ActionType::position: return step[tiller::Position{id_}].unit;
    }
    return {};
}

/// `share` puts a distance on a dial: it is what the game got, over what the stick would give at its rim. Being worked
/// back from the step, it leaves out nothing that shapes or blocks the stick.
val ActionView::read(const AnalogSource& source, const tiller::Step& step) const {
    constexpr float longest_counted = 0.25F;  // A frame counts a stick for no longer.
    const Vec2 at_rim = source.scale * std::min(step.seconds(), longest_counted);
    const Vec2 got = value(step);
    const Vec2 share{at_rim.x != 0 ? got.x / at_rim.x : 0, at_rim.y != 0 ? got.y / at_rim.y : 0};
    return object({{"raw", point(source.raw(controls_->input(), controls_->player()))},
                   {"share", point(share)},
                   {"active", val{controls_->input().has_context(source.context, controls_->player())}}});
}

}  // namespace playground
