#include "rebind/prompter.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "base/text.hpp"
#include "bindings/sides.hpp"
#include "bindings/sources.hpp"
#include "fields/layout.hpp"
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
    const std::string id = names().catalog().name(key);
    const std::string on_a_mac = "key.mac." + after_last_dot(id);
    const bool differs = hardware_.layout->primary_is_meta && dictionary_.contains(on_a_mac);
    return {.id = differs ? on_a_mac : id, .text = dictionary_.title(differs ? on_a_mac : id, after_last_dot(id))};
}

/// A family that has no word of its own for a control shares the picture of its base family too.
Glyph Prompter::pad_glyph(Control whole) const {
    const std::string name = names().catalog().name(whole);
    const auto id_in = [&](PadFamily family) {
        return "pad." + std::string{choice_name(family)} + "." + after_last_dot(name);
    };
    const bool is_own = dictionary_.contains(id_in(hardware_.family));
    const std::string id = id_in(is_own ? hardware_.family : base_family(hardware_.family));
    return {.id = id,
            .text = dictionary_.title(dictionary_.contains(id) ? id : name, after_last_dot(name)),
            .family = hardware_.family};
}

Glyph Prompter::whole_glyph(Control whole) const {
    if (whole.kind == DeviceKind::pad) return pad_glyph(whole);
    const std::string name = names().catalog().name(whole);
    const std::string word = after_last_dot(name);
    if (whole.kind == action_kind) return {.id = name, .text = label({names().action({whole})})};
    if (whole.kind != DeviceKind::joy) return {.id = name, .text = dictionary_.title(name, word)};

    // Control panels and the print on the hardware count from 1.
    const std::size_t digits = word.find_first_of("0123456789");
    int number = 0;
    for (const char digit : word.substr(digits)) number = (number * 10) + (digit - '0');
    return {.id = name, .text = dictionary_.text("joy." + word.substr(0, digits), {std::to_string(number + 1)})};
}

Glyph Prompter::glyph(const ControlName& name) const {
    const ControlName physical = hardware_.resolve(name);
    const Control control = physical.control;
    Glyph glyph = control.kind == DeviceKind::keyboard ? key_glyph(physical) : whole_glyph(control[Part::whole]);
    if (control.part != Part::whole) {
        const std::string part = after_last_dot(names().catalog().name(control));
        glyph.id += '.' + part;
        glyph.text = dictionary_.text("part." + part, {glyph.text});
    }
    if (const std::size_t mark = name.joystick.rfind('#'); mark != std::string::npos)
        glyph.text = dictionary_.text("joy.numbered", {glyph.text, std::string_view{name.joystick}.substr(mark + 1)});
    glyph.control = control;
    return glyph;
}

void Prompter::append(Prompt& prompt, std::string_view chord, std::string_view joiner) const {
    for (const ControlName& name : names().chord(chord)) {
        Glyph next = glyph(name);
        if (!prompt.glyphs.empty()) next.joiner = joiner;
        prompt.glyphs.push_back(std::move(next));
        joiner = "+";
    }
    prompt.text = spell_glyphs(prompt);
}

Prompt Prompter::with_trigger(Prompt prompt, const On& on) const {
    prompt.on = on;
    const std::string key = "prompt." + on.name;
    if (prompt.glyphs.empty() || !dictionary_.contains(key)) return prompt;
    prompt.text = dictionary_.text(key, {prompt.text});
    prompt.how = dictionary_.text(key, {""});
    prompt.how.erase(prompt.how.find_last_not_of(' ') + 1);
    prompt.how.erase(0, prompt.how.find_first_not_of(' '));
    return prompt;
}

Prompt Prompter::chord(std::string_view chord) const {
    Prompt prompt;
    append(prompt, chord, "");
    return prompt;
}

Prompt Prompter::control(const Binding& binding, std::string_view chord) const {
    return binding.sequence.empty() ? with_trigger(this->chord(chord), binding.on) : this->binding(binding);
}

Prompt Prompter::in_slot(const Slot& slot, const Binding& binding, std::string_view chord) const {
    const Binding alone = binding.sequence.empty() ? Binding{.control = std::string{chord}, .on = binding.on} : binding;
    const std::vector<Binding> ways = Sources{table_, slot.context, slot.device}.physical(alone);
    // An action that has no control shows by its label.
    return this->binding(ways.empty() ? alone : ways.front());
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
    return with_trigger(std::move(prompt), binding.on);
}

std::string Prompter::label(const Slot& slot) const {
    const std::string key = "action." + slot.action;
    const Action* action = table_.action(slot.action);
    const bool labelled = action != nullptr && !action->label.empty() && !dictionary_.contains(key);
    std::string name = labelled ? dictionary_.text(action->label) : dictionary_.title(key, slot.action);
    if (slot.side == Side::whole) return name;

    const std::string side{side_name(slot.side)};
    return dictionary_.contains(key + "." + side) ? dictionary_.text(key + "." + side)
                                                  : dictionary_.text("side." + side, {name});
}

std::string spell_glyphs(const Prompt& prompt) {
    std::string text;
    for (const Glyph& glyph : prompt.glyphs) {
        if (&glyph != prompt.glyphs.data()) text += glyph.joiner == "+" ? " + " : glyph.joiner + " ";
        text += glyph.text;
    }
    return text;
}

}  // namespace tiller::detail

namespace tiller {

std::vector<Glyph> all_glyphs(const Dictionary& dictionary) {
    const detail::BindingTable table{Profile{}};
    const ControlCatalog& catalog = table.names().catalog();
    std::vector<Glyph> glyphs;
    std::set<std::string> ids;
    const auto add = [&](DeviceKind kind, const KeyboardLayout& layout, PadFamily family) {
        const detail::Prompter prompter{table, dictionary, {&layout, family, pad::south}};
        for (const Control whole : catalog.controls(kind)) {
            for (const Part part : {Part::whole, Part::up, Part::down, Part::left, Part::right, Part::x, Part::y}) {
                if (!catalog.contains(whole[part])) continue;
                Glyph glyph = prompter.glyph({whole[part]});
                if (ids.insert(glyph.id).second) glyphs.push_back(std::move(glyph));
            }
        }
    };

    // A key that types nothing, as a dead key may, goes by its name.
    const KeyboardLayout us{.primary_is_meta = false};
    add(DeviceKind::keyboard, us, {});
    add(DeviceKind::keyboard, {.characters = {}, .primary_is_meta = true}, {});
    add(DeviceKind::mouse, us, {});
    for (std::size_t family = 0; family < type_of<PadFamily>().choices.size(); ++family)
        add(DeviceKind::pad, us, static_cast<PadFamily>(family));
    add(DeviceKind::joy, us, {});
    add(DeviceKind::touch, us, {});
    return glyphs;
}

}  // namespace tiller
