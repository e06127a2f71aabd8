#pragma once

#include "tiller/filter.hpp"
#include "tiller/shape/flick.hpp"

namespace tiller::detail {

/// Turns the view to the bearing of a stick, and then with it. The stick has no level of its own.
struct FlickFilter : Filter {
    static constexpr FilterStage stage = FilterStage::control;
    static bool wanted(const Binding& binding) { return binding.flick; }

    Vec2 apply(Vec2 stick, Shaping& shaping) {
        if (shaping.cause == Shaping::Cause::reset) state = flick_from(stick);
        shaping.travel.x += flick_turn(state, stick, shaping.now, from_milliseconds(shaping.binding.flick_ms));
        if (flick_turning(state)) shaping.keep_moving();
        return {};
    }

    FlickStick state{};
};

}  // namespace tiller::detail
