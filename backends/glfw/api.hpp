#pragma once

// The adapter draws nothing, and must build where there are no OpenGL headers.
#ifndef GLFW_INCLUDE_NONE
#define GLFW_INCLUDE_NONE
#endif
#include <GLFW/glfw3.h>

#if GLFW_VERSION_MAJOR == 3 && GLFW_VERSION_MINOR < 3
#error "tiller::glfw needs GLFW 3.3 or later"
#endif
