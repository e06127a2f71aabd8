#pragma once

#include "tiller/trigger.hpp"

namespace tiller::detail {

/// Goes down once the control has been held for `ms`.
struct HoldTrigger : Trigger {
    static constexpr TriggerInfo info{.default_ms = 400, .uses_within = true, .is_long_press = true};

    static void on_press(Press& press) {
        press.explain("waiting to have been held for {ms}");
        press.set_timer(press.pressed_at() + press.ms());
    }

    static void on_timer(Press& press) { press.raise(); }

    static void on_stray(Press& press) {
        press.set_timer(never);
        if (!press.fired()) press.explain("the pointer strayed");
    }

    static void on_release(Press& press) {
        if (!press.fired() && !press.strayed()) press.explain("let go before {ms}");
    }

    static float progress(const Press& press) {
        if (press.fired()) return 1;
        const Time ms = press.ms();
        return press.strayed() || ms == Time{} ? 0 : static_cast<float>(to_seconds(press.held_for()) / to_seconds(ms));
    }
};

}  // namespace tiller::detail
