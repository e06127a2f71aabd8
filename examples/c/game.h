// All of the game's input, on any platform: move, look, jump, pause, rebinding and saving.
#pragma once

#include <stdio.h>
#include <string.h>
#include <tiller/tiller.h>

#include "hero.h"

typedef struct Game {
    TillerInput input;
    TillerControls controls;
    TillerScreen screen;
    TillerAction move, look, jump, pause;
    TillerFixedSteps physics;
    Hero hero;
    char spoken[256];
} Game;

static inline void print_error(const TillerError* error, void* user) {
    (void)user;
    fprintf(stderr, "%s: %s\n", error->function, error->message);
}

static inline bool game_start(Game* game) {
    *game = (Game){.hero = {.place = {640, 360}}};
    tiller_set_error_handler(print_error, NULL);
    game->input = tiller_input_create(&(TillerInputDef){.path = "controls.toml"});
    if (!tiller_input_is_valid(game->input)) return false;

    game->controls = tiller_controls_create(game->input, &(TillerControlsDef){.path = "my-controls.toml"});
    game->screen = tiller_screen_create(game->controls, NULL);
    game->move = tiller_input_action(game->input, "move");
    game->look = tiller_input_action(game->input, "look");
    game->jump = tiller_input_action(game->input, "jump");
    game->pause = tiller_input_action(game->input, "pause");
    game->physics = tiller_fixed_steps_create(game->input, &(TillerFixedStepsDef){.rate = 120});
    return tiller_last_error().code == TILLER_ERROR_NONE;
}

// Standard output stands in for a screen reader.
static inline void speak(Game* game, const char* text) {
    if (strncmp(text, game->spoken, sizeof game->spoken - 1) == 0) return;
    snprintf(game->spoken, sizeof game->spoken, "%s", text);
    printf("screen: %s\n", text);
    fflush(stdout);
}

static inline void game_update(Game* game, TillerStep frame, TillerDrawList list) {
    if (tiller_step_button(frame, game->pause).pressed) tiller_screen_open(game->screen);
    tiller_fixed_steps_set_paused(game->physics, tiller_screen_is_open(game->screen));

    hero_turn(&game->hero, tiller_step_motion(frame, game->look).x);
    for (TillerStep step; tiller_fixed_steps_next(game->physics, &step);) {
        if (tiller_step_button(step, game->jump).pressed) hero_jump(&game->hero);
        hero_walk(&game->hero, tiller_step_vector(step, game->move), tiller_step_seconds(step));
    }

    tiller_draw_list_clear(list);
    hero_draw(&game->hero, list);
    const char* hint = tiller_screen_is_open(game->screen) ? "" : "{jump} to jump, {pause} for the controls";
    tiller_controls_draw_text(game->controls, list, hint, (TillerVec2){24, 24}, 24, NULL);
    tiller_screen_draw(game->screen, list, NULL);
    speak(game, tiller_screen_focused_text(game->screen));
}
