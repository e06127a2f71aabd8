#pragma once

struct GLFWwindow;

namespace conformance::glfw {

inline GLFWwindow* window = nullptr;

/// How often the callbacks that the game set before any adapter have been called, leaving out key repeat.
inline int key_calls = 0;
inline int joystick_calls = 0;

}  // namespace conformance::glfw
