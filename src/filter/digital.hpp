#pragma once

#include "tiller/filter.hpp"
#include "tiller/shape/snap.hpp"

namespace tiller::detail {

/// Makes any length above 0 into 1.
struct DigitalFilter : Filter {
    static bool wanted(const Binding& binding) { return binding.digital; }

    static Vec2 apply(Vec2 value, Shaping& /*shaping*/) { return make_digital(value); }
};

}  // namespace tiller::detail
