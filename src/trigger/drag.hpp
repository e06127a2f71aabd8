#pragma once

#include "tiller/trigger.hpp"

namespace tiller::detail {

/// Goes down once the pointer has strayed beyond `within` with the control held.
struct DragTrigger : Trigger {
    static constexpr TriggerInfo info{.uses_within = true, .default_within = 8, .fires_on_timer = false};

    static void on_press(Press& press) { press.explain("waiting for the pointer to move"); }
    static void on_stray(Press& press) { press.raise(); }

    static void on_release(Press& press) {
        if (!press.fired()) press.explain("let go before the pointer moved");
    }
};

}  // namespace tiller::detail
