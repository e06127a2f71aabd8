#pragma once

#include <memory>
#include <variant>

#include "compile/tables.hpp"
#include "device/touch_tracker.hpp"
#include "log/source_scales.hpp"
#include "tiller/device.hpp"
#include "tiller/handle.hpp"
#include "tiller/player.hpp"
#include "tiller/time.hpp"
#include "tiller/ui_capture.hpp"

namespace tiller::detail {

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
struct SetScale {
    ActionId action{};
    ScaleSource source = 0;
    float factor = 1;
    Player player{};
};
struct Enable {
    DeviceKind kind = DeviceKind::pad;
    bool on = true;
};
struct EnableDevice {
    DeviceHandle device = DeviceHandle::none;
    bool on = true;
};
struct Mute {
    bool on = false;
    Player player = every_player;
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
struct PlaySolo {};
struct Calibrate {
    DeviceHandle device = DeviceHandle::none;
    Calibration calibration{};
};
struct UseProfile {
    std::shared_ptr<const Profile> profile{};
    Player player = every_player;
};

// What only a recording says, to set its scene.

struct SeatState {
    Player player{};
    bool lost = false;
    bool idle = false;  ///< The player has used nothing yet.
    DeviceHandle in_use = DeviceHandle::none;
    DeviceHandle in_hand = DeviceHandle::none;
    Time handled_at = -never;  ///< When `in_hand` was last used.
};
/// What the events of a scene cannot say of a button or an analog control.
struct ControlScene {
    DeviceHandle device = DeviceHandle::none;
    Control control{};
    Vec2 raw{};
    Vec2 rest{};
    Time since{};
    bool deflected = false;
    bool silent = false;
    bool held_over = false;
};
/// A device that is unplugged, and gets its seats back when it returns.
struct Reserve {
    DeviceInfo info{};
    std::uint16_t players = 0;
};
/// The durations of the samples that follow have been checked against the host's clock already.
struct TrustSensors {};

/// Which on-screen controls take a finger. That follows the contexts as the game had left them when the finger came,
/// which a replay cannot work out where they were changed in a fixed step, so a recording says it.
struct ActiveTouchControls {
    TouchControlSet controls{};
};

/// A call of the game's that decides what the steps are. A trace is a list of these, of events and of changes.
using Command = std::variant<PushContext, PopContext, SetToggle, SetScale, ActiveTouchControls, UiCapture, Enable, Mute,
                             AllowBackground, AllowJoining, Assign, Leave, Calibrate, UseProfile, EnableDevice,
                             PlaySolo, SeatState, ControlScene, Reserve, TrustSensors>;

/// Kinds of device whose input reaches no context.
struct Withheld {
    Kinds for_ui = 0;
    Kinds disabled = 0;
};

/// What is left of a command for the readers to do, each when it comes to that place in the log.
using ReaderCommand =
    std::variant<PushContext, PopContext, SetToggle, SetScale, Leave, Withheld, std::shared_ptr<const Tables>>;

}  // namespace tiller::detail
