// A trigger and a filter of the game's own.
#pragma once

#include <algorithm>
#include <tiller/filter.hpp>
#include <tiller/shape/math.hpp>
#include <tiller/trigger.hpp>

/// Ignores presses for `ms` after one that counted.
struct Cooldown : tiller::Trigger {
    static constexpr tiller::TriggerInfo info{.default_ms = 1000, .fires_on_timer = false};

    void on_press(tiller::Press& press) {
        if (press.now() < ready_at) return press.explain("cooling down for {ms}");
        ready_at = press.now() + press.ms();
        press.raise();
    }

    tiller::Time ready_at{};
};

/// Closes in on the value, by about two thirds in each `ms`.
struct Smooth : tiller::Filter {
    tiller::Vec2 apply(tiller::Vec2 value, tiller::Shaping& shaping) {
        const double share =
            tiller::to_seconds(shaping.now - last) * 1000 / std::max(shaping.binding.ms.value_or(50), 1.0F);
        output = output + ((target - output) * static_cast<float>(std::min(share, 1.0)));
        target = value;
        last = shaping.now;
        if (shaping.cause == tiller::Shaping::Cause::reset || tiller::length(target - output) < 0.001F)
            return output = target;
        shaping.keep_moving();
        shaping.reason = "easing towards the control";
        return output;
    }

    tiller::Vec2 output{};
    tiller::Vec2 target{};
    tiller::Time last{};
};
