#pragma once

#include <cstdint>
#include <vector>

#include "tiller/handle.hpp"

namespace tiller::detail {

/// All that a step needs to know of an `Input`'s actions.
struct ActionList {
    std::vector<ActionType> types{};
    std::uint32_t origin = 0;  ///< As in `ActionId`.
};

/// It says how far a control is pushed.
[[nodiscard]] constexpr bool is_deflection(ActionType type) {
    return type == ActionType::axis || type == ActionType::vector;
}

/// It says how far something travelled.
[[nodiscard]] constexpr bool is_distance(ActionType type) {
    return type == ActionType::amount || type == ActionType::motion;
}

[[nodiscard]] constexpr bool has_one_axis(ActionType type) {
    return type == ActionType::axis || type == ActionType::amount;
}

[[nodiscard]] constexpr bool has_two_axes(ActionType type) {
    return type == ActionType::vector || type == ActionType::motion;
}

}  // namespace tiller::detail
