#pragma once

#include <cstdint>
#include <memory>
#include <variant>

#include "tiller/device.hpp"
#include "tiller/event.hpp"
#include "tiller/handle.hpp"
#include "tiller/player.hpp"
#include "tiller/profile.hpp"
#include "tiller/time.hpp"
#include "tiller/touch.hpp"

namespace tiller {

// What an adapter reports, besides `Event`, `Touch` and `KeyboardLayout`.

/// Observers are told this of `Input::connect`. Pushing one connects a device too, under a new handle.
struct Connect {
    DeviceId device = DeviceId::none;
    DeviceInfo info{};
};
struct Disconnect {
    DeviceId device = DeviceId::none;
};
struct Focus {
    bool focused = true;
};
struct Resize {
    Vec2 size{};  ///< In window coordinates.
};

// What a game does, each through the `Input` call of the same name.

struct PushContext {
    ContextId context{};
    Player player = every_player;
};
struct PopContext {
    ContextId context{};
    Player player = every_player;
};
struct SetToggle {
    Button action{};
    bool on = false;
    Player player{};
    ContextId context{};  ///< The context whose popping cancels it, if any.
};
struct CaptureForUi {
    bool keyboard = false;
    bool mouse = false;
    bool pad = false;

    friend constexpr bool operator==(CaptureForUi, CaptureForUi) = default;
};
struct Enable {
    DeviceKind kind = DeviceKind::pad;
    bool on = true;
};
struct Mute {
    bool on = false;
};
struct AllowBackground {
    bool on = false;
};
struct AllowJoining {
    bool on = true;
};
struct Assign {
    DeviceId device = DeviceId::none;
    Player player{};
    bool shared = false;
};
struct Leave {
    Player player{};
};
struct Calibrate {
    DeviceId device = DeviceId::none;
    Calibration calibration{};
};
struct UseProfile {
    std::shared_ptr<const Profile> profile{};
    Player player = every_player;
};

/// Everything besides an `Event` that decides what the steps are. A trace is a list of both.
using Change =
    std::variant<Connect, Disconnect, Focus, Resize, Touch, KeyboardLayout, PushContext, PopContext, SetToggle,
                 CaptureForUi, Enable, Mute, AllowBackground, AllowJoining, Assign, Leave, Calibrate, UseProfile>;

/// A stretch for which a fixed reader gave no steps.
struct Gap {
    int rate = 0;
    std::int64_t first = 0;  ///< The first step left out.
    std::int64_t next = 0;   ///< The step that it goes on with.
    bool paused = false;     ///< A pause rather than a stall. The reader then went on in the frame that ended `at`.
    Time at{};
};

/// Watches what enters an `Input`: for recorders, rebinding, and UIs that are fed from Tiller's events.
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

    /// With `backdated` it was made in a step: it belongs before the events from `time` on that were already seen.
    virtual void on_change(Time /*time*/, const Change& /*change*/, bool /*backdated*/) {}

    /// Asked before a mouse button or a finger goes down. A UI says true where it is drawn, and `Input` then
    /// captures the mouse for it ahead of that press.
    [[nodiscard]] virtual bool covers(Vec2 /*window_position*/) { return false; }

    virtual void on_gap(const Gap& /*gap*/) {}

    /// A frame ends. What came since the last one stamped `now` or later counts as happening 1 ns before `now`,
    /// or at `now` if the frame has no length.
    virtual void on_frame(Time /*now*/) {}
};

}  // namespace tiller
