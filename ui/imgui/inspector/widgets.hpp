#pragma once

#include <imgui.h>

#include <string>

#include "tiller/vec.hpp"

namespace tiller::imgui::inspect {

/// How much of a row its name takes.
inline constexpr float name_share = 0.38F;
inline constexpr float figures_width = 3.1F;  ///< Beside a meter, in `em`.
inline constexpr float small_print = 0.88F;

/// A length in heights of the font, so that the inspector follows the game's scale.
[[nodiscard]] inline float em(float count) {
    return count * ImGui::GetFontSize();
}

/// Controls have one colour throughout and actions another, both from the game's style.
[[nodiscard]] inline ImU32 control_color() {
    return ImGui::GetColorU32(ImGuiCol_PlotHistogram);
}
[[nodiscard]] inline ImU32 action_color() {
    return ImGui::GetColorU32(ImGuiCol_CheckMark);
}

/// Wraps, and takes neither `%` nor `##` as anything but text.
void paragraph(const std::string& text, ImU32 color);

/// Puts the next item on the last one's line, if there is room for its `width`.
void follow(float width);

/// A word on a rounded ground.
void chip(const std::string& text, ImU32 color, bool follows);

/// A bar one line high, filled between `from` and `to`, which are 0..1.
void meter(float from, float to, float width, ImU32 color);

/// A number of `lowest`..1, as a meter and in figures.
void gauge(float level, float lowest, float width, ImU32 color);
void gauge(Vec2 levels, float width, ImU32 color);

/// Writes a row's name, moves on to its value, and gives the width that is left.
float begin_row(const std::string& name, ImU32 color);

}  // namespace tiller::imgui::inspect
