// Text through FreeType, for C; link `tiller::c_font`. tiller/tiller.h has the rules.
#pragma once

#include "tiller/tiller.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A scalable font, for a painter whose renderer has no text. Each character is one glyph, from left to right.
typedef struct TillerFont {
    uint32_t id;
} TillerFont;

/// A line of text as coverage from 0 to 255, row by row from the top.
typedef struct TillerTextBitmap {
    int left, top;  ///< Pixels from the top left of the line's box to the bitmap's; letters may reach beyond that box.
    int width, height;
    const uint8_t* alpha;
} TillerTextBitmap;

/// From a TrueType or OpenType file.
TillerFont tiller_font_create(const char* path);
void tiller_font_destroy(TillerFont font);

/// `size` is from the font's ascent to its descent, 4096 at most.
float tiller_font_width(TillerFont font, const char* text, float size);
/// `size` is in pixels, and the line may be 65,536 wide. The bitmap lasts until the next call for this font.
TillerTextBitmap tiller_font_render(TillerFont font, const char* text, float size);

#ifdef __cplusplus
}
#endif
