#pragma once

#include <optional>

#include "tiller/change.hpp"
#include "tiller/event.hpp"
#include "tiller/time.hpp"

namespace tiller {

/// Watches what enters an `Input`, for a UI that is fed from Tiller's events.
/// It must not change that `Input` from inside these calls.
class Observer {
public:
    Observer() = default;
    Observer(const Observer&) = delete;
    Observer& operator=(const Observer&) = delete;
    virtual ~Observer() = default;

    /// An event that changed something, clamped to its range but not calibrated, also while muted or captured.
    /// A cross arrives as its buttons, and a sensor's `seconds` is filled in.
    virtual void on_event(const Event& /*event*/) {}

    /// One that the game makes in a fixed step has that step's end as its time, which may be before the latest event's.
    virtual void on_change(Time /*time*/, const Change& /*change*/) {}

    /// A frame ends. What came since the last one stamped `now` or later counts as happening 1 ns before `now`,
    /// or at `now` if the frame has no length.
    virtual void on_frame(Time /*now*/) {}

    /// Asked before a mouse button or a finger goes down: whether the press is the UI's. `Input` then gives the mouse
    /// to the UI, or takes it back, ahead of that press. No answer leaves it where `Input::capture_for_ui` put it.
    [[nodiscard]] virtual std::optional<bool> wants_press(Vec2 /*window_position*/) { return std::nullopt; }
};

}  // namespace tiller
