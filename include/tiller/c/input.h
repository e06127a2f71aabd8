// An input, its actions and its contexts. tiller/tiller.h has the rules.
#pragma once

#include "tiller/c/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Turns timed events from devices into steps of named actions.
typedef struct TillerInput {
    uint32_t id;
} TillerInput;

/// An action of any type. It lasts as long as its input, also through a reload. It is null if `input.id` is 0.
typedef struct TillerAction {
    TillerInput input;
    uint32_t index;
} TillerAction;

typedef enum TillerActionType TILLER_AS_INT {
    TILLER_ACTION_NONE,      ///< After an error.
    TILLER_ACTION_BUTTON,    ///< Presses, releases and whether it is held.
    TILLER_ACTION_AXIS,      ///< -1..1.
    TILLER_ACTION_VECTOR,    ///< Two axes, of length 1 at most.
    TILLER_ACTION_AMOUNT,    ///< How far it travelled during the step.
    TILLER_ACTION_MOTION,    ///< The same in two dimensions.
    TILLER_ACTION_POSITION,  ///< Where the pointer is.
} TillerActionType;

typedef struct TillerInputDef {
    const char* path;    ///< The profile's TOML file. With `text`, only what errors call it.
    const char* text;    ///< The profile itself, if the game has read it.
    int event_capacity;  ///< How many events may wait for each player: 16 to 1,048,576. Default: 2048.
} TillerInputDef;

/// It needs a `path` or a `text`. Up to 4096 objects of all kinds may be alive at once.
TillerInput tiller_input_create(const TillerInputDef* def);
/// Also destroys its adapter or pump, its fixed steps, and its players' controls and screens.
void tiller_input_destroy(TillerInput input);
/// Whether it is alive. This is never an error.
bool tiller_input_is_valid(TillerInput input);

/// Look each one up once. The error gives the nearest name.
TillerAction tiller_input_action(TillerInput input, const char* name);
TillerActionType tiller_action_type(TillerAction action);
const char* tiller_action_name(TillerAction action);

/// "Why did that not fire?", as of the latest frame: a line for each control of the action.
const char* tiller_action_explain(TillerAction action, int player);

// Who gets a press. These apply at the end of the step or frame that is being read, and all but `has_context` take
// `TILLER_EVERY_PLAYER` too.

/// Puts a context on top of the stack. One that is already there moves to the top.
bool tiller_input_push_context(TillerInput input, const char* context, int player);
/// Takes a context out of the stack, wherever it is.
bool tiller_input_pop_context(TillerInput input, const char* context, int player);
bool tiller_input_has_context(TillerInput input, const char* context, int player);

/// Sets the latch of a button that `on = "toggle"` flips.
bool tiller_action_set_toggle(TillerAction action, bool on, int player);
/// For aim assist and zoom: multiplies what `source` gives an action that is no button. `source` is a kind of device,
/// such as "mouse" or "pad", or "pad.gyro", which "pad" leaves out. `factor` is 1 at first.
bool tiller_action_set_scale(TillerAction action, const char* source, float factor, int player);

/// Gives the keyboard, the mouse or the pads to a UI, as a context on top would. Call it every frame.
bool tiller_input_capture_for_ui(TillerInput input, bool keyboard, bool mouse, bool pad);
/// Lets pads and joysticks act while the window has no focus.
bool tiller_input_allow_background(TillerInput input, bool on);

#ifdef __cplusplus
}
#endif
