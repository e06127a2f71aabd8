#include "rebind/editor.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "bindings/firing.hpp"
#include "bindings/sides.hpp"
#include "tiller/fields.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller::detail {
namespace {

/// The options that belong to the action, and not to one kind of control.
Binding portable_options(const Binding& binding) {
    return {.resume = binding.resume,
            .shared = binding.shared,
            .radius = binding.radius,
            .scale = binding.scale,
            .on = binding.on,
            .ms = binding.ms,
            .every_ms = binding.every_ms,
            .tap_ms = binding.tap_ms,
            .within = binding.within,
            .toggle = binding.toggle,
            .args = binding.args};
}

/// Snapback means nothing to a d-pad, nor a chord's timing to a single key. The binding's other options stay.
void drop_refused_options(Binding& binding, const std::string& path, const Errors& refusals) {
    const MutableValue options{binding};
    const Binding standard;
    for (std::size_t i = 0; i < options.size(); ++i) {
        const std::string option = join(path, options.type().fields[i].name);
        if (std::ranges::count(refusals, option, &Error::path) != 0) options[i].assign(Value{standard}[i]);
    }
}

}  // namespace

std::vector<Binding>& Editor::touch(Edit& edit, const Slot& slot) const {
    BindingOverride target{slot.context, slot.action, slot.device};
    const auto known = std::ranges::find_if(edit, [&](const auto& change) { return same_target(change, target); });
    if (known != edit.end()) return known->bindings;
    target.bindings = layers_.bound.on(slot);
    return edit.emplace_back(std::move(target)).bindings;
}

/// The slot in each context that binds its action just as its own does, like Pause in play and in the pause menu.
/// To a player those are one control.
std::vector<Slot> Editor::with_twins(const Slot& slot) const {
    std::vector<Slot> twins{slot};
    for (const Context* context : layers_.defaults.contexts_of(slot.action)) {
        if (context->name == slot.context || context->locked) continue;
        Slot other = slot;
        other.context = context->name;
        const auto alike = [&](const BindingTable& table) { return table.on(other) == table.on(slot); };
        if (alike(layers_.defaults) && alike(layers_.bound)) twins.push_back(std::move(other));
    }
    return twins;
}

void Editor::copy_to_twins(Edit& edit) const {
    for (std::size_t index = 0, count = edit.size(); index < count; ++index) {
        const BindingOverride change = edit[index];
        const Slot slot{.action = change.action, .device = change.device, .context = change.context};
        for (const Slot& twin : with_twins(slot)) touch(edit, twin) = change.bindings;
    }
}

std::string Editor::control_in(const Slot& slot) const {
    const std::vector<std::string> controls = controls_on(layers_.bound.on(slot), slot.side);
    return slot.index < controls.size() ? controls[slot.index] : "";
}

/// The options for a new binding: those of the game's binding that is most like it.
Binding Editor::model_for(const Slot& slot, std::string_view control) const {
    const auto alike = [&](const Binding& binding) {
        return binding.sequence.empty() && names().measure(first_control(binding)) == names().measure(control);
    };
    std::vector<Binding> same_form = layers_.defaults.on(slot);
    std::erase_if(same_form, [&](const Binding& one) { return !alike(one) || !in_composite(one, slot.side); });
    if (!same_form.empty()) return without_controls(same_form[std::min(slot.index, same_form.size() - 1)]);

    const std::span<const Binding> anywhere = layers_.defaults.all(slot.context, slot.action);
    const auto found = std::ranges::find_if(anywhere, alike);
    Binding model = found == anywhere.end() ? Binding{} : portable_options(*found);
    // A joystick gives -1 when it is pushed forward.
    if (slot.device == "joy" && (slot.side == Side::x || slot.side == Side::y)) model.invert = Invert::y;
    return model;
}

Travel::Marks Editor::travel_for(const Slot& slot, std::string_view control) const {
    const Chord& chord = names().chord(control);
    if (chord.empty() || !names().is_joystick_axis(chord.back())) return {};
    if (chord.back() == measured_.axis) return measured_.travel;
    for (const Context& context : layers_.bound.profile().contexts) {
        for (const ActionBindings& entry : context.bindings) {
            for (const Binding& binding : layers_.bound.on(context.name, entry.action, slot.device)) {
                for (const Side side : all_sides) {
                    const auto is_it = [&](const std::string& one) {
                        return names().chord(one).back() == chord.back();
                    };
                    if (!travel_on(binding, side).empty() && std::ranges::any_of(controls_on(binding, side), is_it))
                        return travel_on(binding, side);
                }
            }
        }
    }
    return {};
}

std::string Editor::as_captured(const Slot& slot, const std::string& chord) const {
    const auto is_action = [](const ControlName& name) { return name.control.kind == action_kind; };
    Chord pressed = names().chord(chord);
    Chord old = names().chord(control_in(slot));
    if (pressed.size() == 1 && std::ranges::any_of(old, is_action)) {
        // One press changes the chord's own control, and leaves it on its layer.
        const auto own = std::find_if_not(old.rbegin(), old.rend(), is_action);
        if (own != old.rend()) *own = pressed.front();
        std::erase_if(old, [&](const ControlName& name) { return !is_action(name) && name != pressed.front(); });
        return names().spell(old);
    }

    // A modifier that the context has as a layer joins that layer, and so moves with it later.
    Chord layers = old;
    for (const ActionBindings& entry : layers_.defaults.context(slot.context)->bindings) {
        for (const std::string& control : all_controls(entry.bindings)) {
            const Chord& used = names().chord(control);
            layers.insert(layers.end(), used.begin(), used.end() - 1);
        }
    }
    for (ControlName& modifier : std::span{pressed}.first(pressed.size() - 1)) {
        const auto layer = std::ranges::find_if(layers, [&](const ControlName& name) {
            return is_action(name) && names().action(name) != slot.action &&
                   overlap(slot, names().spell({name}), slot, names().spell({modifier}));
        });
        if (layer != layers.end()) modifier = *layer;
    }
    return names().spell(pressed);
}

Binding Editor::with_control(const Slot& slot, const std::string& control) const {
    Edit trial;
    return put(trial, slot, control);
}

const Binding& Editor::put(Edit& edit, const Slot& slot, const std::string& control) const {
    const Action& action = *layers_.bound.action(slot.action);
    const Travel::Marks travel = travel_for(slot, control);
    std::vector<Binding>& bindings = touch(edit, slot);
    const std::vector<Place> places = places_on(bindings, slot.side);
    // A stick's scale is in degrees a second, and would be absurd on the gyro.
    const auto same_units = [&](const Binding& binding) {
        return action.type == ActionType::button || names().measure(first_control(binding)) == names().measure(control);
    };
    const auto joins = [&](const Binding& binding) {
        return slot.side != Side::whole && in_composite(binding, slot.side) && same_units(binding);
    };
    const auto at = [&](const Place& place) { return bindings.begin() + static_cast<std::ptrdiff_t>(place.binding); };

    auto target = bindings.end();
    if (slot.index < places.size()) {
        const Place place = places[slot.index];
        if (slot.side == Side::whole && !same_units(*at(place))) *at(place) = model_for(slot, control);
        // The controls of one side share their travel.
        const bool alone = controls_on(*at(place), slot.side).size() == 1;
        const bool stays =
            slot.side == Side::whole || (joins(*at(place)) && (alone || travel == travel_on(*at(place), slot.side)));
        set_control(*at(place), slot.side, place.position, stays ? control : "");
        if (stays) target = at(place);
    }
    if (target == bindings.end()) {
        target = std::ranges::find_if(bindings, [&](const Binding& binding) {
            return joins(binding) && controls_on(binding, slot.side).empty();
        });
        if (target == bindings.end() && !places.empty() && joins(*at(places.back())) &&
            travel == travel_on(*at(places.back()), slot.side)) {
            target = at(places.back());
        }
        if (target == bindings.end()) target = bindings.insert(target, model_for(slot, control));
        add_control(*target, slot.side, control);
    }

    set_travel(*target, slot.side, travel);
    // `invert` chose a half of a button's old axis. And a pedal is measured to go forward.
    const bool one_sided =
        !travel.empty() && (travel.size() == 2 || names().chord(control).back().control.part != Part::whole);
    if (action.type == ActionType::button || (slot.side == Side::whole && one_sided)) target->invert = Invert::none;
    drop_refused_options(*target, action.name, layers_.bound.check(action, {&*target, 1}));
    return *target;
}

/// Leaves a hole. Places come from the table, so that they hold whatever else the edit has done to the list.
void Editor::clear(Edit& edit, const Slot& slot) const {
    const std::vector<Place> places = places_on(layers_.bound.on(slot), slot.side);
    if (slot.index >= places.size()) return;
    set_control(touch(edit, slot)[places[slot.index].binding], slot.side, places[slot.index].position, "");
}

Result<Edit> Editor::finish(Edit edit) const {
    copy_to_twins(edit);
    for (BindingOverride& change : edit) {
        close_holes(change.bindings);
        if (layers_.bound.locked(change.context, change.action)) return locked_error(change.action);
        if (layers_.bound.essential(change.action) &&
            loses_reach(layers_.defaults.on(change.context, change.action, change.device), change.bindings)) {
            return essential_error(change.action);
        }
        Errors errors = layers_.bound.check(*layers_.bound.action(change.action), change.bindings);
        if (!errors.empty()) return errors;
    }
    return edit;
}

Result<Edit> Editor::bind(const Slot& slot, const std::string& control, Resolution resolution) const {
    if (Errors errors = objections(slot, control); !errors.empty()) return errors;
    const std::string old = control_in(slot);
    const std::vector<Slot> others = rivals(slot, control);

    // A control that this side has already only moves within it.
    const auto own = std::ranges::find_if(others, [&](const Slot& other) { return same_side(slot, other); });
    Edit edit;
    if (own != others.end()) {
        if (!old.empty() && own->index != slot.index) put(edit, *own, old);
        put(edit, old.empty() ? *own : slot, control);
        return finish(std::move(edit));
    }

    put(edit, slot, control);
    if (resolution == Resolution::swap) {
        const Result<std::vector<Transfer>> transfers = swap_for(slot, control);
        if (!transfers) return transfers.errors();
        for (const Transfer& transfer : transfers.value()) {
            put(edit, transfer.slot, transfer.control);
            keep_holders(edit, transfer.slot, transfer.control);
        }
    }
    for (const Slot& other : others) {
        if (resolution == Resolution::replace) clear(edit, other);
        if (resolution != Resolution::keep_both) continue;
        for (const Slot& twin : with_twins(slot)) {
            if (layers_.bound.essential(other.action) && hides(twin, other)) return essential_error(other.action);
            if (layers_.bound.essential(slot.action) && hides(other, twin)) return essential_error(slot.action);
        }
    }
    keep_holders(edit, slot, control);
    return finish(std::move(edit));
}

/// Saves those that go on sharing the control as they are, so that they do not give way as defaults would.
void Editor::keep_holders(Edit& edit, const Slot& slot, std::string_view control) const {
    for (const Holder& holder : holders(slot, control, Among::shown)) {
        if (!layers_.bound.locked(holder.slot.context, holder.slot.action)) (void)touch(edit, holder.slot);
    }
}

Result<Edit> Editor::unbind(const Slot& slot) const {
    Edit edit;
    clear(edit, slot);
    return finish(std::move(edit));
}

/// Gives one action its defaults, and takes them from the actions that were given them.
void Editor::restore(Edit& edit, const Slot& slot, std::vector<Slot>& emptied) const {
    const std::vector<Binding> defaults = layers_.defaults.on(slot);
    touch(edit, slot) = defaults;
    for (const std::string& control : all_controls(defaults)) {
        for (const Holder& holder : holders(slot, control, Among::shown)) {
            const Slot& other = holder.slot;
            const auto in_the_way = [&](const Binding& own) {
                return std::ranges::count(all_controls({&own, 1}), control) != 0 && !told_apart(own, holder.binding);
            };
            if (std::ranges::none_of(defaults, in_the_way)) continue;
            const std::vector<Binding> theirs = layers_.defaults.on(other);
            const auto is_it = [&](const std::string& one) { return names().overlap(one, control, hardware()); };
            if (touch(edit, other) == theirs || std::ranges::any_of(all_controls(theirs), is_it)) continue;
            clear(edit, other);
            std::vector<Binding> left = touch(edit, other);
            close_holes(left);
            if (loses_reach(layers_.bound.on(other), left)) emptied.push_back(other);
        }
    }
}

Edit Editor::reset(const Slot& slot) const {
    // An action that this leaves with nothing is reset in turn, which undoes a swap.
    Edit edit;
    std::vector<Slot> waiting{slot};
    while (!waiting.empty()) {
        const Slot next = std::move(waiting.back());
        waiting.pop_back();
        restore(edit, next, waiting);
    }
    copy_to_twins(edit);
    for (BindingOverride& change : edit) close_holes(change.bindings);
    return edit;
}

Settings with_edit(const BindingTable& profile, Settings settings, const Edit& edit) {
    std::vector<BindingOverride>& changes = changes_in_use(settings);
    for (const BindingOverride& change : edit) {
        std::erase_if(changes, [&](const BindingOverride& old) { return same_target(old, change); });
        changes.push_back(change);
    }

    // An entry that repeats the defaults is needed only where they would otherwise give way.
    const BindingTable defaults = with_game_preset(profile, settings);
    const auto repeats = [&](const BindingOverride& change) {
        return profile.action(change.action) != nullptr && profile.context(change.context) != nullptr &&
               profile.names().has_device(change.device) &&
               change.bindings == defaults.on(change.context, change.action, change.device);
    };
    std::vector<BindingOverride> repeated;
    std::ranges::copy_if(changes, std::back_inserter(repeated), repeats);
    if (!repeated.empty()) {
        std::erase_if(changes, repeats);
        const Layers without{profile, settings};
        std::ranges::copy_if(repeated, std::back_inserter(changes), [&](const BindingOverride& change) {
            return change.bindings != without.bound.on(change.context, change.action, change.device);
        });
    }
    return settings;
}

}  // namespace tiller::detail
