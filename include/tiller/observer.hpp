#pragma once

#include <optional>

#include "tiller/change.hpp"
#include "tiller/event.hpp"
#include "tiller/handle.hpp"
#include "tiller/time.hpp"

namespace tiller {

/// What a UI asks of the platform's text input, which opens a phone's keyboard and lets an IME take the keys.
struct TextInput {
    bool on = false;  ///< A text field has the focus.
    Vec2 corner{};  ///< The field's top left in window coordinates, for an IME's list and a phone's keyboard to avoid.
    Vec2 size{};    ///< Zero if it is not known.

    friend constexpr bool operator==(const TextInput&, const TextInput&) = default;
};

/// Watches what enters an `Input`, for a UI that is fed from Tiller's events.
/// It must not change that `Input` from inside these calls.
class Observer {
public:
    Observer() = default;
    Observer(const Observer&) = delete;
    Observer& operator=(const Observer&) = delete;
    virtual ~Observer() = default;

    /// An event that changed something, clamped to its range but not calibrated, also while muted or captured.
    /// A cross arrives as its buttons, a stick whole once both its axes are known, and a sensor's `seconds` is filled
    /// in.
    virtual void on_event(const Event& /*event*/) {}

    /// What else the adapter reported.
    virtual void on_change(Time /*time*/, const Change& /*change*/) {}

    /// The game pushed or popped a context. From a fixed step, `time` is that step's end, so it may lie in the past.
    virtual void on_context(Time /*time*/, ContextId /*context*/, bool /*pushed*/) {}

    /// Some player has a new profile, as after a rebind.
    virtual void on_profile() {}

    /// A frame ends. What came since the last one stamped `now` or later counts as happening 1 ns before `now`,
    /// or at `now` if the frame has no length.
    virtual void on_frame(Time /*now*/) {}

    /// Asked before a mouse button or a finger goes down: whether the press is the UI's. `Input` then gives the mouse
    /// to the UI, or takes it back, ahead of that press. No answer leaves it where `Input::capture_for_ui` put it.
    [[nodiscard]] virtual std::optional<bool> wants_press(Vec2 /*window_position*/) { return std::nullopt; }

    /// Asked in each frame and for each character: whether this UI has a text field with the focus. An adapter switches
    /// the platform's text input when the answer changes. While no observer answers, that is left to the game.
    [[nodiscard]] virtual std::optional<TextInput> wants_text() { return std::nullopt; }

    /// A typed character, never a control character, in its order among the keys and also while muted. It comes only
    /// while `wants_text` says `on`. It affects no action, and traces do not record it.
    virtual void on_text(char32_t /*character*/) {}
};

}  // namespace tiller
