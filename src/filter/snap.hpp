#pragma once

#include "tiller/filter.hpp"
#include "tiller/shape/snap.hpp"

namespace tiller::detail {

/// Turns to the nearest of 4 or 8 directions.
struct SnapFilter : Filter {
    static bool wanted(const Binding& binding) { return binding.snap != 0; }

    static Vec2 apply(Vec2 value, Shaping& shaping) { return snap_direction(value, shaping.binding.snap); }
};

}  // namespace tiller::detail
