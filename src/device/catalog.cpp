#include "tiller/catalog.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "device/builtin_controls.hpp"
#include "tiller/device.hpp"
#include "tiller/limits.hpp"

namespace tiller {
namespace {

using detail::in_quotes;
using detail::lower;

using PartNames = std::array<std::string_view, 7>;
constexpr PartNames stick_parts{"", "up", "down", "left", "right", "x", "y"};
constexpr PartNames axis_parts{"", "", "", "negative", "positive", "", ""};
constexpr PartNames no_parts{};
constexpr std::string_view character_prefix = "char.";
constexpr std::string_view action_prefix = "action.";
constexpr std::string_view joystick_prefix = "joy[";

/// By `Part`. One that a type lacks has no name.
const PartNames& part_names(ControlType type) {
    const bool two_axes = type == ControlType::stick || type == ControlType::cross || type == ControlType::motion ||
                          type == ControlType::gyro || type == ControlType::accel;
    if (two_axes) return stick_parts;
    return type == ControlType::axis ? axis_parts : no_parts;
}

/// Takes the text up to the next dot off the front of `name`.
std::string_view next_word(std::string_view& name) {
    const std::string_view word = name.substr(0, name.find('.'));
    name.remove_prefix(std::min(name.size(), word.size() + 1));
    return word;
}

Result<ControlName> parse_character(std::string_view name) {
    const char32_t character = lower(detail::single_character(name.substr(character_prefix.size())));
    if (character <= U' ') {
        return Error{in_quotes(name) + " must name one visible character, as 'char.z' does; other keys are 'key.NAME'"};
    }
    return ControlName{KeyboardLayout{}.key_for(character).value_or(Control{}), character};
}

/// Where the first control of a chord ends. A plus is only text in `char.+` and between brackets.
std::size_t end_of_control(std::string_view chord) {
    const std::string start = lower(chord.substr(0, character_prefix.size()));
    if (start == character_prefix) return chord.find('+', character_prefix.size() + 1);
    const std::size_t bracket = start.starts_with(joystick_prefix) ? chord.find("].") : std::string_view::npos;
    return chord.find('+', bracket == std::string_view::npos ? 0 : bracket);
}

}  // namespace

ControlCatalog::ControlCatalog(std::span<const DeclaredKind> kinds, std::span<const TouchControl> on_screen,
                               std::vector<DeclaredControl> actions)
    : kinds_{{"key"}, {"mouse"}, {"pad"}, {"joy"}, {"touch"}},
      actions_{"action", std::move(actions)},
      actions_by_name_(actions_.controls.size()) {
    std::iota(actions_by_name_.begin(), actions_by_name_.end(), std::uint16_t{0});
    std::sort(actions_by_name_.begin(), actions_by_name_.end(), [this](std::uint16_t a, std::uint16_t b) {
        const int order = actions_.controls[a].name.compare(actions_.controls[b].name);
        return order != 0 ? order < 0 : a < b;
    });
    for (const TouchControl& control : on_screen.first(std::min(on_screen.size(), limits::declared_controls))) {
        const ControlType type = control.type == TouchControlType::button ? ControlType::button : ControlType::stick;
        kinds_[static_cast<std::size_t>(DeviceKind::touch)].controls.push_back({lower(control.name), type});
    }
    for (const DeclaredKind& declared : kinds.first(std::min(kinds.size(), limits::declared_kinds))) {
        DeclaredKind& kind = kinds_.emplace_back(declared);
        kind.name = lower(kind.name);
        kind.controls.resize(std::min(kind.controls.size(), limits::declared_controls));
        for (DeclaredControl& control : kind.controls) control.name = lower(control.name);
    }
}

Result<ControlName> ControlCatalog::parse(std::string_view name) const {
    name = detail::trim(name);
    std::string text = lower(name);
    if (text.starts_with(character_prefix)) return parse_character(name);
    if (text.starts_with(action_prefix) && !find_kind(actions_.name)) return parse_action(name);

    ControlName result;
    if (const std::size_t close = text.find("]."); text.starts_with(joystick_prefix) && close != std::string::npos) {
        result.joystick = detail::trim(name.substr(joystick_prefix.size(), close - joystick_prefix.size()));
        text = "joy" + text.substr(close + 1);
    }

    std::string_view rest = text;
    const std::optional<DeviceKind> kind = find_kind(next_word(rest));
    const std::string_view word = next_word(rest);
    if (!kind || word.empty() || text.ends_with('.')) return unknown(name);

    const std::span<const detail::BuiltinControl> own = detail::builtin_controls(*kind);
    const std::vector<DeclaredControl>& declared = find(*kind)->controls;
    auto index = std::ranges::find(own, word, &detail::BuiltinControl::name) - own.begin();
    if (index == std::ssize(own)) index += std::ranges::find(declared, word, &DeclaredControl::name) - declared.begin();
    result.control = {*kind, Part::whole, static_cast<std::uint16_t>(index)};
    const PartNames& parts = part_names(entry(result.control).type);
    result.control.part = static_cast<Part>(std::ranges::find(parts, rest) - parts.begin());
    if (!contains(result.control)) return unknown(name);
    return result;
}

std::optional<std::size_t> ControlCatalog::find_action(std::string_view name) const {
    const std::vector<DeclaredControl>& actions = actions_.controls;
    const auto exact = std::partition_point(actions_by_name_.begin(), actions_by_name_.end(),
                                            [&](std::uint16_t index) { return actions[index].name < name; });
    if (exact != actions_by_name_.end() && actions[*exact].name == name) return *exact;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        if (actions[index].name.size() == name.size() && lower(actions[index].name) == lower(name)) return index;
    }
    return std::nullopt;
}

/// An action's name may hold dots and capitals, so it is tried whole and as it is written first.
Result<ControlName> ControlCatalog::parse_action(std::string_view name) const {
    const std::string_view rest = name.substr(action_prefix.size());
    const std::vector<DeclaredControl>& actions = actions_.controls;
    for (const std::string_view word : {rest, rest.substr(0, rest.rfind('.'))}) {
        const std::optional<std::size_t> action = find_action(word);
        if (!action) continue;
        const PartNames& parts = part_names(actions[*action].type);
        const auto part = word == rest ? parts.begin()
                                       : std::find(parts.begin() + 1, parts.end(), lower(rest.substr(word.size() + 1)));
        const Control control{action_kind, static_cast<Part>(part - parts.begin()),
                              static_cast<std::uint16_t>(*action)};
        if (contains(control)) return ControlName{control};
        return Error{in_quotes(name) + " is no part of the action " + in_quotes(word)};
    }
    std::vector<std::string> names;
    for (const DeclaredControl& action : actions) names.push_back(std::string{action_prefix} + action.name);
    const std::string nearest = detail::suggest(name, names);
    return Error{"unknown action in " + in_quotes(name) + (nearest.empty() ? "; declare it under [actions]" : nearest)};
}

Result<std::vector<ControlName>> ControlCatalog::parse_chord(std::string_view chord) const {
    std::vector<ControlName> controls;
    Errors errors;
    std::string_view rest = chord;
    for (std::size_t count = 1;; ++count) {
        if (count > limits::chord_controls) {
            return Error{"a chord has more than the limit of " + std::to_string(limits::chord_controls) + " controls"};
        }
        rest = detail::trim(rest);
        const std::size_t end = end_of_control(rest);
        if (rest.empty() || end == 0) return Error{"a control's name is missing in " + in_quotes(chord)};
        if (Result<ControlName> control = parse(rest.substr(0, end))) {
            controls.push_back(std::move(control).value());
        } else {
            errors.push_back(control.errors().front());
        }
        if (end == std::string_view::npos) break;
        rest.remove_prefix(end + 1);
    }
    if (!errors.empty()) return errors;
    return controls;
}

Error ControlCatalog::unknown(std::string_view wrong) const {
    const auto meant = [wrong](std::string_view right) {
        return Error{"unknown control " + in_quotes(wrong) + "; did you mean " + in_quotes(right) + "?"};
    };
    const std::string word = lower(wrong);
    if (const std::string_view usual = detail::usual_name(word); !usual.empty()) return meant(usual);

    std::vector<std::string> names;
    std::vector<std::string> of_other_kinds;  // Only the kind is missing or wrong, as in `space` or `mosue.left`.
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
        for (const Control control : controls(static_cast<DeviceKind>(kind))) {
            names.push_back(name(control));
            if (word.substr(word.find('.') + 1) == entry(control).name) {
                of_other_kinds.push_back(names.back());
            }
            for (const Part part : {Part::up, Part::down, Part::left, Part::right, Part::x, Part::y}) {
                if (contains(control[part])) names.push_back(name(control[part]));
            }
        }
    }
    const std::string nearest = detail::suggest(wrong, of_other_kinds.empty() ? names : of_other_kinds);
    if (nearest.empty() && !of_other_kinds.empty()) return meant(of_other_kinds.front());
    return {"unknown control " + in_quotes(wrong) + nearest};
}

std::string ControlCatalog::name(Control control) const {
    if (!contains(control)) return "?";
    std::string text = find(control.kind)->name;
    text.append(".").append(entry(control).name);
    if (control.part == Part::whole) return text;
    text.append(".").append(part_names(type(control))[static_cast<std::size_t>(control.part)]);
    return text;
}

std::string ControlCatalog::name(const ControlName& control) const {
    if (control.character != 0) return std::string{character_prefix} + detail::to_utf8(control.character);
    std::string text = name(control.control);
    if (control.joystick.empty()) return text;
    return std::string{joystick_prefix} + control.joystick + "]." + text.substr(text.find('.') + 1);
}

std::string_view ControlCatalog::name(DeviceKind kind) const {
    return find(kind) != nullptr ? std::string_view{find(kind)->name} : "?";
}

const DeclaredKind* ControlCatalog::find(DeviceKind kind) const {
    const auto index = static_cast<std::size_t>(kind);
    return index < kinds_.size() ? &kinds_[index] : kind == action_kind ? &actions_ : nullptr;
}

ControlCatalog::Entry ControlCatalog::entry(Control control) const {
    const std::span<const detail::BuiltinControl> own = detail::builtin_controls(control.kind);
    if (control.index < own.size()) return {own[control.index].name(), own[control.index].type};
    const DeclaredKind* kind = find(control.kind);
    const std::size_t index = control.index - own.size();
    if (kind == nullptr || index >= kind->controls.size()) return {};
    return {kind->controls[index].name, kind->controls[index].type};
}

std::optional<DeviceKind> ControlCatalog::find_kind(std::string_view name) const {
    const auto kind = std::ranges::find(kinds_, lower(name), &DeclaredKind::name);
    if (kind == kinds_.end()) return std::nullopt;
    return static_cast<DeviceKind>(kind - kinds_.begin());
}

std::vector<Control> ControlCatalog::controls(DeviceKind kind) const {
    std::vector<Control> result;
    if (find(kind) == nullptr) return result;
    const std::size_t count = detail::builtin_controls(kind).size() + find(kind)->controls.size();
    for (std::size_t index = 0; index < count; ++index) {
        const Control control{kind, Part::whole, static_cast<std::uint16_t>(index)};
        if (contains(control)) result.push_back(control);
    }
    return result;
}

bool ControlCatalog::contains(Control control) const {
    const Entry found = entry(control);
    if (found.name.empty() || control.part > Part::y) return false;
    return control.part == Part::whole || !part_names(found.type)[static_cast<std::size_t>(control.part)].empty();
}

bool ControlCatalog::reportable(Control control) const {
    if (!contains(control) || control.kind == DeviceKind::touch || control.kind == action_kind) return false;
    if (control.kind == DeviceKind::keyboard) return control.index < key::usb_count;
    if (control.kind == DeviceKind::pad && control.index >= pad::tilt.index) return false;
    if (control.part == Part::whole || type(control) == ControlType::cross) return true;
    return control.part >= Part::x && (type(control) == ControlType::stick || type(control) == ControlType::motion);
}

ControlType ControlCatalog::type(Control control) const {
    const Entry found = entry(control);
    if (found.name.empty()) detail::fail("no such control: ask ControlCatalog::contains first");
    return found.type;
}

}  // namespace tiller
