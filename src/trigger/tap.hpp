#pragma once

#include "tiller/trigger.hpp"

namespace tiller::detail {

/// Pulses when the control is let go within `ms`.
struct TapTrigger : Trigger {
    static constexpr TriggerInfo info{.default_ms = 200, .uses_within = true, .fires_on_timer = false, .is_tap = true};

    static void on_press(Press& press) { press.explain("waiting to be let go"); }

    static void on_release(Press& press) {
        if (press.strayed()) return press.explain("the pointer strayed");
        // Beside a hold and with no time of its own, every press is one or the other.
        const Time hold_fires = press.binding().ms ? never : press.long_press_at();
        const bool in_time = hold_fires != never ? press.now() < hold_fires : press.held_for() <= press.ms();
        in_time ? press.pulse() : press.explain("held too long for a tap");
    }
};

}  // namespace tiller::detail
