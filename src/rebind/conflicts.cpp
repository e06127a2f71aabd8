// What stands in the way of a binding: the other slots that have its control, and what could never fire.

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/format.hpp"
#include "base/text.hpp"
#include "bindings/firing.hpp"
#include "bindings/sides.hpp"
#include "bindings/sources.hpp"
#include "rebind/editor.hpp"
#include "tiller/detail/action_types.hpp"
#include "tiller/detail/start_together.hpp"

namespace tiller::detail {
namespace {

bool is_planar(ControlType type) {
    return type == ControlType::stick || type == ControlType::cross || type == ControlType::motion ||
           type == ControlType::position || type == ControlType::gyro;
}

/// Whether the control has as many dimensions as that side of that type of action.
bool same_shape(ActionType type, Side side, Control control, ControlType control_type) {
    const bool two_axes = is_planar(control_type) && control.part == Part::whole;
    const bool one_way = !is_planar(control_type) || is_direction(control.part);
    if (side == Side::x || side == Side::y) return !two_axes && directions_of(type).size() == 4;
    if (side != Side::whole) return one_way && std::ranges::count(directions_of(type), side) != 0;
    if (type == ActionType::button) return one_way;
    return two_axes == !has_one_axis(type);
}

}  // namespace

bool Editor::has_shape(const Slot& slot, std::string_view control) const {
    if (names().device(control) != slot.device || slot.device.empty()) return false;
    const Action& action = *layers_.bound.action(slot.action);
    const Control acting = names().chord(control).back().control;
    const ControlType type = names().catalog().type(acting);

    // A flick makes one number of a whole stick.
    Binding alone;
    alone.flick = type == ControlType::stick && acting.part == Part::whole && slot.side == Side::whole &&
                  std::ranges::any_of(layers_.defaults.on(slot), &Binding::flick);
    if (names().measure(control) != Measure::level) alone.radius = model_for(slot, control).radius;
    add_control(alone, slot.side, std::string{control});
    return (alone.flick || same_shape(action.type, slot.side, acting, type)) &&
           layers_.bound.check(action, {&alone, 1}).empty();
}

Errors Editor::why_never(const BindingTable& table, const Slot& slot, const Binding& binding) const {
    constexpr std::array reasons{"refusal.not_held", "refusal.suspended", "refusal.opposite", "refusal.twice"};
    const std::vector<Sources::Dud> duds = Sources{table, slot.context, slot.device}.duds(binding, hardware());
    if (duds.empty()) return {};
    const auto& [chord, why] = duds.front();
    return {{.message = in_quotes(chord) + " could never fire " + in_quotes(slot.action) + ": " +
                        explain(why, names().catalog()),
             .reason = reasons[static_cast<std::size_t>(why.cause)],
             .subject = words_.glyph(why.control).text}};
}

/// The wheel will do for Evade, but not if Sprint is a hold of Evade.
Errors Editor::harm_to_readers(const Slot& slot, const std::string& control) const {
    std::optional<BindingTable> after;
    for (const Context& context : layers_.bound.profile().contexts) {
        for (const ActionBindings& entry : context.bindings) {
            if (!layers_.bound.reads(entry.action).contains(slot.action)) continue;
            if (!after) {
                Edit trial;
                put(trial, slot, control);
                close_holes(trial.front().bindings);
                after.emplace(layers_.bound).replace(trial.front());
            }
            const Slot reader{.action = entry.action, .device = slot.device, .context = context.name};
            for (const Binding& binding : entry.bindings) {
                Errors errors = why_never(*after, reader, binding);
                if (errors.empty() || !why_never(layers_.bound, reader, binding).empty()) continue;
                if (layers_.bound.hidden(context.name, entry.action)) return errors;
                return {
                    {.message = errors.front().message, .reason = "refusal.breaks", .subject = words_.label(reader)}};
            }
        }
    }
    return {};
}

bool Editor::overlap(const Slot& slot, std::string_view control, const Slot& other, std::string_view its) const {
    if (names().overlap(control, its, hardware())) return true;
    if (!names().has_action(control) && !names().has_action(its)) return false;
    const std::vector<std::string> theirs = Sources{layers_.bound, other.context, slot.device}.physical(its);
    return std::ranges::any_of(
        Sources{layers_.bound, slot.context, slot.device}.physical(control), [&](const std::string& one) {
            return std::ranges::any_of(theirs,
                                       [&](const std::string& way) { return names().overlap(one, way, hardware()); });
        });
}

Errors Editor::objections(const Slot& slot, const std::string& control) const {
    const BindingTable& table = layers_.bound;
    if (table.locked(slot.context, slot.action)) return {locked_error(slot.action)};
    const auto refuse = [&](const std::string& why, std::string_view reason) {
        return Errors{{.message = in_quotes(control) + why,
                       .reason = std::string{reason},
                       .subject = words_.in_slot(slot, {}, control).text}};
    };
    if (!has_shape(slot, control)) {
        const std::string side = slot.side == Side::whole ? "" : " " + std::string{side_name(slot.side)};
        return refuse(" cannot drive " + in_quotes(slot.action + side) + " on " + in_quotes(slot.device), misfit);
    }
    const Binding binding = with_control(slot, control);
    for (const ControlName& name : names().chord(control)) {
        const std::string source = names().action(name);
        if (source == slot.action || (!source.empty() && table.reads(source).contains(slot.action)))
            return refuse(" would make " + in_quotes(slot.action) + " read itself", misfit);
    }
    Binding alone = without_controls(binding);
    alone.control = control;
    if (Errors errors = why_never(table, slot, alone); !errors.empty()) return errors;
    if (Errors errors = harm_to_readers(slot, control); !errors.empty()) return errors;

    // A player cannot be asked about an action that they do not see.
    for (const Holder& holder : holders(slot, control, Among::hidden)) {
        const Slot& other = holder.slot;
        const bool kept =
            table.locked(other.context, other.action) || table.essential(other.action) || hides(other, slot);
        if (kept && clash(slot, binding, holder)) {
            return refuse(" is kept for the hidden action " + in_quotes(other.action), "refusal.reserved");
        }
    }
    // Nor about a chord of actions alone, which has no row in which to get another.
    for (const ActionBindings& entry : table.context(slot.context)->bindings) {
        for (const Binding& rowless : table.on(slot.context, entry.action, "")) {
            if (entry.action != slot.action && names().chord(rowless.control).size() > 1 && !rowless.shared &&
                !told_apart(binding, rowless) && !table.reads(entry.action).contains(slot.action) &&
                overlap(slot, control, slot, rowless.control)) {
                return refuse(" is taken by " + in_quotes(entry.action) + ", which has no row", "refusal.reserved");
            }
        }
    }
    return {};
}

Error Editor::locked_error(const std::string& action) const {
    return {.message = in_quotes(action) + " is locked, so its bindings cannot change",
            .reason = "refusal.locked",
            .subject = words_.label({action})};
}

Error Editor::essential_error(const std::string& action) const {
    return {.message = in_quotes(action) + " is essential, so it must keep a control that reaches it",
            .path = join(join("actions", action), "essential"),
            .reason = "screen.essential",
            .subject = words_.label({action})};
}

bool Editor::act_together(const Slot& slot, const Slot& other) const {
    const Profile& profile = layers_.bound.profile();
    if (start_together(profile, slot.context, other.context)) return true;
    // A context that is pushed later, such as a car's, could take the control that opens the menu.
    const auto endangers = [&](const Slot& above, const Slot& below) {
        return std::ranges::count(profile.start, below.context) != 0 && layers_.bound.essential(below.action) &&
               hides(above, below);
    };
    return endangers(slot, other) || endangers(other, slot);
}

/// Whether the slot's context can lie above the other's and take single controls from it.
bool Editor::hides(const Slot& slot, const Slot& other) const {
    const std::vector<std::string>& start = layers_.bound.profile().start;
    return slot.context != other.context && layers_.bound.context(slot.context)->blocks == Blocks::bound &&
           std::ranges::find(start, slot.context) > std::ranges::find(start, other.context);
}

std::vector<Editor::Holder> Editor::holders(const Slot& slot, std::string_view control, Among among) const {
    const std::vector<Slot> twins = with_twins(slot);
    std::vector<Holder> found;
    for (const Context& context : layers_.bound.profile().contexts) {
        for (const ActionBindings& entry : context.bindings) {
            const bool is_own = entry.action == slot.action;
            if (is_own && context.name != slot.context) continue;
            if ((!is_own && layers_.bound.hidden(context.name, entry.action)) != (among == Among::hidden)) continue;
            Slot other{.action = entry.action, .device = slot.device, .context = context.name};
            if (std::ranges::none_of(twins, [&](const Slot& twin) { return act_together(twin, other); })) continue;
            const std::vector<Binding> bindings = layers_.bound.on(other);
            for (const Side side : all_sides) {
                other.side = side;
                other.index = 0;
                for (const Place place : places_on(bindings, side)) {
                    const Binding& binding = bindings[place.binding];
                    if (binding.sequence.empty() &&
                        overlap(slot, control, other, controls_on(binding, side)[place.position])) {
                        found.push_back({other, binding});
                    }
                    ++other.index;
                }
            }
        }
    }
    return found;
}

/// Whether the game itself fires both with one movement, as it may Jump and Glide.
bool Editor::go_together(const Slot& slot, const Slot& other) const {
    if (slot.action == other.action) return false;
    const std::vector<Binding> theirs = layers_.defaults.on(other);
    for (const Binding& mine : layers_.defaults.on(slot)) {
        for (const Binding& its : theirs) {
            if (!mine.sequence.empty() || !its.sequence.empty() || told_apart(mine, its)) continue;
            for (const std::string& control : controls_on(mine, slot.side)) {
                const auto same = [&](const std::string& one) { return names().overlap(one, control, hardware()); };
                if (std::ranges::any_of(controls_on(its, other.side), same)) return true;
            }
        }
    }
    return false;
}

bool Editor::clash(const Slot& slot, const Binding& binding, const Holder& holder) const {
    // A context takes the control from those below it, whatever it does with it.
    const auto takes = [&](const Slot& twin) { return hides(twin, holder.slot) || hides(holder.slot, twin); };
    const auto in_play = [&](const Slot& twin) { return act_together(twin, holder.slot) && takes(twin); };
    if (std::ranges::any_of(with_twins(slot), in_play)) return true;
    return !told_apart(binding, holder.binding) && !go_together(slot, holder.slot);
}

std::vector<Slot> Editor::rivals(const Slot& slot, const std::string& control) const {
    const Binding binding = with_control(slot, control);
    std::vector<Slot> found;
    for (const Holder& holder : holders(slot, control, Among::shown)) {
        if (clash(slot, binding, holder)) found.push_back(holder.slot);
    }
    return found;
}

/// The slots that have the control trade it for the one that `slot` had. Whatever shared that one with `slot` in
/// peace, as a hold does with a tap, goes along with `slot` rather than clash with them.
Result<std::vector<Editor::Transfer>> Editor::swap_for(const Slot& slot, const std::string& control) const {
    const std::string old = control_in(slot);
    const std::vector<Slot> others = rivals(slot, control);
    if (others.empty()) return std::vector<Transfer>{};
    if (old.empty()) {
        return Error{.message = "there is no control to give " + in_quotes(others.front().action),
                     .reason = "refusal.no_swap",
                     .subject = words_.label(others.front())};
    }

    std::vector<Slot> settled = rivals(slot, old);
    settled.insert(settled.end(), others.begin(), others.end());
    std::vector<Transfer> transfers;
    for (const Slot& other : others) {
        transfers.push_back({other, old});
        for (const Slot& partner : rivals(other, old)) {
            if (partner.action == slot.action || partner.action == other.action) continue;
            if (std::ranges::count(settled, partner) != 0) continue;
            settled.push_back(partner);
            transfers.push_back({partner, control});
        }
    }
    for (const Transfer& transfer : transfers) {
        if (Errors errors = objections(transfer.slot, transfer.control); !errors.empty()) return errors;
    }
    return transfers;
}

std::optional<Conflict> Editor::find_conflict(const Slot& slot, const std::string& control) const {
    if (!objections(slot, control).empty()) return {};
    Conflict conflict{slot, control, rivals(slot, control)};
    const auto own = [&](const Slot& other) { return same_side(slot, other); };
    if (conflict.others.empty() || std::ranges::any_of(conflict.others, own)) return {};
    for (const Resolution choice : {Resolution::swap, Resolution::replace, Resolution::keep_both}) {
        const Result<Edit> edit = bind(slot, control, choice);
        if (!edit) {
            conflict.why = edit.errors().front();
            continue;
        }
        conflict.choices.push_back(choice);
        if (choice != Resolution::swap) continue;
        const Result<std::vector<Transfer>> transfers = swap_for(slot, control);
        for (const Transfer& transfer : transfers.value()) {
            const Binding moved = with_control(transfer.slot, transfer.control);
            conflict.moves.push_back({transfer.slot, words_.in_slot(transfer.slot, moved, transfer.control)});
        }
    }
    return conflict;
}

}  // namespace tiller::detail
