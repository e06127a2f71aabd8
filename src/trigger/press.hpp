#pragma once

#include "tiller/trigger.hpp"

namespace tiller::detail {

/// Down while the control is.
struct PressTrigger : Trigger {
    static constexpr TriggerInfo info{.fires_on_timer = false};

    static void on_press(Press& press) { press.raise(); }
};

}  // namespace tiller::detail
