#pragma once

#include "tiller/trigger.hpp"

namespace tiller::detail {

/// Down while the control is, and released and pressed again after `ms` and then each `every_ms`.
struct RepeatTrigger : Trigger {
    static constexpr TriggerInfo info{.default_ms = 400, .uses_every_ms = true};

    static void on_press(Press& press) {
        press.raise();
        press.set_timer(press.pressed_at() + press.ms());
    }

    static void on_timer(Press& press) {
        press.lower();
        press.raise();
        press.set_timer(press.now() + from_milliseconds(press.binding().every_ms));
    }
};

}  // namespace tiller::detail
