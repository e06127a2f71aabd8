#pragma once

#include <cmath>

#include "tiller/filter.hpp"
#include "tiller/shape/math.hpp"

namespace tiller::detail {

/// Moves one step in one direction at the press, after `ms`, and then each `every_ms`: a menu's cursor, a falling
/// block.
struct RepeatFilter : Filter {
    static bool wanted(const Binding& binding) { return binding.on == On::repeat; }

    Vec2 apply(Vec2 value, Shaping& shaping) {
        const Binding& binding = shaping.binding;
        if (const Vec2 next = choose(value, binding.threshold); next != direction) {
            direction = next;
            // As with a button, what was held when a menu opened waits for a fresh press.
            const bool pressed = next != Vec2{} && (shaping.cause != Shaping::Cause::reset || binding.resume);
            due = pressed ? shaping.now + from_milliseconds(binding.ms.value_or(binding.default_ms())) : never;
            if (pressed) shaping.travel = shaping.travel + direction;
        } else if (shaping.cause == Shaping::Cause::timer && shaping.now >= due) {
            due = shaping.now + from_milliseconds(binding.every_ms);
            shaping.travel = shaping.travel + direction;
        }
        last = value;
        if (direction != Vec2{} && due == never) shaping.reason = "waiting for a fresh press";
        shaping.wake_at(due);
        return {};
    }

    [[nodiscard]] Vec2 choose(Vec2 value, float threshold) const {
        constexpr float release_share = 0.75F;
        const Vec2 across{std::copysign(1.0F, value.x), 0};
        const Vec2 upwards{0, std::copysign(1.0F, value.y)};
        const auto along = [](Vec2 way, Vec2 it) { return (way.x * it.x) + (way.y * it.y); };

        if (along(direction, value) < threshold * release_share) {
            const Vec2 strongest = std::fabs(value.x) > std::fabs(value.y) ? across : upwards;
            return along(strongest, value) >= threshold ? strongest : Vec2{};
        }
        // A stick that wavers on a diagonal keeps its direction. A second key, which ties with the first, takes over.
        const Vec2 other = direction.x != 0 ? upwards : across;
        const bool second_key = along(other, value) == along(direction, value) && along(other, last) == 0;
        const bool stronger = along(other, value) * release_share > along(direction, value);
        return along(other, value) >= threshold && (second_key || stronger) ? other : direction;
    }

    Vec2 direction{};
    Vec2 last{};
    Time due = never;
};

}  // namespace tiller::detail
