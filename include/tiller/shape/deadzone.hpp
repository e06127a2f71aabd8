#pragma once

#include <cstdint>

#include "tiller/shape/math.hpp"
#include "tiller/vec.hpp"

namespace tiller {

/// How the slack around a stick's centre is removed. A `scaled_` shape stretches `inner`..`outer` over 0..1, so that
/// its output has no jump. The others only cut, and ignore `outer`. docs/sticks.md has a picture of each.
enum class DeadzoneShape : std::uint8_t {
    none,            ///< Unchanged.
    axial,           ///< A component smaller than `inner` becomes 0.
    scaled_axial,    ///< Each component is rescaled on its own. For steering and menus.
    radial,          ///< Zero while the stick's length is below `inner`.
    scaled_radial,   ///< The length is rescaled and the direction kept. For moving and aiming.
    bow_tie,         ///< `radial`, and a component within a wedge around the other axis becomes 0.
    scaled_bow_tie,  ///< `scaled_radial`, with directions drawn smoothly towards the axes. For holding a straight line.
};

/// Valid when 0 <= inner < outer <= 1 and 0 <= slope < 1.
struct Deadzone {
    DeadzoneShape shape = DeadzoneShape::scaled_radial;
    float inner = 0.15F;  ///< The deflection at which output starts.
    float outer = 0.95F;  ///< The deflection at which a scaled shape reaches 1.
    float slope = 0.15F;  ///< Half the width of a bow tie's wedge at full deflection.

    friend constexpr bool operator==(const Deadzone&, const Deadzone&) = default;
};

namespace detail {

[[nodiscard]] static inline float rescale(float size, const Deadzone& zone) {
    if (size <= zone.inner) {
        return 0;
    }
    return size < zone.outer ? (size - zone.inner) / (zone.outer - zone.inner) : 1.0F;
}

[[nodiscard]] static inline float rescale_signed(float value, const Deadzone& zone) {
    return signed_like(rescale(std::fabs(value), zone), value);
}

[[nodiscard]] static inline float zero_below(float value, float least) {
    return std::fabs(value) < least ? 0.0F : value;
}

[[nodiscard]] static inline float shrink(float value, float by) {
    return std::fabs(value) > by ? signed_like(std::fabs(value) - by, value) : 0.0F;
}

[[nodiscard]] static inline Vec2 rescale_length(Vec2 stick, const Deadzone& zone) {
    return with_length(stick, rescale(length(stick), zone));
}

/// The shape alone, before the result is cut to a circle or a square.
[[nodiscard]] static inline Vec2 shape_stick(Vec2 stick, const Deadzone& zone) {
    const Vec2 other{std::fabs(stick.y), std::fabs(stick.x)};
    switch (zone.shape) {
        case DeadzoneShape::none: break;
        case DeadzoneShape::axial: return {zero_below(stick.x, zone.inner), zero_below(stick.y, zone.inner)};
        case DeadzoneShape::scaled_axial: return {rescale_signed(stick.x, zone), rescale_signed(stick.y, zone)};
        case DeadzoneShape::radial: return length(stick) < zone.inner ? Vec2{} : stick;
        case DeadzoneShape::scaled_radial: return rescale_length(stick, zone);
        case DeadzoneShape::bow_tie:
            if (length(stick) < zone.inner) {
                return {};
            }
            return {zero_below(stick.x, zone.slope * clamp(other.x, 0.0F, 1.0F)),
                    zero_below(stick.y, zone.slope * clamp(other.y, 0.0F, 1.0F))};
        case DeadzoneShape::scaled_bow_tie:
            return with_length({shrink(stick.x, zone.slope * other.x), shrink(stick.y, zone.slope * other.y)},
                               rescale(length(stick), zone));
    }
    return stick;
}

}  // namespace detail

/// A whole stick through a dead zone. The result's length is at most 1.
[[nodiscard]] static inline Vec2 apply_deadzone(Vec2 stick, const Deadzone& zone) {
    if (zone.shape == DeadzoneShape::scaled_radial) {  // the usual case, and already in range
        return detail::rescale_length(stick, zone);
    }
    return clamp_length(detail::shape_stick(stick, zone));
}

/// For using a stick's axes separately: the shape sees the whole stick, and then each component is cut to -1..1.
/// Full right is thus still 1 in the corner of a square gate.
[[nodiscard]] static inline Vec2 apply_deadzone_per_axis(Vec2 stick, const Deadzone& zone) {
    if (zone.shape == DeadzoneShape::scaled_axial) {  // the usual case, and already in range
        return {detail::rescale_signed(stick.x, zone), detail::rescale_signed(stick.y, zone)};
    }
    const Vec2 shaped = detail::shape_stick(stick, zone);
    return {detail::clamp(shaped.x, -1.0F, 1.0F), detail::clamp(shaped.y, -1.0F, 1.0F)};
}

/// A lone axis, such as a trigger or a wheel, through a dead zone. The result is -1..1.
[[nodiscard]] static inline float apply_deadzone(float axis, const Deadzone& zone) {
    switch (zone.shape) {
        case DeadzoneShape::scaled_axial:
        case DeadzoneShape::scaled_radial:
        case DeadzoneShape::scaled_bow_tie: return detail::rescale_signed(axis, zone);
        case DeadzoneShape::axial:
        case DeadzoneShape::radial:
        case DeadzoneShape::bow_tie: axis = detail::zero_below(axis, zone.inner); break;
        case DeadzoneShape::none: break;
    }
    return detail::clamp(axis, -1.0F, 1.0F);
}

}  // namespace tiller
