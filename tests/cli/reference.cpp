// Prints docs/reference.md from the tables of fields and the catalog of controls.

#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "tiller/fields.hpp"
#include "tiller/prompt.hpp"
#include "tiller/settings_fields.hpp"
#include "trigger/triggers.hpp"

namespace {

using namespace tiller;

template <class Record>
void print_table(std::string_view heading, std::string_view introduction) {
    std::cout << "\n## " << heading << "\n\n" << introduction << "\n\n" << reference_table(type_of<Record>());
}

std::string_view type_text(ControlType type) {
    switch (type) {
        case ControlType::button: return "0 or 1";
        case ControlType::trigger: return "0..1";
        case ControlType::axis: return "-1..1; a pedal, 0..1";
        case ControlType::stick: return "two axes, -1..1";
        case ControlType::cross: return "four buttons, as two axes";
        case ControlType::amount: return "a distance";
        case ControlType::motion: return "a distance on two axes";
        case ControlType::position: return "window coordinates";
        case ControlType::gyro: return "degrees turned, on two axes";
        case ControlType::accel: return "g, on two axes";
    }
    return {};
}

/// A joystick's controls are only numbered, so the first and the last say it all.
std::string names(const ControlCatalog& catalog, DeviceKind kind, ControlType type) {
    std::vector<std::string> all;
    for (const Control control : catalog.controls(kind)) {
        const std::string name = catalog.name(control);
        if (catalog.type(control) == type) all.push_back('`' + name.substr(name.find('.') + 1) + '`');
    }
    if (kind == DeviceKind::joy && !all.empty()) return all.front() + " to " + all.back();
    std::string text;
    for (const std::string& name : all) text += text.empty() ? name : ' ' + name;
    return text;
}

void print_controls(const ControlCatalog& catalog) {
    std::cout << R"(
## Controls

A control is written `device.name`, in any letter case. Names are positions, not labels: `key.w` is the key above
`key.s` on every layout. Right is +x and up is +y, except in window coordinates.

| device | reports | names |
|---|---|---|
)";
    for (std::size_t index = 0; index < catalog.kind_count(); ++index) {
        const auto kind = static_cast<DeviceKind>(index);
        for (int number = 0; number <= static_cast<int>(ControlType::accel); ++number) {
            const auto type = static_cast<ControlType>(number);
            const std::string list = names(catalog, kind, type);
            if (!list.empty())
                std::cout << "| `" << catalog.name(kind) << "` | " << type_text(type) << " | " << list << " |\n";
        }
    }
    std::cout << R"(
- What has two axes has the parts `.x`, `.y`, `.up`, `.down`, `.left` and `.right`. A lone axis has `.negative` and
  `.positive`.
- `key.ctrl`, `shift`, `alt` and `meta` are either side. `key.primary` is Command on macOS and Ctrl elsewhere.
- `char.z` is whichever key types z in the current layout.
- `pad.confirm` and `pad.cancel` follow the pad's family and the player's choice.
- `joy[Throttle].axis0` is an axis of the joystick with that id, or with that text in its name.
)";
}

/// `pad.xbox` for a pad's glyph, and otherwise the id up to its first dot.
std::string glyph_group(const Glyph& glyph) {
    return glyph.id.substr(0, glyph.id.find('.', glyph.control.kind == DeviceKind::pad ? sizeof "pad" : 0));
}

void print_glyphs() {
    std::cout << R"(
## Glyph ids

Each `Glyph::id` in a [prompt](prompts.md), with a pad's English text. `tiller::all_glyphs()` gives the same list.
A key that is known by what it types is `char.` and that character, in any layout. A declared or on-screen control has
its own name. A pad's family has ids of its own only for what differs from its `base_family`.
)";
    std::vector<std::pair<std::string, std::string>> groups;
    for (const Glyph& glyph : all_glyphs()) {
        const Control whole = glyph.control[Part::whole];
        const bool first_of_its_sort = whole == joy::axis(0) || whole == joy::button(0) || whole == joy::hat(0);
        if (whole.kind == DeviceKind::joy && !first_of_its_sort) continue;
        auto group = std::ranges::find(groups, glyph_group(glyph), &std::pair<std::string, std::string>::first);
        if (group == groups.end()) group = groups.emplace(group, glyph_group(glyph), "");
        group->second += glyph.id.ends_with('`') ? " `` " + glyph.id + " ``" : " `" + glyph.id + '`';
        if (whole.kind == DeviceKind::pad && whole == glyph.control) group->second += " (" + glyph.text + ')';
    }
    std::cout << '\n';
    for (const auto& [group, ids] : groups)
        std::cout << "- **" << group << "**:" << ids << (group == "joy" ? ", and so on for each number\n" : "\n");
}

void print_defaults(const ControlCatalog& catalog) {
    std::cout << "\nWhat is left out depends on the control:\n\n| control | shape | inner | outer | slope "
                 "|\n|---|---|---|---|---|\n";
    for (const Control control :
         {pad::left_stick, pad::left_stick[Part::x], pad::left_trigger, joy::axis(0), pad::accel}) {
        const Deadzone zone = DeadzoneOptions{}.resolve(control, catalog.type(control));
        std::cout << "| `" << catalog.name(control) << "` | `"
                  << type_of<DeadzoneShape>().choices[static_cast<std::size_t>(zone.shape)] << "` | " << zone.inner
                  << " | " << zone.outer << " | " << zone.slope << " |\n";
    }
}

void print_default_times() {
    std::cout << "\n`on` is";
    for (const TriggerType& type : detail::builtin_triggers()) std::cout << " `" << type.name << "`,";
    std::cout << " or `game.NAME`. Left out, `ms` is " << Binding{.sequence{""}}.default_ms() << " for a sequence";
    for (const TriggerType& type : detail::builtin_triggers()) {
        if (type.info.default_ms > 0) std::cout << ", " << type.info.default_ms << " for `" << type.name << '`';
    }
    std::cout << ".\n";
}

}  // namespace

int main() {
    const ControlCatalog catalog;
    std::cout << R"(# Reference

<!-- Made by: build/bin/write-reference > docs/reference.md -->

Every control, and every field of a [profile](profiles.md) and of a player's settings. In a file, one value can stand
for a list of one, and a field marked † can stand for its whole table: `deadzone = 0.2` is
`deadzone = { inner = 0.2 }`.
)";
    print_controls(catalog);
    print_table<Profile>("Profile", "The top of the file, which starts with `format = 1`.");
    print_table<Action>("Action", "`[actions]` has one for each name.");
    print_table<Context>("Context", "`[contexts.NAME]`.");
    print_table<Binding>("Binding", "`[bindings.CONTEXT]` has one, or a list, for each action.");
    print_default_times();
    print_table<DeadzoneOptions>("Dead zone", "A binding's `deadzone`.");
    print_defaults(catalog);
    print_table<Curve>("Curve", "A binding's `curve`.");
    print_table<Acceleration>("Acceleration", "A binding's `acceleration`.");
    print_table<TouchControl>("Touch control", "`[touch]` has one for each name.");
    print_table<DeclaredControl>("Declared control", "`[devices.KIND]` has one for each name.");
    print_table<Settings>("Settings", "The top of a player's file, which starts with `format = 1`.");
    print_table<Tuning>("Tuning", "`[tuning.ACTION]` has one for each kind of device.");
    print_table<PadOptions>("Pad options", "`[pad]`.");
    print_table<SavedCalibration>("Saved calibration", "One pad in `calibrations`.");
    print_table<Calibration>("Calibration", "A pad's `calibration`, and what follows `calibrate` in a trace.");
    print_table<StickCalibration>("Stick calibration", "Its `left_stick` and `right_stick`.");
    print_glyphs();
}
