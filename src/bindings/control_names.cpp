#include "bindings/control_names.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "device/device_names.hpp"

namespace tiller::detail {
namespace {

bool parts_overlap(Part a, Part b) {
    return a == b || a == Part::whole || b == Part::whole || axis_of(a) == b || axis_of(b) == a;
}

/// The game may know a joystick by a part of its name, while a capture writes its id.
bool same_joystick(const std::string& a, const std::string& b, std::span<const Device> devices) {
    const auto includes_numbered = [](const std::string& all, const std::string& one) {
        return all.empty() || lower(all) == lower(one) || lower(one).starts_with(lower(all) + '#');
    };
    return includes_numbered(a, b) || includes_numbered(b, a) ||
           std::ranges::any_of(devices, [&](const Device& device) {
               return device.kind == DeviceKind::joy && is_named(device, a) && is_named(device, b);
           });
}

bool names_overlap(const ControlName& a, const ControlName& b, std::span<const Device> devices) {
    if (a.character != 0 || b.character != 0) return a.character == b.character;
    if (either_side(a.control) == b.control || either_side(b.control) == a.control) return true;
    return a.control[Part::whole] == b.control[Part::whole] && parts_overlap(a.control.part, b.control.part) &&
           same_joystick(a.joystick, b.joystick, devices);
}

}  // namespace

ControlName Hardware::resolve(ControlName name) const {
    if (name.character != 0) {
        const std::vector<TypingKey> keys =
            layout != nullptr ? layout->keys_for(name.character) : std::vector<TypingKey>{};
        if (keys.empty()) return name;
        // With Shift, the key's own name would be that of another character.
        return {keys.front().key, keys.front().with_shift ? name.character : 0};
    }
    if (name.control == key::primary) return {layout != nullptr && layout->primary_is_meta ? key::meta : key::ctrl};
    if (confirm && name.control == pad::confirm) return {*confirm};
    if (cancel && name.control == pad::cancel) return {*cancel};
    return name;
}

std::vector<Chord> Hardware::ways_to_press(const Chord& chord) const {
    Chord resolved;
    for (const ControlName& name : chord) resolved.push_back(resolve(name));
    if (chord.empty() || chord.back().character == 0 || layout == nullptr) return {resolved};

    const auto is_shift = [](const ControlName& name) {
        return either_side(name.control).value_or(name.control) == key::shift;
    };
    std::vector<Chord> ways;
    for (const TypingKey typing : layout->keys_for(chord.back().character)) {
        Chord& way = ways.emplace_back(resolved);
        way.back() = {typing.key};
        if (typing.with_shift && std::ranges::none_of(way, is_shift)) way.insert(way.begin(), {key::shift});
    }
    return ways.empty() ? std::vector<Chord>{resolved} : ways;
}

const Chord& ControlNames::chord(std::string_view text) const {
    auto known = chords_.find(text);
    if (known == chords_.end()) {
        Result<Chord> parsed = catalog_.parse_chord(text);
        known = chords_.emplace(text, parsed ? std::move(parsed).value() : Chord{}).first;
    }
    return known->second;
}

std::string ControlNames::spell(const Chord& chord) const {
    std::string text;
    for (const ControlName& name : chord) text += (text.empty() ? "" : " + ") + catalog_.name(name);
    return text;
}

std::string_view ControlNames::device(DeviceKind kind) const {
    return kind == DeviceKind::keyboard || kind == DeviceKind::mouse ? "keyboard" : catalog_.name(kind);
}

std::string_view ControlNames::device(std::string_view text) const {
    const Chord& controls = chord(text);
    for (auto name = controls.rbegin(); name != controls.rend(); ++name) {
        if (name->control.kind != action_kind) return device(name->control.kind);
    }
    return {};
}

std::string ControlNames::action(const ControlName& name) const {
    if (name.control.kind != action_kind) return {};
    return catalog_.name(name.control[Part::whole]).substr(catalog_.name(action_kind).size() + 1);
}

bool ControlNames::has_action(std::string_view text) const {
    return std::ranges::any_of(chord(text), [](const ControlName& name) { return name.control.kind == action_kind; });
}

std::vector<std::string> ControlNames::devices() const {
    std::vector<std::string> names;
    for (auto kind = static_cast<std::size_t>(DeviceKind::mouse); kind < catalog_.kind_count(); ++kind) {
        names.emplace_back(device(static_cast<DeviceKind>(kind)));
    }
    return names;
}

bool ControlNames::has_device(std::string_view name) const {
    for (std::size_t kind = 0; kind < catalog_.kind_count(); ++kind) {
        if (device(static_cast<DeviceKind>(kind)) == name) return true;
    }
    return false;
}

Measure ControlNames::measure(std::string_view text) const {
    const Chord& controls = chord(text);
    if (controls.empty()) return Measure::level;
    switch (catalog_.type(controls.back().control)) {
        case ControlType::amount:
        case ControlType::motion: return Measure::distance;
        case ControlType::gyro:
        case ControlType::accel: return Measure::rotation;
        case ControlType::position: return Measure::place;
        case ControlType::button:
        case ControlType::trigger:
        case ControlType::axis:
        case ControlType::stick:
        case ControlType::cross: break;
    }
    return Measure::level;
}

bool ControlNames::analog(std::string_view text) const {
    const Chord& controls = chord(text);
    return !controls.empty() && is_analog(catalog_.type(controls.back().control));
}

bool ControlNames::overlap(std::string_view a, std::string_view b, const Hardware& hardware) const {
    const auto same = [&](const ControlName& one, const ControlName& other) {
        return names_overlap(hardware.resolve(one), hardware.resolve(other), hardware.devices);
    };
    const auto match = [&](const Chord& first, const Chord& second) {
        if (first.size() != second.size() || !same(first.back(), second.back())) return false;
        return std::all_of(first.begin(), first.end() - 1, [&](const ControlName& modifier) {
            return std::any_of(second.begin(), second.end() - 1,
                               [&](const ControlName& other) { return same(modifier, other); });
        });
    };
    const Chord& first = chord(a);
    const Chord& second = chord(b);
    if (first.empty() || second.empty()) return false;
    if (first.back().character == 0 && second.back().character == 0) return match(first, second);
    const std::vector<Chord> others = hardware.ways_to_press(second);
    return std::ranges::any_of(hardware.ways_to_press(first), [&](const Chord& way) {
        return std::ranges::any_of(others, [&](const Chord& other) { return match(way, other); });
    });
}

}  // namespace tiller::detail
