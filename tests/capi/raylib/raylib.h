// The few names of raylib that the example uses, so that it is compiled and tidied where raylib is not installed.
// Nothing is ever linked against this.
#pragma once

#include <stdbool.h>

typedef struct Vector2 {
    float x, y;
} Vector2;
typedef struct Color {
    unsigned char r, g, b, a;
} Color;
typedef struct Texture2D {
    unsigned id;
} Texture2D;
typedef struct Font {
    Texture2D texture;
} Font;

extern const Color BLACK;
extern const int KEY_NULL, LOG_WARNING, TEXTURE_FILTER_TRILINEAR;

void SetTraceLogLevel(int);
void InitWindow(int, int, const char*);
void SetExitKey(int);
void SetTargetFPS(int);
bool WindowShouldClose(void);
void CloseWindow(void);

bool IsCursorHidden(void);
void DisableCursor(void);
void EnableCursor(void);

void BeginDrawing(void);
void ClearBackground(Color);
void BeginScissorMode(int, int, int, int);
void EndScissorMode(void);
void EndDrawing(void);

Font LoadFontEx(const char*, int, const int*, int);
void GenTextureMipmaps(Texture2D*);
void SetTextureFilter(Texture2D, int);
Vector2 MeasureTextEx(Font, const char*, float, float);
void DrawTextEx(Font, const char*, Vector2, float, float, Color);
void UnloadFont(Font);
