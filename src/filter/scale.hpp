#pragma once

#include "tiller/detail/action_types.hpp"
#include "tiller/filter.hpp"
#include "tiller/shape/math.hpp"

namespace tiller::detail {

/// Applies `invert` and `scale`.
struct ScaleFilter : Filter {
    static bool wanted(const Binding& binding) { return binding.invert != Invert::none || binding.scale != Vec2{1, 1}; }

    static Vec2 apply(Vec2 value, Shaping& shaping) {
        value = value * shaping.factor;
        return is_deflection(shaping.action_type) ? clamp_length(value) : value;
    }
};

}  // namespace tiller::detail
