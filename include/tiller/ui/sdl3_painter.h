// A painter on SDL 3's 2D renderer, for C; link `tiller::c_sdl3_painter`. tiller/tiller.h has the rules.
#pragma once

#include "tiller/tiller.h"

#ifdef __cplusplus
extern "C" {
#endif

struct SDL_Renderer;  // NOLINT(readability-identifier-naming): SDL's name.
struct SDL_Texture;   // NOLINT(readability-identifier-naming): SDL's name.

typedef struct TillerSdl3Painter {
    uint32_t id;
} TillerSdl3Painter;

/// `font_path` is a TrueType or OpenType file. Destroy the painter before the renderer.
TillerSdl3Painter tiller_sdl3_painter_create(struct SDL_Renderer* renderer, const char* font_path);
/// Also destroys its draw lists.
void tiller_sdl3_painter_destroy(TillerSdl3Painter painter);

/// A draw list that measures with this painter's font and pictures.
TillerDrawList tiller_sdl3_painter_create_list(TillerSdl3Painter painter);
/// The game's picture for a glyph's id, or null for none. The texture must last while it is set.
bool tiller_sdl3_painter_set_image(TillerSdl3Painter painter, const char* id, struct SDL_Texture* texture);
/// Paints over the whole of the renderer's target. Call it once a frame.
bool tiller_sdl3_painter_paint(TillerSdl3Painter painter, TillerDrawList list);

#ifdef __cplusplus
}
#endif
