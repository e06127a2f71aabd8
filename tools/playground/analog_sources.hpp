#pragma once

#include <string>
#include <vector>

#include "tiller/input.hpp"

namespace playground {

/// A stick, trigger or axis that is bound to an action, and the dead zone that it goes through on the way.
struct AnalogSource {
    std::string name{};
    tiller::Control control{};
    tiller::ContextId context{};
    tiller::Deadzone zone{};
    tiller::Vec2 scale{};
    bool planar = false;     ///< A whole stick. Anything else uses `x` alone.
    bool negative = false;   ///< It is bound to the left or lower half of an axis.
    bool one_way = false;    ///< A trigger, or one direction of a stick.
    bool draggable = false;  ///< A made-up pad can report it.

    /// Where it is, on whichever of the player's devices has it furthest from rest.
    [[nodiscard]] tiller::Vec2 raw(const tiller::Input& input, tiller::Player player) const;
    [[nodiscard]] tiller::Vec2 through_zone(tiller::Vec2 level) const;
    /// What a pad reports when this is at `level`, as `raw` would give it.
    [[nodiscard]] tiller::Event report(tiller::Time time, tiller::DeviceHandle pad, tiller::Vec2 level) const;
};

[[nodiscard]] std::vector<AnalogSource> analog_sources(const tiller::Input& input, tiller::Player player,
                                                       const std::string& action);

}  // namespace playground
