#pragma once

#include <string>
#include <vector>

#include "tiller/binding.hpp"
#include "tiller/control.hpp"
#include "tiller/device.hpp"
#include "tiller/dictionary.hpp"

namespace tiller {

/// One control as the player knows it.
struct Glyph {
    /// Names a picture: `key.space`, `char.z`, `mouse.wheel.up`, `pad.xbox.south`, `joy.button3`.
    std::string id{};
    std::string text{};    ///< `Space`, `Z`, `Left click`, `A`.
    std::string joiner{};  ///< What stands before it: `+` in a chord, `,` in a sequence, otherwise nothing.
    Control control{};     ///< Where it is: `pad.confirm` and `char.z` are resolved.
    PadFamily family = PadFamily::generic;  ///< Exact, also where `id` names the `base_family`.

    friend bool operator==(const Glyph&, const Glyph&) = default;
};

/// What to show a player for an action. It has no text and no glyphs if the action has no binding on that device.
struct Prompt {
    std::string text{};  ///< `Ctrl + S`, `W A S D`, `Hold Cross`.
    std::vector<Glyph> glyphs{};
    On on = On::press;  ///< What the player must do. For `On::hold`, fill a ring with the action's `progress()`.
    std::string how{};  ///< The word for that, to put beside the glyphs: `Hold`, `Tap`. Empty for a plain press.

    friend bool operator==(const Prompt&, const Prompt&) = default;
};

/// A glyph for each id that Tiller's own controls have on a US keyboard and on each family of pad: what to make art
/// for. Another layout adds `char.` ids, and a profile the names of the controls that it declares.
[[nodiscard]] std::vector<Glyph> all_glyphs(const Dictionary& dictionary = {});

}  // namespace tiller
