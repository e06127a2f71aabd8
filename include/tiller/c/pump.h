// Feeding an input from a platform that has no adapter. tiller/tiller.h has the rules.
#pragma once

#include "tiller/c/players.h"
#include "tiller/c/step.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Takes events as a live platform gives them, and feeds them to an input in order. Each `time` is on the pump's clock,
/// and is clamped to the frame in which it arrives. With 0, the event goes to the start of that frame.
typedef struct TillerPump {
    uint32_t id;
} TillerPump;

typedef struct TillerPumpDef {
    /// The present, 0 or more, on the clock that stamps the events. Default: a steady clock of Tiller's, and every
    /// `time` counts as 0.
    double (*clock)(void* user);
    void* user;
} TillerPumpDef;

/// A key, a button, a stick or one part of a stick, on any device of its kind.
typedef struct TillerControl {
    uint32_t id;
} TillerControl;

/// One report from one control.
typedef struct TillerEvent {
    TillerControl control;
    /// A button is 0 or 1, a trigger 0..1 and a stick -1..1. The mouse moves in counts and its wheel in notches, with
    /// up as +y. A gyro is in degrees a second. A single number goes in `x`, also for "pad.left_stick.y".
    float x, y, z;
    TillerDevice device;  ///< Default: the keyboard or the mouse, whichever has the control.
    float seconds;        ///< How long a sensor's sample lasted by its own clock. Default: since the one before.
    double time;
} TillerEvent;

typedef struct TillerDeviceDef {
    const char* kind;    ///< "pad", "joy", or one that the profile declares. Default: "pad".
    const char* name;    ///< For people.
    const char* id;      ///< The same each time it is plugged in, so that it gets its seat back.
    const char* serial;  ///< Tells identical pads apart.
    const char* port;    ///< Where it is plugged in, if that is the same from run to run.
    TillerPadFamily family;
    const TillerEvent* levels;  ///< Where its controls are now, which for its axes is where they rest.
    int level_count;
} TillerDeviceDef;

typedef enum TillerTouchPhase TILLER_AS_INT {
    TILLER_TOUCH_DOWN,
    TILLER_TOUCH_MOVE,
    TILLER_TOUCH_UP,
    TILLER_TOUCH_CANCEL,
} TillerTouchPhase;

/// What to write to a pad's motors.
typedef struct TillerMotorCommand {
    TillerDevice device;
    float low, high, left_trigger, right_trigger;  ///< 0..1.
    double lease;                                  ///< The pad should stop by itself after this, should the game hang.
} TillerMotorCommand;

typedef struct TillerMotorCommands {
    const TillerMotorCommand* items;
    int count;
} TillerMotorCommands;

/// What to show on a pad's lights.
typedef struct TillerLightCommand {
    TillerDevice device;
    int player;         ///< 0 if the pad has no seat.
    TillerColor color;  ///< With an alpha of 0, the platform's own for that player.
} TillerLightCommand;

typedef struct TillerLightCommands {
    const TillerLightCommand* items;
    int count;
} TillerLightCommands;

/// One that a device can report, by its name in a profile: "key.space", "pad.left_stick.x" or "pad.dpad.up", but not
/// "key.shift" or "pad.confirm", which stand for others.
TillerControl tiller_input_control(TillerInput input, const char* name);
/// A key by its USB usage, 4 to 231, which is also its scancode in SDL.
TillerControl tiller_usb_key(int usage);

TillerPump tiller_pump_create(TillerInput input, const TillerPumpDef* def);
void tiller_pump_destroy(TillerPump pump);

bool tiller_pump_push(TillerPump pump, const TillerEvent* event);
/// What the keyboard typed. Push it after the key that typed it.
bool tiller_pump_push_text(TillerPump pump, const char* text, double time);
/// `finger` is any number that stays the same while it is down. `position` is in window coordinates.
bool tiller_pump_push_touch(TillerPump pump, int64_t finger, TillerTouchPhase phase, TillerVec2 position, double time);
/// The mouse has left the window. Its next position brings it back.
bool tiller_pump_push_pointer_leave(TillerPump pump, double time);

/// Up to 32 devices at once.
TillerDevice tiller_pump_connect(TillerPump pump, const TillerDeviceDef* def);
bool tiller_pump_disconnect(TillerPump pump, TillerDevice device);
/// `level` is 0..1, or -1 if it is not known.
bool tiller_pump_set_battery(TillerPump pump, TillerDevice device, float level, bool charging);

/// In window coordinates. The controls screen and touch controls need it.
bool tiller_pump_set_window_size(TillerPump pump, float width, float height);
bool tiller_pump_set_focused(TillerPump pump, bool focused);
/// Whether the pointer is hidden and held, so that the mouse only moves.
bool tiller_pump_set_pointer_locked(TillerPump pump, bool locked);
/// What the first `count` keys type, 232 at most, by USB usage: a lower-case code point, or 0. It is US at first.
bool tiller_pump_set_layout(TillerPump pump, const uint32_t* characters, int count);

/// Ends a frame now, and gives what happened since the last one.
TillerStep tiller_pump_frame(TillerPump pump);

// What to do to the platform after each frame.

TillerMotorCommands tiller_pump_motor_commands(TillerPump pump);
TillerLightCommands tiller_pump_light_commands(TillerPump pump);
/// Whether this pad's gyro and accelerometer should run.
bool tiller_pump_needs_sensors(TillerPump pump, TillerDevice device);
/// Whether a text field of the controls screen has the focus.
bool tiller_pump_wants_text(TillerPump pump);

#ifdef __cplusplus
}
#endif
