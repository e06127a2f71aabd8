#pragma once

#include <imgui.h>

namespace tiller::imgui {

/// The colours of the controls screen, the help overlay and the glyphs. They use ImGui's current font.
struct Theme {
    ImU32 backdrop = IM_COL32(14, 17, 24, 246);
    ImU32 panel = IM_COL32(26, 31, 42, 255);
    ImU32 control = IM_COL32(42, 49, 65, 255);  ///< Buttons and other things that can be chosen.
    ImU32 outline = IM_COL32(84, 95, 119, 255);
    ImU32 text = IM_COL32(234, 238, 246, 255);
    ImU32 faint_text = IM_COL32(152, 163, 184, 255);
    ImU32 accent = IM_COL32(104, 174, 255, 255);  ///< The focus, and what is selected.
    ImU32 active = IM_COL32(74, 214, 124, 255);   ///< A control that is being pressed or moved.
    ImU32 warning = IM_COL32(255, 190, 92, 255);
};

}  // namespace tiller::imgui
