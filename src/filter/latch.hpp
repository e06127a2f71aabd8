#pragma once

#include "tiller/filter.hpp"

namespace tiller::detail {

/// A press of a direction's key latches it. Another press, or one of the opposite direction, ends that.
struct LatchFilter : Filter {
    static constexpr FilterStage stage = FilterStage::keys;
    static bool wanted(const Binding& binding) { return binding.toggle; }

    Vec2 apply(Vec2 keys, Shaping& shaping) {
        const auto follow = [](float latch, float was, float now) {
            return now == 0 || now == was ? latch : latch == 0 ? now : 0;
        };
        latched = {follow(latched.x, held.x, keys.x), follow(latched.y, held.y, keys.y)};
        held = keys;
        if (shaping.cause == Shaping::Cause::reset) latched = {};
        if (latched != Vec2{}) shaping.reason = "latched";
        return latched;
    }

    Vec2 held{};
    Vec2 latched{};
};

}  // namespace tiller::detail
