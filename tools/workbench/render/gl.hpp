#pragma once

#define GL_GLEXT_PROTOTYPES
#include <SDL3/SDL_opengl.h>  // IWYU pragma: export
