#pragma once

// From the values of an action's bindings to its own.

#include "evaluate/value_state.hpp"
#include "tiller/detail/inlining.hpp"

namespace tiller::detail {

/// The factor of `Input::set_scale`. One binding may have keys and a d-pad, and then goes by the one that pulls
/// hardest.
[[nodiscard]] TILLER_RARE float games_scale(const BindingState& binding);

[[nodiscard]] inline Vec2 scaled_value(const BindingState& binding) {
    return binding.action->scales.all_one() ? binding.value : binding.value * games_scale(binding);
}

/// Of an axis or a vector with any active binding.
[[nodiscard]] Vec2 mixed_level(const ActionState& action);

/// Of an axis or a vector. Never -0.
[[nodiscard]] TILLER_INLINE Vec2 combined_level(const ActionState& action) {
    const BindingState* first = action.first_active;
    if (first == nullptr) return {};
    return first->next_active == nullptr && first->is_bounded && !action.is_scaled ? first->value : mixed_level(action);
}

/// Of an amount, a motion or a position. Never -0.
[[nodiscard]] TILLER_INLINE Vec2 combined_speed(const ActionState& action) {
    Vec2 all;
    for (const BindingState* binding = action.first_active; binding != nullptr; binding = binding->next_active)
        all = all + (action.is_scaled ? scaled_value(*binding) * binding->gain : binding->value);
    return all;
}

}  // namespace tiller::detail
