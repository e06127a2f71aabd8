// The SDL3 adapter for C; link `tiller::c_sdl3`. tiller/tiller.h has the rules.
#pragma once

#include "tiller/tiller.h"

#ifdef __cplusplus
extern "C" {
#endif

union SDL_Event;

/// Feeds an input from SDL 3.2 or later, on SDL's main thread, and opens and closes pads. The game keeps its
/// own window and loop:
///
///     for (SDL_Event event; SDL_PollEvent(&event);) tiller_sdl3_handle(platform, &event);
///     TillerStep frame = tiller_sdl3_frame(platform);
typedef struct TillerSdl3 {
    uint32_t id;
} TillerSdl3;

TillerSdl3 tiller_sdl3_create(TillerInput input);
/// Stops the motors. It may run before or after `SDL_Quit`.
void tiller_sdl3_destroy(TillerSdl3 adapter);

/// Give it every event, also those that a UI wants.
bool tiller_sdl3_handle(TillerSdl3 adapter, const union SDL_Event* event);
/// Ends a frame now, and gives what happened since the last one. It also writes rumble and lights.
TillerStep tiller_sdl3_frame(TillerSdl3 adapter);

/// Adds the pads of a `gamecontrollerdb.txt`. The error names each line that was left out; the others are added.
bool tiller_sdl3_load_mappings(TillerSdl3 adapter, const char* path);

#ifdef __cplusplus
}
#endif
