#pragma once

#include <imgui.h>

#include <functional>
#include <map>
#include <string>

#include "tiller/ui/theme.hpp"

namespace tiller::imgui {

/// The game's picture for a glyph: a texture, or a part of one.
struct Picture {
    ImTextureRef texture{};
    float aspect = 1;  ///< Width over height.
    ImVec2 uv_min{0, 0};
    ImVec2 uv_max{1, 1};
};

/// By `Glyph::id`.
using Pictures = std::map<std::string, Picture, std::less<>>;

/// `ui::Theme` in ImGui's types, for the controls screen, the help overlay and the glyphs. They use ImGui's current
/// font.
struct Theme {
    ImU32 backdrop = IM_COL32(14, 17, 24, 246);
    ImU32 panel = IM_COL32(26, 31, 42, 255);
    ImU32 control = IM_COL32(42, 49, 65, 255);  ///< Buttons and other things that can be chosen.
    ImU32 outline = IM_COL32(104, 116, 142, 255);
    ImU32 text = IM_COL32(234, 238, 246, 255);
    ImU32 faint_text = IM_COL32(164, 174, 194, 255);
    ImU32 accent = IM_COL32(104, 174, 255, 255);  ///< The focus, and what is selected.
    ImU32 active = IM_COL32(74, 214, 124, 255);   ///< A control that is being pressed or moved.
    ImU32 warning = IM_COL32(255, 190, 92, 255);
    float text_scale = 1;                ///< 0.5..2. Enlarges the controls screen's text and rows.
    const Pictures* pictures = nullptr;  ///< In place of the shapes of glyphs. They must outlive what draws them.
};

[[nodiscard]] ui::Theme to_ui(const Theme& theme);

}  // namespace tiller::imgui
