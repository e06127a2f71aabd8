#pragma once

#include <string>
#include <vector>

#include "tiller/control.hpp"
#include "tiller/device.hpp"

namespace tiller {

/// One control as the player knows it.
struct Glyph {
    /// Names a picture: `key.space`, `char.z`, `mouse.wheel.up`, `pad.xbox.south`, `joy.button3`.
    std::string id{};
    std::string text{};    ///< `Space`, `Z`, `Left click`, `A`.
    std::string joiner{};  ///< What stands before it: `+` in a chord, `,` in a sequence, otherwise nothing.
    Control control{};     ///< Where it is: `pad.confirm` and `char.z` are resolved.
    PadFamily family = PadFamily::generic;

    friend bool operator==(const Glyph&, const Glyph&) = default;
};

/// What to show a player for an action. Both are empty if it has no binding on that device.
struct Prompt {
    std::string text{};  ///< `Ctrl + S`, `W A S D`, `Hold Cross`.
    std::vector<Glyph> glyphs{};

    friend bool operator==(const Prompt&, const Prompt&) = default;
};

}  // namespace tiller
