// The GLFW adapter for C; link `tiller::c_glfw`. tiller/tiller.h has the rules.
#pragma once

#include "tiller/tiller.h"

#ifdef __cplusplus
extern "C" {
#endif

struct GLFWwindow;

/// Feeds an input from one window of GLFW 3.3 or later, on GLFW's main thread. The game keeps its own loop:
///
///     glfwPollEvents();
///     TillerStep frame = tiller_glfw_frame(platform);
///
/// Callbacks that were set before the adapter was made are still called. One that is set later must call the one it
/// replaces.
typedef struct TillerGlfw {
    uint32_t id;
} TillerGlfw;

TillerGlfw tiller_glfw_create(TillerInput input, struct GLFWwindow* window);
/// It may run before or after `glfwDestroyWindow` and `glfwTerminate`.
void tiller_glfw_destroy(TillerGlfw adapter);

/// Polls the pads, ends a frame now, and gives what happened since the last one. The window must still exist.
TillerStep tiller_glfw_frame(TillerGlfw adapter);

/// Adds the pads of a `gamecontrollerdb.txt`. The error names each line that was left out; the others are added.
bool tiller_glfw_load_mappings(TillerGlfw adapter, const char* path);

#ifdef __cplusplus
}
#endif
