#pragma once

#include <cstdint>

namespace tiller::ui {

/// sRGB, not multiplied by its alpha.
struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Colour, Colour) = default;
};

/// The look of the controls screen, the help overlay, glyphs and touch controls.
struct Theme {
    Colour backdrop{14, 17, 24, 246};  ///< Lower its alpha to let the game's own picture show through.
    Colour panel{26, 31, 42};
    Colour control{42, 49, 65};  ///< Buttons and other things that can be chosen.
    Colour outline{104, 116, 142};
    Colour text{234, 238, 246};
    Colour faint_text{164, 174, 194};
    Colour accent{104, 174, 255};  ///< The focus, and what is selected.
    Colour active{74, 214, 124};   ///< A control that is being pressed or moved.
    Colour warning{255, 190, 92};
    float text_scale = 1;  ///< 0.5..2. Enlarges the controls screen's text and rows; its layout follows.
};

}  // namespace tiller::ui
