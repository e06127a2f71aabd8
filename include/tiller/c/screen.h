// The controls screen, and what else Tiller draws. tiller/tiller.h has the rules.
#pragma once

#include "tiller/c/controls.h"
#include "tiller/c/draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A colour of four zeros is Tiller's own, and a null theme has all of those.
typedef struct TillerTheme {
    TillerColor backdrop, panel;
    TillerColor control;  ///< Buttons and other things that can be chosen.
    TillerColor outline, text, faint_text;
    TillerColor accent;  ///< The focus, and what is selected.
    TillerColor active;  ///< A control that is being pressed or moved.
    TillerColor warning;
    float text_scale;  ///< 0.5..2. Enlarges the screen's text and rows. Default: 1.
} TillerTheme;

/// A whole controls menu for one player: bindings, tuning, devices and presets. It reads the input by itself.
typedef struct TillerScreen {
    uint32_t id;
} TillerScreen;

typedef struct TillerScreenDef {
    TillerTheme theme;
} TillerScreenDef;

/// What the player did on the screen, for the game's sounds.
typedef enum TillerScreenEvent TILLER_AS_INT {
    TILLER_SCREEN_NONE,
    TILLER_SCREEN_MOVED,      ///< The focus went to another item or page.
    TILLER_SCREEN_ADJUSTED,   ///< A value changed, or a control was bound or cleared.
    TILLER_SCREEN_CONFIRMED,  ///< Something was chosen.
    TILLER_SCREEN_BACK,       ///< A dialog or a capture ended without an answer.
    TILLER_SCREEN_REFUSED,    ///< It could not be done; the screen says why.
    TILLER_SCREEN_APPLIED,    ///< The screen closed and the settings are saved.
    TILLER_SCREEN_CANCELLED,  ///< The screen closed without saving.
} TillerScreenEvent;

TillerScreen tiller_screen_create(TillerControls controls, const TillerScreenDef* def);
void tiller_screen_destroy(TillerScreen screen);

/// The game hears nothing of this player until they leave the screen. The other players play on.
bool tiller_screen_open(TillerScreen screen);
/// Leaves without asking. Changes that were not applied are cancelled.
bool tiller_screen_close(TillerScreen screen);
bool tiller_screen_is_open(TillerScreen screen);

/// Call it once after each frame; while the screen is closed it draws nothing. A null `area` is the whole window.
bool tiller_screen_draw(TillerScreen screen, TillerDrawList list, const TillerRect* area);
/// What happened in the latest draw.
TillerScreenEvent tiller_screen_event(TillerScreen screen);
/// What has the focus, as of the latest draw: "Jump, Space". Give it to a screen reader when it changes.
const char* tiller_screen_focused_text(TillerScreen screen);

/// Draws a line such as "Press {jump} to climb" with its glyphs, `size` high from the top left `corner`, and gives its
/// width. See `tiller_controls_prompt_runs`.
float tiller_controls_draw_text(TillerControls controls, TillerDrawList list, const char* text, TillerVec2 corner,
                                float size, const TillerTheme* theme);
/// Draws the profile's on-screen sticks and buttons, while the touch screen is the player's device in use.
bool tiller_controls_draw_touch(TillerControls controls, TillerDrawList list, const TillerTheme* theme);

#ifdef __cplusplus
}
#endif
