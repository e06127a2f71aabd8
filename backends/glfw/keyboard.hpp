#pragma once

#include <optional>

#include "tiller/device.hpp"

namespace tiller::detail {

/// The control for a `GLFW_KEY_` number, if Tiller has one.
[[nodiscard]] std::optional<Control> glfw_key(int number, int scancode);

/// What the keys type now.
[[nodiscard]] KeyboardLayout glfw_layout();

}  // namespace tiller::detail
