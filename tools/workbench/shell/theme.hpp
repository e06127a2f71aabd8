#pragma once

#include <imgui.h>

#include "tiller/imgui/theme.hpp"

/// The workbench's look. Sizes are in ImGui's units at any `--scale`, so nothing need be multiplied.
namespace workbench::theme {

inline constexpr ImU32 backdrop = IM_COL32(13, 17, 24, 255);
inline constexpr ImU32 panel = IM_COL32(21, 27, 37, 255);
inline constexpr ImU32 well = IM_COL32(35, 44, 59, 255);  ///< Fields, buttons, and what lies behind a plot.
inline constexpr ImU32 line = IM_COL32(52, 64, 84, 255);
inline constexpr ImU32 text = IM_COL32(228, 234, 243, 255);
inline constexpr ImU32 faint = IM_COL32(140, 153, 173, 255);
inline constexpr ImU32 accent = IM_COL32(86, 180, 255, 255);
inline constexpr ImU32 good = IM_COL32(92, 214, 146, 255);
inline constexpr ImU32 warm = IM_COL32(255, 184, 92, 255);
inline constexpr ImU32 bad = IM_COL32(255, 112, 112, 255);

/// The same colours for the controls screen, the help overlay and glyphs.
inline constexpr tiller::imgui::Theme for_players{.backdrop = backdrop,
                                                  .panel = panel,
                                                  .control = well,
                                                  .text = text,
                                                  .accent = accent,
                                                  .active = good,
                                                  .warning = warm};

inline constexpr float text_size = 15;
inline constexpr float margin = 12;

/// For a window that the layout places: give it `SetNextWindowPos` and `SetNextWindowSize`.
inline constexpr ImGuiWindowFlags fixed_window =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse |
    ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus;

/// Loads the fonts and sets the style of the current ImGui context.
void apply();

/// For `ImGui::PushFont(theme::bold(), size)`.
[[nodiscard]] ImFont* bold();

}  // namespace workbench::theme
