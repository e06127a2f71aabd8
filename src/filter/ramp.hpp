#pragma once

#include "tiller/filter.hpp"
#include "tiller/shape/ramp.hpp"

namespace tiller::detail {

/// Eases keys in and out. A stick or a trigger in the same binding is already smooth.
struct RampFilter : Filter {
    static constexpr FilterStage stage = FilterStage::keys;
    static bool wanted(const Binding& binding) { return binding.ramp_ms > 0; }

    Vec2 apply(Vec2 keys, Shaping& shaping) { return {follow(x, keys.x, shaping), follow(y, keys.y, shaping)}; }

    static float follow(Ramp& ramp, float target, Shaping& shaping) {
        const Time full_travel = from_milliseconds(shaping.binding.ramp_ms);
        const bool at_once = shaping.cause == Shaping::Cause::reset;
        ramp = at_once ? Ramp{target, target} : ramp_towards(ramp, target, shaping.now, full_travel);
        shaping.keep_moving(ramp_end(ramp, full_travel));
        return ramp_value(ramp, shaping.now, full_travel);
    }

    Ramp x{};
    Ramp y{};
};

}  // namespace tiller::detail
