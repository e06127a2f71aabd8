#include "bindings/sources.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "bindings/sides.hpp"
#include "tiller/detail/action_types.hpp"

namespace tiller::detail {
namespace {

// Actions that read actions multiply their ways, and nobody reads a list of hundreds.
constexpr std::size_t most_ways = 16;

template <class T>
void add_way(std::vector<T>& ways, T way) {
    if (ways.size() < most_ways && std::ranges::count(ways, way) == 0) ways.push_back(std::move(way));
}

Side side_for(Part part, bool one_axis) {
    switch (part) {
        case Part::up: return Side::up;
        case Part::down: return Side::down;
        case Part::left: return one_axis ? Side::negative : Side::left;
        case Part::right: return one_axis ? Side::positive : Side::right;
        case Part::x: return Side::x;
        case Part::y: return Side::y;
        case Part::whole: break;
    }
    return Side::whole;
}

}  // namespace

std::vector<Binding> Sources::of(std::string_view action) const {
    std::vector<Binding> found;
    for (const Binding& binding : table_.all(context_, action)) {
        for (Binding& way : physical(binding)) found.push_back(std::move(way));
    }
    return found;
}

const std::vector<Binding>& Sources::behind(std::string_view action) const {
    const auto [known, is_new] = known_.try_emplace(std::string{action});
    if (!is_new) return known->second;
    ++depth_;
    const bool bound_here = !table_.all(context_, action).empty();
    std::vector<Binding> found;
    for (const Context* context : table_.contexts_of(action)) {
        if (bound_here && context->name != context_) continue;
        for (const Binding& binding : table_.all(context->name, action)) {
            for (Binding& way : physical(binding)) add_way(found, std::move(way));
        }
    }
    --depth_;
    return known->second = std::move(found);
}

std::vector<Binding> Sources::behind(const ControlName& name) const {
    const Action* action = table_.action(names().action(name));
    if (action == nullptr) return {{.control = names().spell({name})}};
    const Part part = name.control.part;
    if (part == Part::whole) return behind(action->name);

    std::vector<Binding> found;
    for (const Binding& binding : behind(action->name)) {
        const auto towards = [&](Part way) {
            return controls_towards(names(), binding, side_for(way, has_one_axis(action->type)));
        };
        if (!is_direction(part) && in_composite(binding, Side::up)) {
            add_way(found, {.negative = towards(part == Part::x ? Part::left : Part::down),
                            .positive = towards(part == Part::x ? Part::right : Part::up)});
        } else {
            for (std::string& control : towards(part)) add_way(found, {.control = std::move(control)});
        }
    }
    close_holes(found);
    return found;
}

std::vector<std::string> Sources::prefixes(const Chord& chord) const {
    std::vector<std::string> starts{""};
    for (const ControlName& modifier : std::span{chord}.first(chord.size() - 1)) {
        std::vector<std::string> held = all_controls(behind(modifier));
        // A pedal may be the modifier of a key.
        for (const std::string& device : held.empty() && depth_ == 0 ? names().devices() : std::vector<std::string>{}) {
            for (std::string& control : all_controls(Sources{table_, context_, device}.behind(modifier)))
                held.push_back(std::move(control));
        }
        std::vector<std::string> longer;
        for (const std::string& start : starts) {
            for (const std::string& control : held) add_way(longer, start + control + " + ");
        }
        starts = std::move(longer);
    }
    return starts;
}

std::vector<Binding> Sources::physical_whole(const Binding& binding) const {
    const Chord& chord = names().chord(binding.control);
    const std::string_view device = names().device(binding.control);
    if (chord.empty() || (!device.empty() && device != device_)) return {};
    if (!names().has_action(binding.control)) return {binding};

    std::vector<Binding> found;
    for (const std::string& prefix : prefixes(chord)) {
        for (const Binding& source : behind(chord.back())) {
            Binding way = binding;
            way.control.clear();
            way.sequence = source.sequence;
            if (way.on == On::press)
                std::tie(way.on, way.ms, way.within) = std::tie(source.on, source.ms, source.within);
            for (const Side side :
                 source.sequence.empty() ? std::span<const Side>{all_sides} : std::span<const Side>{}) {
                for (const std::string& control : controls_on(source, side)) add_control(way, side, prefix + control);
            }
            add_way(found, std::move(way));
        }
    }
    return found;
}

std::vector<std::string> Sources::physical(std::string_view chord) const {
    return all_controls(physical_whole({.control = std::string{chord}}));
}

std::vector<Binding> Sources::physical(const Binding& written) const {
    const Binding binding = with_halves_named(names(), written);
    if (!binding.control.empty()) return physical_whole(binding);
    std::vector<Binding> found{without_controls(binding)};
    if (!binding.sequence.empty()) {
        if (physical(binding.sequence.back()).empty()) return {};
        found = {binding};
        for (std::string& step : found.front().sequence) {
            const std::vector<std::string> ways = physical(step);
            if (!ways.empty()) step = ways.front();
        }
        return found;
    }
    for (const Side side : all_sides) {
        for (const std::string& control : controls_on(binding, side)) {
            for (std::string& way : physical(control)) add_control(found.front(), side, std::move(way));
        }
    }
    close_holes(found);
    return found;
}

std::vector<Sources::Dud> Sources::duds(const Binding& binding, const Hardware& hardware) const {
    const auto resolved = [&](std::string_view text) {
        Chord chord = names().chord(text);
        for (ControlName& name : chord) name = hardware.resolve(name);
        return chord;
    };
    Chord unless;
    for (const std::string& way : physical(binding.unless)) {
        if (const Chord chord = resolved(way); chord.size() == 1) unless.push_back(chord.front());
    }
    std::vector<Dud> found;
    for (const Binding& way : physical(binding)) {
        for (const std::string& chord : way.sequence.empty() ? all_controls({&way, 1}) : way.sequence) {
            if (const std::optional<NeverFires> why = never_fires(way, resolved(chord), unless))
                found.push_back({chord, *why});
        }
    }
    return found;
}

}  // namespace tiller::detail
