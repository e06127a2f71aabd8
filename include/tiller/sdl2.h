// The SDL2 adapter for C; link `tiller::c_sdl2`. tiller/tiller.h has the rules.
#pragma once

#include "tiller/tiller.h"

#ifdef __cplusplus
extern "C" {
#endif

union SDL_Event;

/// Feeds an input from SDL 2.26 or a later SDL2, on SDL's main thread, and opens and closes pads. The game keeps its
/// own window and loop:
///
///     for (SDL_Event event; SDL_PollEvent(&event);) tiller_sdl2_handle(platform, &event);
///     TillerStep frame = tiller_sdl2_frame(platform);
typedef struct TillerSdl2 {
    uint32_t id;
} TillerSdl2;

TillerSdl2 tiller_sdl2_create(TillerInput input);
/// Stops the motors. It may run before or after `SDL_Quit`.
void tiller_sdl2_destroy(TillerSdl2 adapter);

/// Give it every event, also those that a UI wants.
bool tiller_sdl2_handle(TillerSdl2 adapter, const union SDL_Event* event);
/// Ends a frame now, and gives what happened since the last one. It also writes rumble and lights.
TillerStep tiller_sdl2_frame(TillerSdl2 adapter);

/// Adds the pads of a `gamecontrollerdb.txt`. The error names each line that was left out; the others are added.
bool tiller_sdl2_load_mappings(TillerSdl2 adapter, const char* path);

#ifdef __cplusplus
}
#endif
