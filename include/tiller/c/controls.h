// One player's bindings, presets, tuning and prompts. tiller/tiller.h has the rules.
#pragma once

#include "tiller/c/players.h"

#ifdef __cplusplus
extern "C" {
#endif

/// What one player has changed. It has no UI. A change acts at once, so that it can be tried; `tiller_controls_apply`
/// saves it and `tiller_controls_cancel` takes it back.
typedef struct TillerControls {
    uint32_t id;
} TillerControls;

/// With neither a `path` nor callbacks, nothing is kept between runs.
typedef struct TillerControlsDef {
    int player;        ///< Default: 1.
    const char* path;  ///< The settings file. It need not exist yet.

    // In place of a `path`, for a game's own save system.

    /// Gives the text that is stored now, or null if there is none. Tiller copies it at once.
    const char* (*load)(void* user);
    /// Stores `text`, which lasts until it returns. Gives false if it could not.
    bool (*save)(const char* text, void* user);
    void* user;
} TillerControlsDef;

/// Lays the stored settings over the profile. If they cannot be loaded the defaults stay, and
/// `tiller_controls_problems` says why.
TillerControls tiller_controls_create(TillerInput input, const TillerControlsDef* def);
/// Also destroys its screen.
void tiller_controls_destroy(TillerControls controls);

/// Whether anything changed since the last apply.
bool tiller_controls_changed(TillerControls controls);
/// Saves. If that fails, the changes stay in force.
bool tiller_controls_apply(TillerControls controls);
/// Goes back to what was last applied or loaded.
bool tiller_controls_cancel(TillerControls controls);
/// Takes a new version of the profile, and keeps the player's changes. `path` and `text` are as in `TillerInputDef`.
bool tiller_controls_reload(TillerControls controls, const char* path, const char* text);
/// Why the latest load, apply or reload failed, a line for each cause. Empty once one has succeeded.
const char* tiller_controls_problems(TillerControls controls);
/// All of the player's changes, as the text of a settings file.
const char* tiller_controls_settings(TillerControls controls);
bool tiller_controls_set_settings(TillerControls controls, const char* text);

// Prompts.

/// One control as the player knows it.
typedef struct TillerGlyph {
    const char* id;      ///< Names a picture: "key.space", "pad.xbox.south".
    const char* text;    ///< "Space", "A".
    const char* joiner;  ///< What stands before it: "+" in a chord, "," in a sequence, otherwise nothing.
} TillerGlyph;

/// It has no text and no glyphs if the action has no binding on that device.
typedef struct TillerPrompt {
    const char* text;  ///< "Ctrl + S", "Hold Cross".
    const char* on;    ///< The binding's trigger, as in a profile: "press", "hold".
    const char* how;   ///< The word for that, to put beside the glyphs. Empty for a plain press.
    const TillerGlyph* glyphs;
    int glyph_count;
} TillerPrompt;

typedef struct TillerPrompts {
    const TillerPrompt* items;
    int count;
} TillerPrompts;

/// The action's first binding on the device in use, preferring the active contexts.
TillerPrompt tiller_controls_prompt(TillerControls controls, TillerAction action);
/// Cuts "Press {jump} to climb", or the dictionary's text of that key, into runs. One without glyphs is plain text.
/// Braces take an action, a side ("move.up") or a control ("pad.confirm").
TillerPrompts tiller_controls_prompt_runs(TillerControls controls, const char* text);
/// Lays a translation over the English words. `path` and `text` are as in `TillerInputDef`.
bool tiller_controls_load_dictionary(TillerControls controls, const char* path, const char* text);

// Bindings.

/// Which part of an action a control drives: all of it, or one direction or axis of a composite.
typedef enum TillerSide TILLER_AS_INT {
    TILLER_SIDE_WHOLE,
    TILLER_SIDE_UP,
    TILLER_SIDE_DOWN,
    TILLER_SIDE_LEFT,
    TILLER_SIDE_RIGHT,
    TILLER_SIDE_NEGATIVE,
    TILLER_SIDE_POSITIVE,
    TILLER_SIDE_X,
    TILLER_SIDE_Y,
} TillerSide;

/// A place for one control or chord: "the second key of Move up". Often `{.action = "jump"}` says enough.
typedef struct TillerSlot {
    const char* action;
    TillerSide side;
    int index;  ///< Among the controls of that side on that device. Beyond the last, it is a new one.
    /// "keyboard" (with the mouse), "pad", "joy", "touch" or a declared kind. Default: that of the control that is
    /// being bound or captured; otherwise, that of the device in use.
    const char* device;
    const char* context;  ///< Default: the first that lists the action.
} TillerSlot;

typedef struct TillerSlots {
    const TillerSlot* items;
    int count;
} TillerSlots;

/// What a menu shows of a slot.
typedef struct TillerSlotInfo {
    const char* label;    ///< "Jump", "Move left".
    const char* group;    ///< The heading that it stands under, or nothing.
    const char* control;  ///< What it holds, by its name in a profile, or nothing.
    TillerPrompt prompt;  ///< The same for the player.
    int control_count;    ///< How many slots of its side are filled.
    bool customised, locked, hidden;
} TillerSlotInfo;

/// What to do about the slots that already have a control.
typedef enum TillerResolution TILLER_AS_INT {
    TILLER_RESOLVE_REPLACE,    ///< They lose it.
    TILLER_RESOLVE_SWAP,       ///< They get the control that this slot had.
    TILLER_RESOLVE_KEEP_BOTH,  ///< They share it.
} TillerResolution;

/// A control that a slot wants and others have.
typedef struct TillerConflict {
    bool found;
    TillerSlot slot;
    const char* control;
    TillerSlots others;
    bool can_replace, can_swap, can_keep_both;
    const char* why;  ///< For the player: why one of those cannot be done.
} TillerConflict;

/// The rows of a menu for one kind of device: the first slot of each side of each action that is not hidden.
TillerSlots tiller_controls_slots(TillerControls controls, const char* device);
TillerSlotInfo tiller_controls_slot_info(TillerControls controls, const TillerSlot* slot);
/// Whether a control or chord can drive that slot: a key cannot be a whole `vector`, nor the wheel a hold.
bool tiller_controls_fits(TillerControls controls, const TillerSlot* slot, const char* control);
/// What binding it would run into.
TillerConflict tiller_controls_find_conflict(TillerControls controls, const TillerSlot* slot, const char* control);
/// Puts a control or chord, such as "key.ctrl + key.s", in a slot, which keeps its other options.
bool tiller_controls_bind(TillerControls controls, const TillerSlot* slot, const char* control,
                          TillerResolution resolution);
/// Refuses to take an essential action's last control on a device.
bool tiller_controls_unbind(TillerControls controls, const TillerSlot* slot);
/// Gives the action the game's bindings on the slot's device, and takes those controls back from other actions.
bool tiller_controls_reset(TillerControls controls, const TillerSlot* slot);
/// Drops the changes to the bindings, and all tuning and pad options.
bool tiller_controls_reset_all(TillerControls controls);

// Capture: "press a control for Jump".

typedef struct TillerCaptureInfo {
    TillerSlot slot;
    double time_left;
    const char* hint;     ///< What to ask of the player, to be followed by the slot's label: "Press a button for".
    const char* refusal;  ///< For the player: why the latest press was turned down. It outlasts the capture.
} TillerCaptureInfo;

/// Mutes this player and waits for a press, chord or movement, which it binds as that frame ends. Escape gives up, and
/// so does `timeout`, which for 0 is 5.
bool tiller_controls_capture(TillerControls controls, const TillerSlot* slot, double timeout);
bool tiller_controls_is_capturing(TillerControls controls);
TillerCaptureInfo tiller_controls_capture_info(TillerControls controls);
/// What the latest capture ran into. It waits for one of the next two.
TillerConflict tiller_controls_conflict(TillerControls controls);
/// Ends the conflict. With a resolution that cannot be done, nothing is bound.
bool tiller_controls_resolve(TillerControls controls, TillerResolution resolution);
bool tiller_controls_cancel_capture(TillerControls controls);

// Presets.

typedef struct TillerPreset {
    const char* name;
    bool owned;  ///< It is the player's own, to rename or delete.
    bool in_use;
} TillerPreset;

typedef struct TillerPresets {
    const TillerPreset* items;
    int count;
} TillerPresets;

/// The empty name, for the profile's own bindings; then the game's presets; then the player's.
TillerPresets tiller_controls_presets(TillerControls controls);
bool tiller_controls_use_preset(TillerControls controls, const char* name);
/// Makes the bindings now in force the player's own preset, and uses it.
bool tiller_controls_copy_preset(TillerControls controls, const char* name);
bool tiller_controls_rename_preset(TillerControls controls, const char* name, const char* new_name);
bool tiller_controls_delete_preset(TillerControls controls, const char* name);

// Tuning.

/// One thing that a player can tune, of one action on one kind of device.
typedef struct TillerTuning {
    const char* action;
    const char* device;  ///< As in `TillerSlot`.
    const char* option;  ///< As in a settings file: "sensitivity", "invert_y", "deadzone".
    float value, min, max;
    bool is_switch;  ///< It is 0 or 1.
} TillerTuning;

typedef struct TillerTunings {
    const TillerTuning* items;
    int count;
} TillerTunings;

/// Which button `pad.confirm` is.
typedef enum TillerConfirm TILLER_AS_INT {
    TILLER_CONFIRM_AS_PROFILE,
    TILLER_CONFIRM_BY_FAMILY,  ///< East on Nintendo's pads, and south on the others.
    TILLER_CONFIRM_SOUTH,
    TILLER_CONFIRM_EAST,
} TillerConfirm;

TillerTunings tiller_controls_tunings(TillerControls controls);
/// Sets one of those, and leaves the others.
bool tiller_controls_tune(TillerControls controls, const char* action, const char* device, const char* option,
                          float value);
/// The player's own strength of rumble: 0..1, and 1 at first.
float tiller_controls_rumble_strength(TillerControls controls);
bool tiller_controls_set_rumble_strength(TillerControls controls, float strength);
TillerConfirm tiller_controls_confirm(TillerControls controls);
bool tiller_controls_set_confirm(TillerControls controls, TillerConfirm confirm);

#ifdef __cplusplus
}
#endif
