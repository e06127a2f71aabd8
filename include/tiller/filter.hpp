#pragma once

// A filter is one step in shaping a stick's, a trigger's or some keys' value. Tiller's own are written against this
// header, and a game adds one in the same way:
//
//     struct Square : tiller::Filter {
//         tiller::Vec2 apply(tiller::Vec2 value, tiller::Shaping&) { return value * tiller::length(value); }
//     };
//     tiller::Input input{profile, {.filters = {tiller::filter<Square>("game.square")}}};

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <string_view>
#include <type_traits>

#include "tiller/binding.hpp"
#include "tiller/handle.hpp"
#include "tiller/time.hpp"

namespace tiller {

/// What a filter is told besides the value, and how it answers besides with one.
struct Shaping {
    /// Why the value is being worked out again.
    enum class Cause : std::uint8_t {
        input,  ///< A control changed.
        timer,  ///< The time that `wake_at` or `keep_moving` asked for has come.
        time,   ///< Only time has passed, as at the end of a step. The value must not jump.
        reset,  ///< The binding gained or lost its controls, so nothing should ease in or out.
    };

    const Binding& binding;
    ActionType action_type = ActionType::axis;
    Vec2 factor{1, 1};  ///< `invert` and `scale` together.
    Time now{};
    Cause cause = Cause::input;
    Vec2 unshaped{};  ///< The value before the first filter of this stage.

    Vec2 travel{};                 ///< Add to it to move an `amount` or a `motion` at once, by this times `factor`.
    const char* reason = nullptr;  ///< A literal that says what the filter is doing, for `Input::explain`.
    Time wake = never;

    /// Asks to be applied again at that time, though nothing happens. Ask anew in each call.
    void wake_at(Time time) { wake = (std::min)(wake, time); }

    /// For a value that changes smoothly: it is sampled each millisecond, on one grid, so that its sum over a step is
    /// the same at any frame rate.
    void keep_moving(Time until = never) {
        constexpr Time tick = std::chrono::milliseconds{1};
        if (now < until) wake_at((std::min)(until, now - (now % tick) + tick));
    }
};

/// What a filter is given. A binding's value goes through these in order.
enum class FilterStage : std::uint8_t {
    control,  ///< Each analog control, before its dead zone.
    keys,     ///< The direction that the binding's keys make, before its analog controls are added.
    value,    ///< All of them together, -1..1: after the curve and the snapping, and before `invert` and `scale`.
};

/// Derive from this, and add `Vec2 apply(Vec2 value, Shaping&)`. One dimension is in `x`. The struct's data is the
/// filter's memory: each binding has a copy for each player and reader, which starts afresh with a new profile
/// unless the binding is unchanged and away from rest. So that steps are the same at any frame rate, use nothing but
/// that and the arguments.
struct Filter {
    static constexpr FilterStage stage = FilterStage::value;
};

/// A filter as `InputOptions` takes it. Make it with `filter`.
struct FilterType {
    std::string_view name{};
    FilterStage stage = FilterStage::value;
    std::size_t state_size = 0;
    void (*create)(void* state) = nullptr;
    Vec2 (*apply)(void* state, Vec2 value, Shaping& shaping) = nullptr;
};

/// `name` must outlive the `Input`, as a literal does. A game's own starts with `game.`.
template <class T>
[[nodiscard]] constexpr FilterType filter(std::string_view name) {
    static_assert(
        std::is_base_of_v<Filter, T> && std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::uint64_t),
        "a filter derives from tiller::Filter, and is plain data");
    return {name, T::stage, std::is_empty_v<T> ? 0 : sizeof(T), [](void* state) { new (state) T{}; },
            [](void* state, Vec2 value, Shaping& shaping) { return static_cast<T*>(state)->apply(value, shaping); }};
}

}  // namespace tiller
