#pragma once

#include <span>
#include <string_view>

#include "rebind/control_names.hpp"
#include "tiller/dictionary.hpp"
#include "tiller/prompt.hpp"

namespace tiller::detail {

/// Puts controls into the words and pictures of the player's own hardware.
class Prompter {
public:
    /// `hardware` must have a layout.
    Prompter(const ControlNames& names, const Dictionary& dictionary, const Hardware& hardware)
        : names_(names), dictionary_(dictionary), hardware_(hardware) {}

    [[nodiscard]] Prompt chord(std::string_view chord) const;
    /// With its trigger, as in `Hold X`. A composite gives the first control of each direction.
    [[nodiscard]] Prompt binding(const Binding& binding) const;

private:
    [[nodiscard]] Glyph glyph(const ControlName& name) const;
    [[nodiscard]] Glyph key_glyph(const ControlName& name) const;
    [[nodiscard]] std::string whole_text(Control whole) const;
    void append(Prompt& prompt, std::string_view chord, std::string_view joiner) const;

    const ControlNames& names_;
    const Dictionary& dictionary_;
    Hardware hardware_;
};

}  // namespace tiller::detail
