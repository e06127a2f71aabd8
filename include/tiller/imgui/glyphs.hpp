#pragma once

#include "tiller/imgui/theme.hpp"
#include "tiller/prompt.hpp"

namespace tiller::imgui {

/// Draws a prompt's glyphs from the top left `corner` and `height` pixels high. Gives their width.
float draw_glyphs(ImDrawList& list, ImVec2 corner, float height, const Prompt& prompt, const Theme& theme = {});

/// The same as an item of the current window, as high as a button.
void glyphs(const Prompt& prompt, const Theme& theme = {});

}  // namespace tiller::imgui
