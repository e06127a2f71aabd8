#pragma once

#include <cstdint>

#include "tiller/color.hpp"

namespace tiller::ui {

/// The look of the controls screen, the help overlay, glyphs and touch controls.
struct Theme {
    Color backdrop{14, 17, 24, 246};  ///< Lower its alpha to let the game's own picture show through.
    Color panel{26, 31, 42};
    Color control{42, 49, 65};  ///< Buttons and other things that can be chosen.
    Color outline{104, 116, 142};
    Color text{234, 238, 246};
    Color faint_text{164, 174, 194};
    Color accent{104, 174, 255};  ///< The focus, and what is selected.
    Color active{74, 214, 124};   ///< A control that is being pressed or moved.
    Color warning{255, 190, 92};
    float text_scale = 1;  ///< 0.5..2. Enlarges the controls screen's text and rows; its layout follows.
};

}  // namespace tiller::ui
