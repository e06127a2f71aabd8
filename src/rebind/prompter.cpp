#include "rebind/prompter.hpp"

#include <array>

#include "base/text.hpp"
#include "fields/layout.hpp"
#include "rebind/sides.hpp"
#include "tiller/fields.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller::detail {
namespace {

/// The capital on the key that types `character`.
char32_t upper(char32_t character) {
    for (const char32_t distance : {U'\x20', U'\x01', U'\x50'}) {
        if (character > distance && lower(static_cast<char32_t>(character - distance)) == character)
            return character - distance;
    }
    return character;
}

/// Whether the key is known by what it types. The number row is known by its digits, even where they need Shift.
bool follows_layout(Control key) {
    return (key.index >= 0x04 && key.index <= 0x1D) || (key.index >= 0x2D && key.index <= 0x38) || key.index == 0x64;
}

std::string after_last_dot(const std::string& name) {
    return name.substr(name.rfind('.') + 1);
}

}  // namespace

Glyph Prompter::key_glyph(const ControlName& name) const {
    const Control key = name.control;
    const char32_t typed = follows_layout(key) ? hardware_.layout->characters[key.index] : 0;
    if (const char32_t character = name.character != 0 ? name.character : typed; character > U' ') {
        const std::string id = "char." + to_utf8(character);
        return {.id = id, .text = dictionary_.contains(id) ? dictionary_.text(id) : to_utf8(upper(character))};
    }
    const std::string id = names_.catalog().name(key);
    const std::string on_a_mac = "key.mac." + after_last_dot(id);
    const bool differs = hardware_.layout->primary_is_meta && dictionary_.contains(on_a_mac);
    return {.id = differs ? on_a_mac : id, .text = dictionary_.title(differs ? on_a_mac : id, after_last_dot(id))};
}

std::string Prompter::whole_text(Control whole) const {
    const std::string name = names_.catalog().name(whole);
    const std::string word = after_last_dot(name);
    if (whole.kind == DeviceKind::joy) {
        // Control panels and the print on the hardware count from 1.
        const std::size_t digits = word.find_first_of("0123456789");
        int number = 0;
        for (const char digit : word.substr(digits)) number = (number * 10) + (digit - '0');
        return dictionary_.text("joy." + word.substr(0, digits), {std::to_string(number + 1)});
    }
    const std::string in_family = "pad." + std::string{choice_name(base_family(hardware_.family))} + "." + word;
    return dictionary_.title(whole.kind == DeviceKind::pad && dictionary_.contains(in_family) ? in_family : name, word);
}

Glyph Prompter::glyph(const ControlName& name) const {
    const ControlName physical = hardware_.resolve(name);
    const Control control = physical.control;
    Glyph glyph;
    if (control.kind == DeviceKind::keyboard) {
        glyph = key_glyph(physical);
    } else {
        glyph = {.id = names_.catalog().name(control), .text = whole_text(control[Part::whole])};
        if (control.part != Part::whole)
            glyph.text = dictionary_.text("part." + after_last_dot(glyph.id), {glyph.text});
    }
    if (control.kind == DeviceKind::pad) {
        glyph.family = base_family(hardware_.family);
        glyph.id.insert(glyph.id.find('.'), "." + std::string{choice_name(glyph.family)});
    }
    glyph.control = control;
    return glyph;
}

void Prompter::append(Prompt& prompt, std::string_view chord, std::string_view joiner) const {
    for (const ControlName& name : names_.chord(chord)) {
        Glyph next = glyph(name);
        if (!prompt.glyphs.empty()) {
            next.joiner = joiner;
            prompt.text += joiner == "+" ? " + " : next.joiner + " ";
        }
        prompt.text += next.text;
        prompt.glyphs.push_back(std::move(next));
        joiner = "+";
    }
}

Prompt Prompter::chord(std::string_view chord) const {
    Prompt prompt;
    append(prompt, chord, "");
    return prompt;
}

Prompt Prompter::binding(const Binding& binding) const {
    Prompt prompt;
    for (const std::string& step : binding.sequence) append(prompt, step, ",");
    if (!prompt.glyphs.empty()) return prompt;

    // In the order in which people say "WASD".
    for (const Side side : {Side::whole, Side::up, Side::left, Side::down, Side::right, Side::negative, Side::positive,
                            Side::x, Side::y}) {
        if (const auto controls = controls_on(binding, side); !controls.empty()) append(prompt, controls.front(), "");
    }
    const std::string trigger = "prompt." + std::string{choice_name(binding.on)};
    if (dictionary_.contains(trigger)) prompt.text = dictionary_.text(trigger, {prompt.text});
    return prompt;
}

}  // namespace tiller::detail
