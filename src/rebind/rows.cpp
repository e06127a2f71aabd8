// Which slots a menu lists, and in what order.

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "bindings/sides.hpp"
#include "rebind/state.hpp"
#include "tiller/detail/action_types.hpp"

namespace tiller {
namespace {

/// The first side of the form in which a kind of device is best at driving a type of action.
Side natural_side(ActionType type, std::string_view device, const ControlCatalog& catalog) {
    const std::span<const Side> directions = detail::directions_of(type);
    if (directions.empty()) return Side::whole;
    const bool travels = detail::is_distance(type);
    if (device == "keyboard") return travels ? Side::whole : directions.front();

    const std::vector<Control> controls = catalog.controls(catalog.find_kind(device).value_or(DeviceKind::pad));
    const auto has = [&](ControlType level, ControlType distance) {
        return std::ranges::any_of(controls, [&](Control control) {
            return catalog.type(control) == level || (travels && catalog.type(control) == distance);
        });
    };
    if (has(ControlType::stick, ControlType::motion)) return Side::whole;
    if (has(ControlType::axis, ControlType::amount)) return detail::has_one_axis(type) ? Side::whole : Side::x;
    return directions.front();
}

/// The composites that `bindings` use, each in full; or, if there are none, the one that starts with `natural`.
std::vector<Side> sides_to_offer(std::span<const Binding> bindings, Side natural) {
    const auto in_use = [&](Side side) { return !detail::places_on(bindings, side).empty(); };
    std::vector<Side> sides;
    for (const Side side : detail::all_sides) {
        const std::span<const Side> composite = detail::composite_of(side);
        const bool offered = bindings.empty() ? composite.front() == natural : std::ranges::any_of(composite, in_use);
        if (offered) sides.push_back(side);
    }
    return sides;
}

bool binds(const detail::BindingTable& table, const Context& context, std::string_view device) {
    return std::ranges::any_of(context.bindings, [&](const ActionBindings& entry) {
        return !table.on(context.name, entry.action, device).empty();
    });
}

bool is_pointer(const detail::BindingTable& table, const Binding& binding) {
    return table.names().measure(binding.control) == detail::Measure::place;
}

/// A position has something to rebind only where the game moves it by a stick or by keys.
bool takes_controls(const detail::BindingTable& game, const Context& context, const Action& action) {
    return action.type != ActionType::position ||
           !std::ranges::all_of(game.all(context.name, action.name),
                                [&](const Binding& binding) { return is_pointer(game, binding); });
}

/// The kind of device whose bindings decide which contexts have rows for `device`. A pad that the platform does not
/// know arrives as a joystick, and must be bindable in a game that never thought of those.
std::string_view deciding_kind(const detail::BindingTable& defaults, const Input& input, std::string_view device) {
    const auto binds_joysticks = [&](const Context& context) { return binds(defaults, context, "joy"); };
    const bool stands_in = device == "joy" &&
                           std::ranges::count(input.devices(), DeviceKind::joy, &Device::kind) != 0 &&
                           std::ranges::none_of(defaults.profile().contexts, binds_joysticks);
    return stands_in ? "pad" : device;
}

/// For each context, the actions that it lists or is the home of. Those without a group come first, and then each
/// group where its first action is.
std::vector<std::vector<const Action*>> actions_by_context(const detail::BindingTable& game,
                                                           const detail::BindingTable& bound) {
    std::map<std::string, std::size_t, std::less<>> places{{"", 0}};
    std::vector<std::vector<const Action*>> groups(1);
    for (const Action& action : game.profile().actions) {
        const auto [place, is_new] = places.emplace(action.group, groups.size());
        if (is_new) groups.emplace_back();
        groups[place->second].push_back(&action);
    }

    const std::vector<Context>& contexts = game.profile().contexts;
    std::vector<std::vector<const Action*>> lists(contexts.size());
    for (const std::vector<const Action*>& group : groups) {
        for (const Action* action : group) {
            for (const auto& listing : bound.listings(action->name)) lists[listing.context].push_back(action);
            const Context* home = game.context(game.home(action->name));
            if (home != nullptr && !bound.lists(home->name, action->name))
                lists[static_cast<std::size_t>(home - contexts.data())].push_back(action);
        }
    }
    return lists;
}

}  // namespace

std::vector<Slot> PlayerControls::slots(std::string_view device) const {
    const detail::Layers& layers = state_->layers;
    const detail::BindingTable& game = state_->profile;
    const std::string_view deciding = deciding_kind(layers.defaults, input(), device);
    const std::vector<std::vector<const Action*>> actions = actions_by_context(game, layers.bound);
    std::vector<Slot> rows;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const Context& context = layers.bound.profile().contexts[index];
        const bool has_kind = binds(layers.bound, context, device) ||
                              binds(layers.defaults, *layers.defaults.context(context.name), deciding);
        for (const Action* action : actions[index]) {
            if (game.hidden(context.name, action->name) || !takes_controls(game, context, *action)) continue;

            Slot slot{.action = action->name, .device = std::string{device}, .context = context.name};
            std::vector<Binding> bindings = layers.defaults.on(slot);
            const std::vector<Binding> now = layers.bound.on(slot);
            const bool offered = action->devices.empty() ? has_kind : std::ranges::count(action->devices, device) != 0;
            // What a player has changed stays in view, so that they can change it back.
            if (!offered && now == bindings) continue;
            const bool follows_others = action->devices.empty() && !game.on(context.name, action->name, "").empty();
            if (bindings.empty() && now.empty() && (follows_others || game.locked(context.name, action->name)))
                continue;

            bindings.insert(bindings.end(), now.begin(), now.end());
            const auto points = [&](const Binding& binding) { return is_pointer(game, binding); };
            if (std::erase_if(bindings, points) != 0 && bindings.empty()) continue;
            for (const Side side :
                 sides_to_offer(bindings, natural_side(action->type, device, game.names().catalog()))) {
                slot.side = side;
                rows.push_back(slot);
            }
        }
    }
    return rows;
}

bool PlayerControls::hidden(const Slot& slot) const {
    const Result<Slot> full = state_->complete(slot);
    return full && state_->profile.hidden(full->context, full->action);
}

bool PlayerControls::locked(const Slot& slot) const {
    const Result<Slot> full = state_->complete(slot);
    return full && state_->profile.locked(full->context, full->action);
}

std::string PlayerControls::group(const Slot& slot) const {
    const Action* action = state_->profile.action(slot.action);
    if (action == nullptr || action->group.empty()) return {};
    const std::string key = "group." + action->group;
    return dictionary().text(dictionary().contains(key) ? key : action->group);
}

}  // namespace tiller
