#pragma once

#include <string>
#include <string_view>

#include "bindings/binding_table.hpp"
#include "tiller/dictionary.hpp"
#include "tiller/prompt.hpp"
#include "tiller/slot.hpp"

namespace tiller::detail {

/// Puts controls into the words and pictures of the player's own hardware.
class Prompter {
public:
    /// `hardware` must have a layout.
    Prompter(const BindingTable& table, const Dictionary& dictionary, const Hardware& hardware)
        : table_(table), dictionary_(dictionary), hardware_(hardware) {}

    [[nodiscard]] const Hardware& hardware() const { return hardware_; }

    [[nodiscard]] Glyph glyph(const ControlName& name) const;
    [[nodiscard]] Prompt chord(std::string_view chord) const;
    /// With its trigger, as in `Hold X`. A composite gives the first control of each direction.
    [[nodiscard]] Prompt binding(const Binding& binding) const;
    /// One of the binding's controls, with its trigger.
    [[nodiscard]] Prompt control(const Binding& binding, std::string_view chord) const;
    /// The same for a binding that may read actions, in the slot's context and on its device.
    [[nodiscard]] Prompt in_slot(const Slot& slot, const Binding& binding, std::string_view chord) const;
    /// `Jump`, `Move left`.
    [[nodiscard]] std::string label(const Slot& slot) const;

private:
    [[nodiscard]] const ControlNames& names() const { return table_.names(); }
    [[nodiscard]] Glyph key_glyph(const ControlName& name) const;
    [[nodiscard]] Glyph pad_glyph(Control whole) const;
    [[nodiscard]] Glyph whole_glyph(Control whole) const;
    void append(Prompt& prompt, std::string_view chord, std::string_view joiner) const;
    [[nodiscard]] Prompt with_trigger(Prompt prompt, const On& on) const;

    const BindingTable& table_;
    const Dictionary& dictionary_;
    Hardware hardware_;
};

/// The prompt's text without the word for its trigger: `Ctrl + S`.
[[nodiscard]] std::string spell_glyphs(const Prompt& prompt);

}  // namespace tiller::detail
