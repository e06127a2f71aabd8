#include "rebind/binding_tuning.hpp"

#include <algorithm>
#include <string_view>

#include "bindings/sides.hpp"
#include "settings/tuning_fields.hpp"
#include "tiller/detail/action_types.hpp"
#include "trigger/triggers.hpp"

namespace tiller::detail {
namespace {

constexpr float narrowest_travel = 0.05F;  // Between a dead zone's edges.

bool is_plain_press(const Binding& binding) {
    return binding.sequence.empty() && (binding.on == On::press || binding.on == On::toggle);
}

/// Of a trigger of the game's own, nothing is known here but the times that the binding states.
void add_timing(const Binding& binding, const TriggerType* trigger, Tuning& options) {
    if (binding.ms || binding.default_ms() > 0) options.ms = binding.ms.value_or(binding.default_ms());
    if (trigger != nullptr && trigger->info.uses_every_ms) options.every_ms = binding.every_ms;
    if (trigger != nullptr && trigger->info.uses_tap_ms) options.tap_ms = binding.tap_ms;
}

Tuning button_options(const BindingTable& table, const Action& action, const Binding& binding, bool turbo) {
    Tuning options;
    const TriggerType* trigger = find_trigger(binding.on);
    add_timing(binding, trigger, options);
    if (table.names().analog(first_control(binding))) options.threshold = binding.threshold;

    // A notch of the wheel is never held, and a latched Pause could shut a player out of the menus.
    if (table.names().measure(first_control(binding)) == Measure::distance || table.essential(action.name))
        return options;
    const bool plain = is_plain_press(binding);
    if (plain) options.turbo = false;
    if (plain && turbo) {
        options.every_ms = binding.every_ms;
    } else if (plain || binding.toggle || (trigger != nullptr && trigger->info.is_long_press)) {
        options.toggle = binding.toggle || binding.on == On::toggle;
    }
    return options;
}

void add_shaping(const ControlNames& names, const Binding& binding, Tuning& options) {
    const Control acting = names.chord(first_control(binding)).back().control;
    const Deadzone zone = binding.deadzone.resolve(acting, names.catalog().type(acting));
    if (zone.shape != DeadzoneShape::none) options.deadzone = zone.inner;
    if (zone.shape == DeadzoneShape::scaled_axial || zone.shape == DeadzoneShape::scaled_radial ||
        zone.shape == DeadzoneShape::scaled_bow_tie) {
        options.outer = zone.outer;
    }
    if (binding.curve.points.empty() && !binding.digital) options.curve = binding.curve.power;
}

Tuning value_options(const BindingTable& table, const Action& action, const Binding& binding) {
    const ControlNames& names = table.names();
    const std::string_view control = first_control(binding);
    const bool analog = names.analog(control);
    Tuning options;
    if (binding.on == On::repeat) {  // It moves by whole steps, which nothing may scale.
        add_timing(binding, find_trigger(binding.on), options);
        if (analog) options.threshold = binding.threshold;
        return options;
    }

    options.scale_while = binding.scale_while.empty() ? action.scale_while : binding.scale_while;
    const bool keys = !analog && names.measure(control) == Measure::level;
    if (keys && !table.essential(action.name)) options.toggle = binding.toggle;
    if (binding.flick || (keys && !is_distance(action.type))) return options;

    const bool gyro = names.measure(control) == Measure::rotation;
    (gyro ? options.gyro_sensitivity : options.sensitivity) = 1;
    if (has_one_axis(action.type)) {
        options.invert = false;
    } else {
        options.invert_x = options.invert_y = false;
        if (!gyro && binding.radius == 0) options.sensitivity_y = 1;
    }
    if (analog) add_shaping(names, binding, options);
    return options;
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

}  // namespace

Tuning options_of(const BindingTable& table, const Action& action, const Binding& binding, bool turbo) {
    if (action.type == ActionType::button) return button_options(table, action, binding, turbo);
    if (action.type != ActionType::position) return value_options(table, action, binding);
    Tuning options;
    if (table.names().measure(first_control(binding)) == Measure::place) return options;
    options.sensitivity = 1;  // The speed of a cursor that a stick or keys move.
    if (table.names().analog(first_control(binding))) add_shaping(table.names(), binding, options);
    return options;
}

Binding tuned(Binding binding, const Tuning& options, const Tuning& wanted) {
    const Tuning all = overlaid(options, wanted);
    const Tuning changes = differences(all, options);
    const float sensitivity = changes.sensitivity.value_or(changes.gyro_sensitivity.value_or(1));
    if (binding.radius > 0) {
        binding.radius /= sensitivity;  // The rim comes sooner, and is still worth 1.
    } else {
        binding.scale = binding.scale * sensitivity;
    }
    binding.scale.y *= changes.sensitivity_y.value_or(1);
    if (!changes.scale_while.empty()) binding.scale_while = all.scale_while;
    binding.invert = flipped(binding.invert, changes);
    if (all.deadzone && (changes.deadzone || changes.outer)) {
        const float outer = all.outer.value_or(binding.deadzone.outer.value_or(1));
        binding.deadzone.inner = all.deadzone;
        binding.deadzone.outer = std::max(outer, std::min(1.0F, *all.deadzone + narrowest_travel));
    }
    if (changes.curve) binding.curve.power = *changes.curve;
    if (changes.threshold) binding.threshold = *changes.threshold;
    if (changes.ms) binding.ms = changes.ms;
    if (changes.every_ms) binding.every_ms = *changes.every_ms;
    if (changes.tap_ms) binding.tap_ms = *changes.tap_ms;

    if (changes.turbo) {
        binding.on = On::repeat;
        binding.ms = binding.every_ms;
        binding.toggle = false;
    } else if (changes.toggle) {
        const bool by_trigger = options.turbo.has_value();  // A plain press, for which `toggle` is a trigger.
        if (by_trigger) binding.on = *changes.toggle ? On::toggle : On::press;
        binding.toggle = *changes.toggle && !by_trigger;
    }
    return binding;
}

}  // namespace tiller::detail
