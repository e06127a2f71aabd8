#pragma once

#include "tiller/trigger.hpp"

namespace tiller::detail {

/// Pulses `ms` after a tap that no second press followed.
struct SingleTapTrigger : Trigger {
    static constexpr TriggerInfo info{.default_ms = 300, .uses_tap_ms = true, .uses_within = true, .is_tap = true};

    static void on_press(Press& press) { press.explain("waiting to be let go"); }

    static void on_release(Press& press) {
        if (press.is_second()) return press.explain("a second tap followed the first");
        if (press.strayed()) return press.explain("the pointer strayed");
        if (press.held_for() > from_milliseconds(press.binding().tap_ms))
            return press.explain("held too long for a tap");
        press.explain("one tap; a second has {ms} to follow");
        press.set_timer(press.now() + press.ms());
    }

    static void on_timer(Press& press) { press.pulse(); }
};

}  // namespace tiller::detail
