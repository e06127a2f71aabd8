// A list of shapes and text for any renderer to paint. tiller/tiller.h has the rules.
#pragma once

#include "tiller/c/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// One frame's drawing, to be painted in order and blended by alpha. All places and sizes are in window coordinates.
/// It belongs to no input.
typedef struct TillerDrawList {
    uint32_t id;
} TillerDrawList;

/// What a layout must know of the game's font and art.
typedef struct TillerDrawListDef {
    /// The width of one line that is `size` high, from the font's ascent to its descent. It has no default.
    float (*text_width)(const char* text, float size, void* user);
    /// Width over height of the game's picture for a glyph's id. With 0, the default, it is drawn from shapes.
    float (*image_aspect)(const char* id, void* user);
    void* user;
    /// Window coordinates to a CSS pixel, an Apple point or an Android dp: 0.1 to 100. Default: 1.
    float display_scale;
} TillerDrawListDef;

/// By its top left corner.
typedef struct TillerRect {
    float x, y, width, height;
} TillerRect;

typedef enum TillerDrawType TILLER_AS_INT {
    TILLER_DRAW_FILL,    ///< A polygon of `points`, which go round clockwise, in `color`. It may be concave.
    TILLER_DRAW_STROKE,  ///< A line through `points`, in `color`, `thickness` wide (1 for 0) and perhaps `closed`.
    TILLER_DRAW_TEXT,    ///< One line of `text` in `color`, from the corner of `rect`, whose height is its size.
    TILLER_DRAW_IMAGE,   ///< The game's picture whose id is `text`, stretched over `rect`.
    TILLER_DRAW_CLIP,    ///< What follows shows only inside `rect`. It replaces the clip before it.
    TILLER_DRAW_UNCLIP,  ///< What follows shows everywhere again.
} TillerDrawType;

typedef struct TillerDrawCommand {
    TillerDrawType type;
    TillerColor color;  ///< An image's is white, with its opacity.
    const TillerVec2* points;
    int point_count;
    float thickness;
    bool closed;  ///< The line goes on from the last point to the first.
    TillerRect rect;
    const char* text;
} TillerDrawCommand;

typedef struct TillerVertex {
    TillerVec2 position;
    TillerColor color;
} TillerVertex;

/// Triangles with smooth edges. Do not cull back faces.
typedef struct TillerMesh {
    const TillerVertex* vertices;
    int vertex_count;
    const int* indices;  ///< Three to a triangle.
    int index_count;
} TillerMesh;

TillerDrawList tiller_draw_list_create(const TillerDrawListDef* def);
void tiller_draw_list_destroy(TillerDrawList list);

/// Call it once a frame. The list keeps its memory.
bool tiller_draw_list_clear(TillerDrawList list);
/// A game may add its own.
bool tiller_draw_list_add(TillerDrawList list, const TillerDrawCommand* command);

int tiller_draw_list_count(TillerDrawList list);
/// Its points and text last until the list is cleared.
TillerDrawCommand tiller_draw_list_command(TillerDrawList list, int index);
/// A fill or a stroke, for a renderer that draws only triangles. `pixel` is the size of one in window coordinates, over
/// which an edge fades out. The mesh lasts until the next call for this list.
TillerMesh tiller_draw_list_mesh(TillerDrawList list, int index, float pixel);

#ifdef __cplusplus
}
#endif
