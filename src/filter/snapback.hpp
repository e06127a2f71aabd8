#pragma once

#include "tiller/filter.hpp"
#include "tiller/shape/snapback.hpp"

namespace tiller::detail {

/// Ignores the overshoot of a stick that is let go.
struct SnapbackFilter : Filter {
    static constexpr FilterStage stage = FilterStage::control;
    static bool wanted(const Binding& binding) { return binding.snapback; }

    Vec2 apply(Vec2 stick, Shaping& shaping) {
        if (shaping.cause == Shaping::Cause::reset) *this = {};
        if (shaping.cause != Shaping::Cause::time) output = filter_snapback(state, stick, shaping.now);
        shaping.wake_at(snapback_deadline(state));
        return output;
    }

    Snapback state{};
    Vec2 output{};
};

}  // namespace tiller::detail
