#pragma once

#include "tiller/detail/inlining.hpp"
#include "tiller/filter.hpp"
#include "tiller/shape/curve.hpp"

namespace tiller::detail {

/// Changes how the output grows with the deflection.
struct CurveFilter : Filter {
    static bool wanted(const Binding& binding) { return binding.curve != Curve{}; }

    TILLER_INLINE_CALLS static Vec2 apply(Vec2 value, Shaping& shaping) {
        const Curve& curve = shaping.binding.curve;
        return value.y == 0 ? Vec2{apply_curve(value.x, curve)} : apply_curve(value, curve);
    }
};

}  // namespace tiller::detail
