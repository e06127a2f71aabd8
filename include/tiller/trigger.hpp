#pragma once

// A trigger decides when a button action goes down. Tiller's own are written against this header, and a game adds one
// in the same way:
//
//     struct Cooldown : tiller::Trigger {
//         tiller::Time ready_at{};
//         void on_press(tiller::Press& press) {
//             if (press.now() < ready_at) return press.explain("still cooling down");
//             ready_at = press.now() + press.ms();
//             press.raise();
//         }
//     };
//     tiller::Input input{profile, {.triggers = {tiller::trigger<Cooldown>("game.cooldown")}}};

#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>

#include "tiller/binding.hpp"
#include "tiller/time.hpp"

namespace tiller {

/// One press that has reached a binding: what a trigger can ask, and how it answers. Valid during the call.
class Press {
public:
    [[nodiscard]] virtual const Binding& binding() const = 0;
    /// The binding's `ms`, or the trigger's default.
    [[nodiscard]] virtual Time ms() const = 0;
    /// The exact time of what the trigger is hearing.
    [[nodiscard]] virtual Time now() const = 0;
    [[nodiscard]] virtual Time pressed_at() const = 0;
    /// Whether this press has raised, pulsed or toggled the action.
    [[nodiscard]] virtual bool fired() const = 0;
    /// Whether it came while the timer of an earlier press, already let go, was running. That timer has been stopped.
    [[nodiscard]] virtual bool is_second() const = 0;
    /// Whether the pointer has been further than the binding's `within` from where the press, or the first of two,
    /// began.
    [[nodiscard]] virtual bool strayed() const = 0;
    /// When a long press that is bound to the same control fires, or `never`.
    [[nodiscard]] virtual Time long_press_at() const = 0;

    /// Puts the action down until `lower`, or until the press ends.
    virtual void raise() = 0;
    virtual void lower() = 0;
    /// A press and a release at one instant.
    virtual void pulse() = 0;
    /// Flips the action's latch.
    virtual void toggle() = 0;
    /// From now on the action carries where the pointer is now, and not where it was at the press.
    virtual void follow_pointer() = 0;
    /// Each press has one timer. Letting go stops it, but `on_release` may set it again.
    virtual void set_timer(Time time) = 0;
    /// Why the action is not down, for `Input::explain`. The text must be a literal; `{ms}` stands for `ms()`.
    virtual void explain(const char* reason) = 0;

    [[nodiscard]] Time held_for() const { return now() - pressed_at(); }

protected:
    ~Press() = default;
};

/// What the rest of Tiller needs to know of a trigger.
struct TriggerInfo {
    float default_ms = 0;  ///< Above 0 if it reads `ms`, which a player can then tune.
    bool uses_every_ms = false;
    bool uses_tap_ms = false;
    bool uses_within = false;
    std::optional<float> default_within{};  ///< Without one there is no limit, but for a finger.
    bool fires_on_timer = true;             ///< It may change its action with no input. If not, the mouse costs less.
    bool is_tap = false;                    ///< A chord that uses the press as its modifier ends it.
    bool is_long_press = false;             ///< It fires once held for `ms`, so a tap beside it lasts until then.
};

/// Derive from this, and hide the members that you need. The struct's data is the trigger's memory: each binding has a
/// copy for each player and reader, which starts afresh with a new profile. So that steps are the same at any frame
/// rate, use nothing but that and the `Press`.
struct Trigger {
    static constexpr TriggerInfo info{};

    /// Presses on two devices, or on the left and the right Shift, can overlap.
    void on_press(Press& /*press*/) {}
    /// The player let go. If the press had raised the action, that is now released.
    void on_release(Press& /*press*/) {}
    /// The press ended in another way, as when a menu opens.
    void on_cancel(const Press& /*press*/) {}
    void on_timer(Press& /*press*/) {}
    /// `Press::strayed` has become true.
    void on_stray(Press& /*press*/) {}
    /// 0..1 at the end of each step while the control is held, for `ButtonState::progress`.
    [[nodiscard]] float progress(const Press& /*press*/) const { return 0; }
};

/// A trigger as `InputOptions` takes it. Make it with `trigger`.
struct TriggerType {
    enum class Signal : std::uint8_t { press, release, cancel, timer, stray };

    std::string_view name{};
    TriggerInfo info{};
    std::size_t state_size = 0;
    void (*create)(void* state) = nullptr;
    void (*hear)(void* state, Signal signal, Press& press) = nullptr;
    float (*progress)(const void* state, const Press& press) = nullptr;  ///< Null if it has none.
};

/// `name` must outlive the `Input`, as a literal does. A game's own starts with `game.`.
template <class T>
[[nodiscard]] constexpr TriggerType trigger(std::string_view name) {
    static_assert(
        std::is_base_of_v<Trigger, T> && std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::uint64_t),
        "a trigger derives from tiller::Trigger, and is plain data");
    TriggerType type{name, T::info, std::is_empty_v<T> ? 0 : sizeof(T)};
    type.create = [](void* state) { new (state) T{}; };
    type.hear = [](void* state, TriggerType::Signal signal, Press& press) {
        T& self = *static_cast<T*>(state);
        switch (signal) {
            case TriggerType::Signal::press: return self.on_press(press);
            case TriggerType::Signal::release: return self.on_release(press);
            case TriggerType::Signal::cancel: return self.on_cancel(std::as_const(press));
            case TriggerType::Signal::timer: return self.on_timer(press);
            case TriggerType::Signal::stray: return self.on_stray(press);
        }
    };
    if constexpr (!std::is_same_v<decltype(&T::progress), decltype(&Trigger::progress)>) {
        type.progress = [](const void* state, const Press& press) {
            return static_cast<const T*>(state)->progress(press);
        };
    }
    return type;
}

}  // namespace tiller
