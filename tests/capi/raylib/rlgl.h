// See raylib.h.
#pragma once

extern const int RL_TRIANGLES;

void rlBegin(int);
void rlColor4ub(unsigned char, unsigned char, unsigned char, unsigned char);
void rlVertex2f(float, float);
void rlEnd(void);
void rlDrawRenderBatchActive(void);
void rlDisableBackfaceCulling(void);
void rlEnableBackfaceCulling(void);
