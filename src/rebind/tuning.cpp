#include "rebind/tuning.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "base/format.hpp"
#include "base/text.hpp"
#include "bindings/sides.hpp"
#include "rebind/binding_tuning.hpp"
#include "settings/tuning_fields.hpp"
#include "tiller/detail/action_types.hpp"

namespace tiller::detail {
namespace {

using DeviceNames = std::set<std::string, std::less<>>;

/// Empty if it is a device's control.
std::string action_behind(const BindingTable& table, const ControlName& name) {
    return name.control.kind == action_kind ? table.profile().actions[name.control.index].name : "";
}

void add_devices(const BindingTable& table, const Binding& binding, DeviceNames& devices, DeviceNames& actions_seen) {
    const Chord& chord = table.names().chord(first_control(binding));
    const auto physical = std::find_if(chord.rbegin(), chord.rend(),
                                       [](const ControlName& it) { return it.control.kind != action_kind; });
    if (physical != chord.rend()) {
        devices.emplace(table.names().device(physical->control.kind));
        return;
    }
    const std::string source = action_behind(table, chord.back());
    if (!actions_seen.insert(source).second) return;
    for (const Context* context : table.contexts_of(source)) {
        for (const Binding& inner : table.all(context->name, source)) add_devices(table, inner, devices, actions_seen);
    }
}

/// The kinds of device under which a binding is tuned: its own or, if it is made of actions alone, all that drive it.
/// It cannot tell those apart, so it has one tuning for them all.
DeviceNames devices_of(const BindingTable& table, const Binding& binding) {
    DeviceNames devices;
    DeviceNames actions_seen;
    add_devices(table, binding, devices, actions_seen);
    return devices;
}

/// A player's tunings, by action and kind of device.
class Tunings {
public:
    explicit Tunings(std::span<const Tuning> tunings) {
        for (const Tuning& tuning : tunings) by_target_[{tuning.action, tuning.device}] = &tuning;
    }

    /// Where the devices disagree, the first by name counts.
    [[nodiscard]] Tuning wanted(const std::string& action, const DeviceNames& devices) const {
        Tuning all;
        for (const std::string& device : devices) {
            if (const auto found = by_target_.find({action, device}); found != by_target_.end())
                fill_from(all, *found->second);
        }
        return all;
    }

private:
    std::map<std::pair<std::string_view, std::string_view>, const Tuning*> by_target_;
};

/// Calls `visit` with the context and the binding, for each of the action's that settings may change.
template <class Visit>
void for_each_binding(const BindingTable& table, const Action& action, Visit visit) {
    for (const Context* context : table.contexts_of(action.name)) {
        if (context->locked || action.locked) continue;
        for (const Binding& binding : table.all(context->name, action.name)) visit(*context, binding);
    }
}

/// Tells from the game's own bindings what a latch or a turbo would only spoil.
class Uses {
public:
    explicit Uses(const BindingTable& defaults) {
        for (const Action& action : defaults.profile().actions) {
            for (const ScaleWhile& factor : action.scale_while) modifiers_.insert(factor.action);
        }
        for (const Context& context : defaults.profile().contexts) {
            for (const ActionBindings& entry : context.bindings) {
                for (const Binding& binding : entry.bindings) note(defaults, context, entry.action, binding);
            }
        }
    }

    /// Takes out of `options` what is not worth offering.
    void narrow(const Context& context, const Action& action, Tuning& options) const {
        const bool fixed =
            menus_.contains(context.name) || accepts_.contains(action.name) || timed_.contains(action.name);
        // A latched turn or scroll would never stop.
        if ((fixed || is_distance(action.type)) && options.toggle == false) options.toggle.reset();
        if (fixed || modifiers_.contains(action.name)) options.turbo.reset();
    }

private:
    void note(const BindingTable& table, const Context& context, const std::string& action, const Binding& binding) {
        const ControlNames& names = table.names();
        const auto is = [&](std::string_view control) { return names.overlap(binding.control, control, {}); };
        if (is("key.enter")) accepts_.insert(action);
        if (context.blocks == Blocks::all && (is("key.enter") || is("pad.confirm") || is("pad.cancel")))
            menus_.insert(context.name);
        for (const std::string& control : all_controls({&binding, 1})) {
            for (const ControlName& name : names.chord(control)) modifiers_.insert(action_behind(table, name));
        }
        if (binding.default_ms() > 0) timed_.insert(action_behind(table, names.chord(first_control(binding)).back()));
    }

    std::set<std::string> menus_;      // Contexts.
    std::set<std::string> accepts_;    // Actions on Enter.
    std::set<std::string> timed_;      // Actions whose presses another action times, as a tap or a hold.
    std::set<std::string> modifiers_;  // Actions that other actions read.
};

void report_fields(const Tuning& unused, Errors& report) {
    const std::string path = join(join("tuning", unused.action), unused.device);
    const auto add = [&](const std::string& field) {
        report.push_back({field + " has no effect on " + in_quotes(unused.action) + " as it is bound on " +
                              in_quotes(unused.device) + "; it is kept",
                          path + '.' + field});
    };
    const Value fields{unused};
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (fields[i].kind() == TypeKind::optional && fields[i].size() != 0)
            add(std::string{fields.type().fields[i].name});
    }
    for (const ScaleWhile& factor : unused.scale_while) add(join("scale_while", factor.action));
}

Tuning& entry_for(std::vector<Tuning>& tunings, const std::string& action, const std::string& device) {
    const auto found =
        std::ranges::find_if(tunings, [&](const Tuning& it) { return it.action == action && it.device == device; });
    return found != tunings.end() ? *found : tunings.emplace_back(Tuning{action, device});
}

/// Why nothing in an entry can be used, or nothing.
std::string objection(const BindingTable& table, const Tuning& tuning) {
    const Action* action = table.action(tuning.action);
    if (action == nullptr) return "the game has no action " + in_quotes(tuning.action);
    if (action->locked) return in_quotes(tuning.action) + " is locked";
    if (!table.names().has_device(tuning.device)) return "there is no kind of device " + in_quotes(tuning.device);
    return {};
}

/// Gives one action in `profile` the table's bindings with its `tunings`, and says what of those has no effect.
Errors tune_action(const BindingTable& table, const std::string& name, std::span<const Tuning> tunings,
                   Profile& profile) {
    std::vector<Tuning> unused{tunings.begin(), tunings.end()};  // What no binding has taken yet.
    const Tunings own{tunings};
    for (const auto [context, entry] : table.listings(name)) {
        std::vector<Binding>& bindings = profile.contexts[context].bindings[entry].bindings;
        bindings = table.profile().contexts[context].bindings[entry].bindings;
        if (unused.empty() || profile.contexts[context].locked) continue;
        const Action& action = *table.action(name);
        for (Binding& binding : bindings) {
            const DeviceNames devices = devices_of(table, binding);
            const Tuning wanted = own.wanted(name, devices);
            if (is_empty(wanted)) continue;
            const Tuning options = options_of(table, action, binding, wanted.turbo == true);
            Binding changed = tuned(binding, options, wanted);
            // Some options of a binding rule a tuning out, which must not cost the player the rest of their settings.
            if (changed != binding && !table.check(action, {&changed, 1}).empty()) continue;
            binding = std::move(changed);
            for (Tuning& fields : unused) {
                if (devices.contains(fields.device)) fields = differences(fields, overlaid(options, wanted));
            }
        }
    }
    Errors report;
    for (const Tuning& fields : unused) report_fields(fields, report);
    return report;
}

}  // namespace

std::vector<Tuning> offered_tunings(const Layers& layers, std::span<const Tuning> tunings) {
    const BindingTable& table = layers.bound;
    const Tunings own{tunings};
    const Uses uses{layers.defaults};
    std::map<std::string, std::vector<Tuning>> by_device;
    for (const Action& action : table.profile().actions) {
        for_each_binding(table, action, [&](const Context& context, const Binding& binding) {
            if (table.hidden(context.name, action.name)) return;
            const DeviceNames devices = devices_of(table, binding);
            const Tuning wanted = own.wanted(action.name, devices);
            Tuning options = options_of(table, action, binding, wanted.turbo == true);
            Tuning offer = overlaid(options, wanted);
            if (offer.turbo == true) offer.toggle = false;  // Its row stays, though turbo has taken its place.
            if (!wanted.toggle && !wanted.turbo) uses.narrow(context, action, offer);  // A choice can be undone.
            if (is_empty(offer)) return;
            for (const std::string& device : devices) {
                if (!action.devices.empty() && std::ranges::count(action.devices, device) == 0) continue;
                std::vector<Tuning>& list = by_device[device];
                if (list.empty() || list.back().action != action.name) list.push_back({action.name, device});
                fill_from(list.back(), offer);
            }
        });
    }
    std::vector<Tuning> all;
    for (const std::string& device : table.names().devices())
        all.insert(all.end(), by_device[device].begin(), by_device[device].end());
    return all;
}

std::vector<Tuning> with_tuning(const BindingTable& table, std::vector<Tuning> tunings, Tuning wanted) {
    const Action& action = *table.action(wanted.action);
    // Toggle and turbo exclude each other, and the one that has just been switched on wins.
    if (wanted.toggle == true && wanted.turbo == true && entry_for(tunings, action.name, wanted.device).turbo == true)
        wanted.turbo = false;
    if (wanted.turbo == true) wanted.toggle.reset();

    Tuning defaults;
    std::vector<std::pair<std::string, Tuning>> shared_options;  // With the other kinds of device that drive a binding.
    for_each_binding(table, action, [&](const Context& /*context*/, const Binding& binding) {
        DeviceNames devices = devices_of(table, binding);
        if (devices.erase(wanted.device) == 0) return;
        Tuning options = options_of(table, action, binding, wanted.turbo == true);
        fill_from(defaults, options);
        fill_from(options, options_of(table, action, binding, wanted.turbo != true));
        for (const std::string& other : devices) shared_options.emplace_back(other, options);
    });
    if (wanted.turbo == false && !defaults.every_ms) wanted.every_ms.reset();  // It was the turbo's.

    const Tuning own = differences(std::move(wanted), defaults);
    entry_for(tunings, own.action, own.device) = own;
    for (const auto& [device, options] : shared_options) {
        const MutableValue entry{entry_for(tunings, own.action, device)};
        for (std::size_t i = 0; i < entry.size(); ++i) {
            if (entry[i].options().role != FieldRole::key && Value{options}[i].size() != 0)
                entry[i].assign(Value{own}[i]);
        }
    }
    std::erase_if(tunings, is_empty);
    return tunings;
}

TunedProfile TunedProfile::with(const BindingTable& table, std::span<const Tuning> tunings) const {
    TunedProfile next{table};
    for (const auto& [name, action] : actions_) next.actions_[name];  // Its tunings may be gone.
    for (const Tuning& tuning : tunings) {
        if (const std::string why = objection(table, tuning); why.empty()) {
            next.actions_[tuning.action].tunings.push_back(tuning);
        } else {
            next.unusable_.push_back(unused_entry(why, join(join("tuning", tuning.action), tuning.device)));
        }
    }

    std::shared_ptr<Profile> changed;
    for (auto& [name, action] : next.actions_) {
        const auto before = actions_.find(name);
        if (before != actions_.end() && before->second.tunings == action.tunings) {
            action.report = before->second.report;
            continue;
        }
        if (!changed) changed = std::make_shared<Profile>(*profile_);
        action.report = tune_action(table, name, action.tunings, *changed);
    }
    std::erase_if(next.actions_, [](const auto& action) { return action.second.tunings.empty(); });
    next.profile_ = changed ? changed : profile_;
    return next;
}

void TunedProfile::report(Errors& report) const {
    report.insert(report.end(), unusable_.begin(), unusable_.end());
    for (const auto& [name, action] : actions_) report.insert(report.end(), action.report.begin(), action.report.end());
}

Errors full_report(const Settings& settings, const Layers& layers, const TunedProfile& tuned) {
    Errors report;
    for (const WrongValue& value : settings.wrong_values)
        report.insert(report.end(), value.errors.begin(), value.errors.end());
    report.insert(report.end(), layers.report.begin(), layers.report.end());
    tuned.report(report);
    return report;
}

}  // namespace tiller::detail
