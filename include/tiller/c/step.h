// Frames and fixed steps, and what actions did in them. tiller/tiller.h has the rules.
#pragma once

#include "tiller/c/input.h"

#ifdef __cplusplus
extern "C" {
#endif

/// What one player's actions did during a frame or a fixed step. It is stale from the next frame on, and a fixed step
/// also from the next `tiller_fixed_steps_next`. It is null if `reader` is 0.
typedef struct TillerStep {
    uint32_t reader;
    uint32_t serial;
    int32_t player;
} TillerStep;

/// Where the mouse or a finger is, clamped to the window.
typedef struct TillerPointer {
    TillerVec2 window;  ///< In window coordinates.
    TillerVec2 unit;    ///< The same as 0..1.
    bool known;         ///< It has been somewhere. Until then the coordinates mean nothing.
    bool inside;        ///< It is over the window.
} TillerPointer;

/// Over all steps, presses - releases - cancels = held.
typedef struct TillerButton {
    bool pressed;    ///< It went down at least once. A tap within one step is both `pressed` and `released`.
    bool released;   ///< The player let go at least once.
    bool cancelled;  ///< A hold ended for another reason: a context change, lost focus, an unplugged pad.
    bool held;       ///< It is down at the step's end.
    int presses, releases, cancels;
    float progress;         ///< 0..1: how near a `hold` binding is to firing.
    TillerPointer pointer;  ///< At the moment of the latest press.
} TillerButton;

typedef struct TillerStepInfo {
    double start, end;    ///< Since the input was made.
    int64_t number;       ///< Fixed step n begins at n / rate. Frames count from 0.
    int64_t skipped;      ///< Fixed steps that a stall skipped before this one, which carries their presses.
    bool resumed;         ///< It is the first after a pause.
    bool events_dropped;  ///< More happened than `tiller_step_events` holds. Counts and totals are still exact.
} TillerStepInfo;

typedef enum TillerActionEventType TILLER_AS_INT {
    TILLER_EVENT_PRESSED,
    TILLER_EVENT_RELEASED,
    TILLER_EVENT_CANCELLED,
    TILLER_EVENT_CHANGED,  ///< An `axis`, a `vector` or a `position` took a new value.
    TILLER_EVENT_MOVED,    ///< An `amount` or a `motion` travelled. There is one for the whole step, at its end.
} TillerActionEventType;

typedef struct TillerActionEvent {
    double time;
    TillerAction action;
    TillerActionEventType type;
    TillerVec2 value;  ///< The new value, or the distance. For a button, where the pointer was.
} TillerActionEvent;

typedef struct TillerActionEvents {
    const TillerActionEvent* items;
    int count;
} TillerActionEvents;

/// The step that the adapter or the pump gave last.
TillerStep tiller_input_last_frame(TillerInput input);

// One for each type of action. An action of another type is an error.

TillerButton tiller_step_button(TillerStep step, TillerAction action);
/// -1..1 at the step's end.
float tiller_step_axis(TillerStep step, TillerAction action);
/// Of length 1 at most, at the step's end.
TillerVec2 tiller_step_vector(TillerStep step, TillerAction action);
/// How far it travelled during the step. Do not multiply it by a frame time.
float tiller_step_amount(TillerStep step, TillerAction action);
TillerVec2 tiller_step_motion(TillerStep step, TillerAction action);
TillerPointer tiller_step_position(TillerStep step, TillerAction action);

/// The mean of a `vector`, or in `x` of an `axis`, over the step. It shows a move that began and ended inside it.
TillerVec2 tiller_step_mean(TillerStep step, TillerAction action);
/// How long a button has been down at the step's end; 0 if it is up.
double tiller_step_held_for(TillerStep step, TillerAction action);
/// All that happened, in order.
TillerActionEvents tiller_step_events(TillerStep step);

/// Its length. Exactly 1 / rate for every fixed step.
float tiller_step_seconds(TillerStep step);
TillerStepInfo tiller_step_info(TillerStep step);

/// Another player's side of the same step. Frames and fixed steps come as player 1's.
TillerStep tiller_step_player(TillerStep step, int player);
/// For a menu that any player can drive: the presses of all, and the strongest value. Read buttons, axes and vectors.
TillerStep tiller_step_anyone(TillerStep step);

/// Steps of one length, the same bit for bit at any frame rate. Read any one action from one reader.
typedef struct TillerFixedSteps {
    uint32_t id;
} TillerFixedSteps;

typedef struct TillerFixedStepsDef {
    int rate;         ///< Steps a second, up to 1,000,000. Default: 60.
    double catch_up;  ///< After a stall, steps come for this much time at most; `INFINITY` gives all. Default: 0.25.
    /// If it is left unread for this long while frames go by, it counts as paused. Default: 1, or `catch_up` if more.
    double patience;
} TillerFixedStepsDef;

/// They start now.
TillerFixedSteps tiller_fixed_steps_create(TillerInput input, const TillerFixedStepsDef* def);
void tiller_fixed_steps_destroy(TillerFixedSteps steps);

/// Gives the next step that has ended by the latest frame, or false once there is none:
///
///     for (TillerStep step; tiller_fixed_steps_next(physics, &step);) ...
///
/// A context change applies at the end of the step that it gave last, until it gives false or the next frame comes.
/// Leaving the loop early keeps the remaining steps for next time.
bool tiller_fixed_steps_next(TillerFixedSteps steps, TillerStep* step);

/// Pausing cancels what is held, stops rumble and ignores input. Afterwards sticks and held directions act at once,
/// and buttons wait for a fresh press. It may be called every frame.
bool tiller_fixed_steps_set_paused(TillerFixedSteps steps, bool paused);
/// Slow motion and hit-stop: 0 to 100, and 1 at first. Steps keep their length, and come less or more often.
bool tiller_fixed_steps_set_time_scale(TillerFixedSteps steps, float scale);
/// 0..1: how far the latest frame is into the next step. Draw that far between the last two states.
float tiller_fixed_steps_fraction(TillerFixedSteps steps);

#ifdef __cplusplus
}
#endif
