#pragma once

#include <imgui.h>

#include "tiller/device.hpp"

namespace tiller::imgui::detail {

/// ImGui names keys by what they type, so that Ctrl+Z undoes on any layout. `ImGuiKey_None` if it has no name.
[[nodiscard]] ImGuiKey imgui_key(Control key, const KeyboardLayout& layout);

/// ImGui confirms with its lower face button and goes back with the right one, so this takes a `menu_role`.
[[nodiscard]] ImGuiKey imgui_pad_button(Control button);

}  // namespace tiller::imgui::detail
