#pragma once

#include "tiller/trigger.hpp"

namespace tiller::detail {

/// Goes down on a press within `ms` of the end of a tap.
struct DoubleTapTrigger : Trigger {
    static constexpr TriggerInfo info{
        .default_ms = 300, .uses_tap_ms = true, .uses_within = true, .fires_on_timer = false, .is_tap = true};

    static void on_press(Press& press) { press.is_second() ? press.raise() : press.explain("waiting to be let go"); }

    static void on_release(Press& press) {
        if (press.is_second()) return;
        if (press.strayed()) return press.explain("the pointer strayed");
        if (press.held_for() > from_milliseconds(press.binding().tap_ms))
            return press.explain("held too long for a tap");
        press.explain("one tap; a second has {ms} to follow");
        // A timer comes ahead of an event at the same time, and the limit is inclusive.
        press.set_timer(press.now() + press.ms() + Time{1});
    }

    static void on_timer(Press& press) { press.explain("one tap, and no second within {ms}"); }
};

}  // namespace tiller::detail
