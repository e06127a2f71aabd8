#pragma once

#include "convert.hpp"
#include "tiller/ui/rect.hpp"
#include "tiller/ui/theme.hpp"

namespace tiller::detail::capi {

/// No place or size in window coordinates is beyond this.
inline constexpr double farthest = 1e6;

[[nodiscard]] inline bool is_place(TillerVec2 point) {
    return within(point.x, -farthest, farthest) && within(point.y, -farthest, farthest);
}

[[nodiscard]] inline ui::Rect checked_rect(Call& call, TillerRect rect) {
    call.require(is_place({rect.x, rect.y}) && within(rect.width, 0, farthest) && within(rect.height, 0, farthest),
                 "a rectangle lies within 1,000,000 of the origin, and its sides are 0 or more");
    return {rect.x, rect.y, rect.width, rect.height};
}

[[nodiscard]] inline Color to_color(TillerColor color) {
    return {color.r, color.g, color.b, color.a};
}

}  // namespace tiller::detail::capi
