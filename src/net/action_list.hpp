#pragma once

#include "tiller/detail/action_types.hpp"
#include "tiller/input.hpp"

namespace tiller::detail {

[[nodiscard]] inline ActionList actions_of(const Input& input) {
    ActionList actions;
    for (const Action& action : input.profile().actions) actions.types.push_back(action.type);
    return actions;
}

}  // namespace tiller::detail
