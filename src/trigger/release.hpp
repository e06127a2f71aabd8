#pragma once

#include "tiller/trigger.hpp"

namespace tiller::detail {

/// Pulses when the control is let go.
struct ReleaseTrigger : Trigger {
    static constexpr TriggerInfo info{.fires_on_timer = false};

    static void on_press(Press& press) { press.explain("waiting to be let go"); }

    static void on_release(Press& press) {
        press.follow_pointer();
        press.pulse();
    }
};

}  // namespace tiller::detail
