#pragma once

#include "tiller/trigger.hpp"

namespace tiller::detail {

/// Flips the action's latch on each press.
struct ToggleTrigger : Trigger {
    static constexpr TriggerInfo info{.fires_on_timer = false};

    static void on_press(Press& press) { press.toggle(); }
};

}  // namespace tiller::detail
