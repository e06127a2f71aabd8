#include "bindings/sides.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "tiller/detail/action_types.hpp"

namespace tiller::detail {
namespace {

struct SideInfo {
    std::string_view name;
    Binding::Controls Binding::* list;
    std::size_t first_of_composite;  // Into `all_sides`.
    std::size_t composite_size;
    Part part;  // What it is on a stick.
    Travel::Marks Travel::* travel;
};

constexpr std::array<SideInfo, all_sides.size()> side_table{{
    {"", &Binding::sequence, 0, 1, Part::whole, &Travel::all},
    {"up", &Binding::up, 1, 4, Part::up, &Travel::up},
    {"down", &Binding::down, 1, 4, Part::down, &Travel::down},
    {"left", &Binding::left, 1, 4, Part::left, &Travel::left},
    {"right", &Binding::right, 1, 4, Part::right, &Travel::right},
    {"negative", &Binding::negative, 5, 2, Part::left, &Travel::negative},
    {"positive", &Binding::positive, 5, 2, Part::right, &Travel::positive},
    {"x", &Binding::x, 7, 2, Part::x, &Travel::x},
    {"y", &Binding::y, 7, 2, Part::y, &Travel::y},
}};

const SideInfo& info(Side side) {
    return side_table[static_cast<std::size_t>(side)];
}

Part reversed(Part part) {
    switch (part) {
        case Part::up: return Part::down;
        case Part::down: return Part::up;
        case Part::left: return Part::right;
        case Part::right: return Part::left;
        case Part::whole:
        case Part::x:
        case Part::y: break;
    }
    return part;
}

/// The part of a control that moves `wanted`, where the control stands for one axis (`lone`) or for both.
std::optional<Control> narrowed(Control control, ControlType type, Part wanted, bool lone) {
    if (!lone) return control[wanted];
    if (!is_direction(wanted)) return control;
    const bool forwards = wanted == Part::right || wanted == Part::up;
    if (control.part == Part::y) return control[forwards ? Part::up : Part::down];
    if (control.part == Part::x || (control.part == Part::whole && type == ControlType::axis))
        return control[forwards ? Part::right : Part::left];
    return forwards ? std::optional{control} : std::nullopt;
}

}  // namespace

std::string_view side_name(Side side) {
    return info(side).name;
}

std::span<const Side> composite_of(Side side) {
    return std::span{all_sides}.subspan(info(side).first_of_composite, info(side).composite_size);
}

bool in_composite(const Binding& binding, Side side) {
    return std::ranges::any_of(composite_of(side), [&](Side part) { return !controls_on(binding, part).empty(); });
}

std::span<const Side> directions_of(ActionType type) {
    if (has_one_axis(type)) return composite_of(Side::negative);
    if (has_two_axes(type) || type == ActionType::position) return composite_of(Side::up);
    return {};
}

std::span<const std::string> controls_on(const Binding& binding, Side side) {
    if (side != Side::whole) return binding.*info(side).list;
    if (!binding.sequence.empty()) return {&binding.sequence.back(), 1};
    return {&binding.control, binding.control.empty() ? 0U : 1U};
}

std::vector<std::string> controls_on(std::span<const Binding> bindings, Side side) {
    std::vector<std::string> controls;
    for (const Binding& binding : bindings) {
        for (const std::string& control : controls_on(binding, side)) controls.push_back(control);
    }
    return controls;
}

std::vector<std::string> all_controls(std::span<const Binding> bindings) {
    std::vector<std::string> controls;
    for (const Side side : all_sides) {
        for (std::string& control : controls_on(bindings, side)) controls.push_back(std::move(control));
    }
    return controls;
}

std::vector<std::string> controls_towards(const ControlNames& names, const Binding& binding, Side side) {
    Part wanted = info(side).part;
    const bool one_axis = side == Side::negative || side == Side::positive;
    const bool vertical = axis_of(wanted) == Part::y;
    const bool inverted = binding.invert == Invert::both || binding.invert == (vertical ? Invert::y : Invert::x);
    if (inverted != ((vertical ? binding.scale.y : binding.scale.x) < 0)) wanted = reversed(wanted);

    std::vector<std::string> found;
    for (const Side given : all_sides) {
        const Part part = info(given).part;
        for (const std::string& text : controls_on(binding, given)) {
            Chord chord = names.chord(text);
            if (includes(wanted, part)) {
                found.push_back(text);
            } else if (includes(part, wanted) && !chord.empty()) {
                Control& acting = chord.back().control;
                const auto narrow =
                    narrowed(acting, names.catalog().type(acting), wanted, one_axis || part != Part::whole);
                if (!narrow || !names.catalog().contains(*narrow)) continue;
                acting = *narrow;
                found.push_back(names.spell(chord));
            }
        }
    }
    return found;
}

bool same_side(const Slot& a, const Slot& b) {
    return a.context == b.context && a.action == b.action && a.side == b.side;
}

std::string_view first_control(const Binding& binding) {
    for (const Side side : all_sides) {
        if (const auto controls = controls_on(binding, side); !controls.empty()) return controls.front();
    }
    return {};
}

void add_control(Binding& binding, Side side, std::string control) {
    if (side == Side::whole) {
        set_control(binding, side, 0, std::move(control));
    } else {
        (binding.*info(side).list).push_back(std::move(control));
    }
}

const Travel::Marks& travel_on(const Binding& binding, Side side) {
    const Travel::Marks& own = binding.travel.*info(side).travel;
    return own.empty() ? binding.travel.all : own;
}

void set_travel(Binding& binding, Side side, Travel::Marks marks) {
    if (travel_on(binding, side) == marks) return;
    for (const Side other : composite_of(side)) {
        if (!controls_on(binding, other).empty()) binding.travel.*info(other).travel = travel_on(binding, other);
    }
    binding.travel.all.clear();
    binding.travel.*info(side).travel = std::move(marks);
}

Binding with_halves_named(const ControlNames& names, Binding binding) {
    // On a button, `invert` chooses a half too, and a sequence has other controls to which the travel applies.
    if (!binding.sequence.empty() || (binding.invert != Invert::none && !binding.control.empty())) return binding;
    for (const Side side : all_sides) {
        const Travel::Marks& marks = travel_on(binding, side);
        if (marks.size() != 2 || std::fabs(marks[0]) >= pedal_rest || controls_on(binding, side).size() != 1) continue;
        Chord chord = names.chord(controls_on(binding, side).front());
        if (chord.empty() || !names.is_joystick_axis(chord.back()) || chord.back().control.part != Part::whole)
            continue;
        const bool rises = marks[1] > marks[0];
        chord.back().control.part = rises ? Part::right : Part::left;
        set_control(binding, side, 0, names.spell(chord));
        set_travel(binding, side, rises ? Travel::Marks{-1, marks[0], marks[1]} : Travel::Marks{marks[1], marks[0], 1});
    }
    return binding;
}

std::vector<Place> places_on(std::span<const Binding> bindings, Side side) {
    std::vector<Place> places;
    for (std::size_t binding = 0; binding < bindings.size(); ++binding) {
        const std::size_t count = controls_on(bindings[binding], side).size();
        for (std::size_t position = 0; position < count; ++position) places.push_back({binding, position});
    }
    return places;
}

void set_control(Binding& binding, Side side, std::size_t position, std::string control) {
    if (side != Side::whole) {
        (binding.*info(side).list)[position] = std::move(control);
        return;
    }
    if (!binding.sequence.empty()) binding = {};  // Its timing means nothing to a single control.
    binding.control = std::move(control);
}

void close_holes(std::vector<Binding>& bindings) {
    for (Binding& binding : bindings) {
        for (const Side side : all_sides) {
            const bool had_hole = std::erase(binding.*info(side).list, std::string{}) != 0;
            if (had_hole && controls_on(binding, side).empty()) (binding.travel.*info(side).travel).clear();
        }
    }
    std::erase_if(bindings, [](const Binding& binding) { return first_control(binding).empty(); });
}

Binding without_controls(Binding binding) {
    if (!binding.sequence.empty()) return {};
    binding.control.clear();
    binding.travel = {};
    for (const SideInfo& side : side_table) (binding.*side.list).clear();
    return binding;
}

bool loses_reach(std::span<const Binding> before, std::span<const Binding> after) {
    if (before.empty()) return false;
    const auto has = [](std::span<const Binding> bindings, Side side) { return !places_on(bindings, side).empty(); };
    const auto complete = [&](Side side) {
        return std::ranges::all_of(composite_of(side), [&](Side part) { return has(after, part); });
    };
    const auto lost = [&](Side side) { return has(before, side) && !has(after, side); };
    return std::ranges::none_of(all_sides, complete) && std::ranges::any_of(all_sides, lost);
}

}  // namespace tiller::detail
