#pragma once

// The adapter draws nothing, and must build where there are no OpenGL headers.
#ifndef GLFW_INCLUDE_NONE
#define GLFW_INCLUDE_NONE
#endif
#include <GLFW/glfw3.h>

#if GLFW_VERSION_MAJOR == 3 && GLFW_VERSION_MINOR < 3
#error "tiller::glfw needs GLFW 3.3 or later"
#endif

#include <string_view>

namespace tiller::detail {

#ifdef __APPLE__
inline constexpr bool glfw_on_macos = true;
#else
inline constexpr bool glfw_on_macos = false;
#endif

inline bool glfw_on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    // GLFW 3.3 is built for one platform, which its version names.
    return std::string_view{glfwGetVersionString()}.find("Wayland") != std::string_view::npos;
#endif
}

}  // namespace tiller::detail
