#pragma once

#include <memory>
#include <variant>

#include "tiller/device.hpp"
#include "tiller/handle.hpp"
#include "tiller/player.hpp"
#include "tiller/profile.hpp"
#include "tiller/touch.hpp"

namespace tiller {

// What an adapter reports, besides `Event`, `Touch` and `KeyboardLayout`.

/// Observers are told this of `Input::connect`. Pushing one connects a device too, under a new handle.
struct Connect {
    DeviceHandle device = DeviceHandle::none;
    DeviceInfo info{};
};
struct Disconnect {
    DeviceHandle device = DeviceHandle::none;
};
struct Focus {
    bool focused = true;
};
/// The pointer is hidden and held, so that the mouse only moves: SDL's relative mode, or GLFW's disabled cursor.
struct PointerLock {
    bool locked = true;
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
    DeviceHandle device = DeviceHandle::none;
    Player player{};
    bool shared = false;
};
struct Leave {
    Player player{};
};
struct Calibrate {
    DeviceHandle device = DeviceHandle::none;
    Calibration calibration{};
};
struct UseProfile {
    std::shared_ptr<const Profile> profile{};
    Player player = every_player;
};

/// Everything besides an `Event` that decides what the steps are. A trace is a list of both.
using Change = std::variant<Connect, Disconnect, Focus, PointerLock, Resize, Touch, KeyboardLayout, PushContext,
                            PopContext, SetToggle, CaptureForUi, Enable, Mute, AllowBackground, AllowJoining, Assign,
                            Leave, Calibrate, UseProfile>;

}  // namespace tiller
