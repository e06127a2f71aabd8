#include "rebind/tuning.hpp"

#include <algorithm>
#include <map>

#include "base/format.hpp"
#include "base/text.hpp"
#include "rebind/layers.hpp"
#include "rebind/sides.hpp"
#include "tiller/detail/action_types.hpp"
#include "tiller/fields.hpp"
#include "tiller/settings_fields.hpp"

namespace tiller::detail {
namespace {

constexpr float narrowest_travel = 0.05F;  // Between a dead zone's edges.

/// Calls `visit` with each pair of optional fields.
template <class Visit>
void for_each_option(Tuning& tuning, const Tuning& other, Visit visit) {
    const MutableValue mine{tuning};
    const Value theirs{other};
    for (std::size_t i = 0; i < mine.size(); ++i) {
        if (mine[i].kind() == TypeKind::optional) visit(mine[i], theirs[i]);
    }
}

Tuning button_options(const BindingTable& table, const Action& action, const Binding& binding) {
    Tuning options;
    const bool plain = binding.sequence.empty() && (binding.on == On::press || binding.on == On::toggle);
    const bool pulses = table.names().measure(first_control(binding)) == Measure::distance;
    if (plain && !pulses && !table.essential(action.name)) options.toggle = binding.on == On::toggle;
    if (!plain && binding.on != On::release) options.ms = binding.ms.value_or(binding.default_ms());
    if (binding.on == On::repeat) options.every_ms = binding.every_ms;
    if (table.names().analog(first_control(binding))) options.threshold = binding.threshold;
    return options;
}

Tuning value_options(const BindingTable& table, const Action& action, const Binding& binding) {
    const ControlNames& names = table.names();
    const std::string_view control = first_control(binding);
    const bool analog = names.analog(control);
    Tuning options;
    if (binding.flick || (!analog && !is_distance(action.type))) return options;

    (names.measure(control) == Measure::rotation ? options.gyro_sensitivity : options.sensitivity) = 1;
    if (has_one_axis(action.type)) {
        options.invert = false;
    } else {
        options.invert_x = options.invert_y = false;
    }
    if (!analog) return options;

    const Control acting = names.chord(control).back().control;
    const Deadzone zone = binding.deadzone.resolve(acting, names.catalog().type(acting));
    if (zone.shape != DeadzoneShape::none) options.deadzone = zone.inner;
    if (zone.shape == DeadzoneShape::scaled_axial || zone.shape == DeadzoneShape::scaled_radial ||
        zone.shape == DeadzoneShape::scaled_bow_tie) {
        options.outer = zone.outer;
    }
    if (binding.curve.points.empty() && !binding.digital) options.curve = binding.curve.power;
    return options;
}

/// The fields that apply to one binding, with its values.
Tuning options_of(const BindingTable& table, const Action& action, const Binding& binding) {
    if (action.type == ActionType::position) return {};
    return action.type == ActionType::button ? button_options(table, action, binding)
                                             : value_options(table, action, binding);
}

Invert flipped(Invert invert, const Tuning& tuning) {
    const bool x = invert == Invert::x || invert == Invert::both;
    const bool y = invert == Invert::y || invert == Invert::both;
    if (tuning.invert == true) return x ? Invert::none : Invert::both;
    const bool new_x = x != tuning.invert_x.value_or(false);
    const bool new_y = y != tuning.invert_y.value_or(false);
    if (new_x) return new_y ? Invert::both : Invert::x;
    return new_y ? Invert::y : Invert::none;
}

void tune(Binding& binding, const Tuning& own, const Tuning& wanted) {
    const Tuning all = overlaid(own, wanted);
    const Tuning changes = differences(all, own);
    binding.scale = binding.scale * changes.sensitivity.value_or(changes.gyro_sensitivity.value_or(1));
    binding.invert = flipped(binding.invert, changes);
    if (all.deadzone && (changes.deadzone || changes.outer)) {
        const float outer = all.outer.value_or(binding.deadzone.outer.value_or(1));
        binding.deadzone.inner = all.deadzone;
        binding.deadzone.outer = std::max(outer, std::min(1.0F, *all.deadzone + narrowest_travel));
    }
    if (changes.curve) binding.curve.power = *changes.curve;
    if (changes.toggle) binding.on = *changes.toggle ? On::toggle : On::press;
    if (changes.threshold) binding.threshold = *changes.threshold;
    if (changes.ms) binding.ms = changes.ms;
    if (changes.every_ms) binding.every_ms = *changes.every_ms;
}

}  // namespace

Tuning default_tuning(const BindingTable& table, const Action& action, const std::string& device) {
    Tuning defaults{action.name, device};
    for (const Context& context : table.profile().contexts) {
        for (const Binding& binding : table.all(context.name, action.name)) {
            if (table.names().device(first_control(binding)) != device) continue;
            for_each_option(defaults, options_of(table, action, binding),
                            [](const MutableValue& mine, const Value& its) {
                                if (mine.size() == 0) mine.assign(its);
                            });
        }
    }
    return defaults;
}

Tuning overlaid(Tuning defaults, const Tuning& changes) {
    for_each_option(defaults, changes, [](const MutableValue& value, const Value& change) {
        if (value.size() != 0 && change.size() != 0) value.assign(change);
    });
    return defaults;
}

Tuning differences(Tuning tuning, const Tuning& defaults) {
    for_each_option(tuning, defaults, [](const MutableValue& value, const Value& given) {
        if (value.equals(given)) value.resize(0);
    });
    return tuning;
}

bool is_empty(const Tuning& tuning) {
    return tuning == Tuning{tuning.action, tuning.device};
}

Profile apply_tuning(const BindingTable& table, std::span<const Tuning> tunings, Errors& report) {
    std::map<std::pair<std::string_view, std::string_view>, const Tuning*> by_target;
    for (const Tuning& tuning : tunings) {
        const std::string path = join(join("tuning", tuning.action), tuning.device);
        if (table.action(tuning.action) == nullptr) {
            report.push_back(unused_entry("the game has no action " + in_quotes(tuning.action), path));
        } else if (!table.names().has_device(tuning.device)) {
            report.push_back(unused_entry("there is no kind of device " + in_quotes(tuning.device), path));
        } else {
            by_target[{tuning.action, tuning.device}] = &tuning;
        }
    }

    Profile profile = table.profile();
    for (Context& context : profile.contexts) {
        for (ActionBindings& entry : context.bindings) {
            for (Binding& binding : entry.bindings) {
                const auto found = by_target.find({entry.action, table.names().device(first_control(binding))});
                if (found == by_target.end()) continue;
                tune(binding, options_of(table, *table.action(entry.action), binding), *found->second);
            }
        }
    }
    return profile;
}

}  // namespace tiller::detail
