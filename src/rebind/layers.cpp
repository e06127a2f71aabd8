#include "rebind/layers.hpp"

#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "base/format.hpp"
#include "base/text.hpp"
#include "bindings/firing.hpp"
#include "bindings/sides.hpp"
#include "rebind/tuning.hpp"
#include "settings/wrong_values.hpp"
#include "tiller/fields.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller {
namespace detail {
namespace {

using Target = std::tuple<std::string, std::string, std::string>;

Target target_of(const BindingOverride& change) {
    return {change.context, change.action, change.device};
}

using Keys = std::vector<std::string>;

/// The keys that lead to an entry in a file, after those of its list.
Keys keys_of(Keys list, const BindingOverride& change) {
    list.insert(list.end(), {change.context, change.action, change.device});
    return list;
}

Keys keys_of(Keys list, const Tuning& tuning) {
    list.insert(list.end(), {tuning.action, tuning.device});
    return list;
}

/// Gives each `action.NAME` in a control or a chord that is no longer valid the action's present name.
void rename_references(const BindingTable& profile, std::string& chord) {
    if (chord.find("action.") == std::string::npos || !profile.names().chord(chord).empty()) return;
    for (const Action& action : profile.profile().actions) {
        for (const std::string& earlier : action.was) {
            const std::string old = "action." + earlier;
            for (std::size_t at = 0; (at = chord.find(old, at)) != std::string::npos; ++at) {
                const std::size_t end = at + old.size();
                if (end == chord.size() || chord.find_first_of(" +.", end) == end)
                    chord.replace(at, old.size(), "action." + action.name);
            }
        }
    }
}

void rename_references(const BindingTable& profile, std::vector<ScaleWhile>& factors) {
    for (ScaleWhile& factor : factors) {
        const std::string name{profile.current_name(factor.action)};
        if (std::ranges::count(factors, name, &ScaleWhile::action) == 0) factor.action = name;
    }
}

void rename_references(const BindingTable& profile, Tuning& tuning) {
    rename_references(profile, tuning.scale_while);
}

void rename_references(const BindingTable& profile, BindingOverride& change) {
    for (Binding& it : change.bindings) {
        rename_references(profile, it.control);
        rename_references(profile, it.unless);
        rename_references(profile, it.scale_while);
        for (Binding::Controls* side :
             {&it.negative, &it.positive, &it.up, &it.down, &it.left, &it.right, &it.x, &it.y, &it.sequence}) {
            for (std::string& chord : *side) rename_references(profile, chord);
        }
    }
}

template <class Entry>
void rename_actions(const BindingTable& profile, Settings& settings, const Keys& list, std::vector<Entry>& entries) {
    std::set<Keys> taken;
    for (Entry& entry : entries) {
        rename_references(profile, entry);
        if (profile.current_name(entry.action) == entry.action) continue;
        if (taken.empty()) {
            for (const Entry& each : entries) taken.insert(keys_of(list, each));
        }
        Entry renamed = entry;
        renamed.action = profile.current_name(entry.action);
        if (!taken.insert(keys_of(list, renamed)).second) continue;
        move_wrong_values(settings, keys_of(list, entry), keys_of(list, renamed));
        entry = std::move(renamed);
    }
}

/// Why nothing in an entry can be used, or nothing.
std::string objection(const BindingTable& defaults, const BindingOverride& change) {
    if (defaults.context(change.context) == nullptr) return "the game has no context " + in_quotes(change.context);
    if (defaults.action(change.action) == nullptr) return "the game has no action " + in_quotes(change.action);
    if (!defaults.names().has_device(change.device)) return "there is no kind of device " + in_quotes(change.device);
    if (defaults.action(change.action)->locked) return in_quotes(change.action) + " is locked";
    if (defaults.context(change.context)->locked) return "the context " + in_quotes(change.context) + " is locked";
    return {};
}

/// Takes from a binding the options and directions that are wrong, and says why. False if nothing of use is left.
bool mend(const BindingTable& defaults, const BindingOverride& change, Binding& binding,
          std::vector<std::string>& why) {
    const Action& action = *defaults.action(change.action);
    const Binding standard;
    for (Errors errors; !(errors = defaults.check(action, {&binding, 1})).empty();) {
        why.push_back(errors.front().message);
        Binding mended = binding;
        const MutableValue options{mended};
        for (std::size_t i = 0; i < options.size(); ++i) {
            if (is_within(errors.front().path, join(action.name, options.type().fields[i].name)))
                options[i].assign(Value{standard}[i]);
        }
        if (mended == binding || first_control(mended).empty()) return false;
        binding = std::move(mended);
    }
    for (const std::string& control : all_controls({&binding, 1})) {
        if (defaults.names().device(control) == change.device) continue;
        why.push_back(in_quotes(control) + " does not belong under " + in_quotes(change.device));
        return false;
    }
    return true;
}

/// As much of an entry as can be used, so that one mistake does not cost the action's other bindings.
std::optional<BindingOverride> usable_part(const BindingTable& defaults, const BindingOverride& change,
                                           const std::string& path, Errors& report) {
    if (const std::string why = objection(defaults, change); !why.empty()) {
        report.push_back(unused_entry(why, path));
        return std::nullopt;
    }

    BindingOverride usable{change.context, change.action, change.device};
    std::vector<std::string> mistakes;
    for (Binding binding : change.bindings) {
        if (mend(defaults, change, binding, mistakes)) usable.bindings.push_back(std::move(binding));
    }
    const bool strands = defaults.essential(change.action) &&
                         loses_reach(defaults.on(change.context, change.action, change.device), usable.bindings);
    if (strands || (usable.bindings.empty() && !mistakes.empty())) {
        mistakes.push_back(in_quotes(change.action) + " is essential, so it cannot be unbound");
        report.push_back(unused_entry(mistakes.front(), path));
        return std::nullopt;
    }
    for (const std::string& why : mistakes) report.push_back({why + "; the rest of the entry is used", path});
    return usable;
}

/// The player's bindings, and the defaults that must make room for them.
class Choices {
public:
    /// With `check_each`, an entry is left out if the profile as a whole would not be valid with it.
    Choices(Layers& layers, ConfirmButton confirm, bool check_each) : layers_(layers), check_each_(check_each) {
        // Settings must mean the same whatever is plugged in.
        if (confirm == ConfirmButton::by_family) return;
        hardware_.confirm = confirm_button(confirm, PadFamily::generic);
        hardware_.cancel = cancel_button(confirm, PadFamily::generic);
    }

    void add(const BindingOverride& entry, const std::string& prefix) {
        const std::string path = join(join(join(join(prefix, "bindings"), entry.context), entry.action), entry.device);
        const std::optional<BindingOverride> usable = usable_part(layers_.defaults, entry, path, layers_.report);
        if (!usable) return;
        const BindingOverride& change = *usable;
        if (check_each_) {
            BindingTable trial = layers_.bound;
            trial.replace(change);
            if (const Errors errors = check_profile(trial.profile()); !errors.empty())
                return layers_.report.push_back(unused_entry(errors.front().message, path));
        }
        layers_.bound.replace(change);
        saved_.insert(target_of(change));

        // A control that the action has anyway is the game's choice, and so is any sharing of it.
        const auto given = all_controls(layers_.defaults.on(change.context, change.action, change.device));
        for (const Binding& binding : change.bindings) {
            for (const std::string& control : all_controls({&binding, 1})) {
                if (std::ranges::any_of(given, [&](const std::string& own) { return overlap(own, control); })) continue;
                chosen_[{change.context, change.device}].emplace(control, Choice{change.action, path, binding});
            }
        }
    }

    void make_room() {
        for (const auto& [where, chosen] : chosen_) {
            for (const ActionBindings& entry : layers_.defaults.context(where.first)->bindings) {
                const BindingOverride target{where.first, entry.action, where.second};
                // A player could not give a hidden or a locked action another control.
                const bool is_fixed = layers_.defaults.hidden(where.first, entry.action) ||
                                      layers_.defaults.locked(where.first, entry.action);
                if (layers_.defaults.action(entry.action)->type == ActionType::button && !is_fixed &&
                    !saved_.contains(target_of(target))) {
                    give_way(target, chosen);
                }
            }
        }
    }

private:
    struct Choice {
        std::string action;
        std::string path;
        Binding binding;
    };
    using ByControl = std::multimap<std::string, Choice>;

    [[nodiscard]] bool overlap(std::string_view a, std::string_view b) const {
        return layers_.defaults.names().overlap(a, b, hardware_);
    }

    void give_way(BindingOverride target, const ByControl& chosen) {
        const std::vector<Binding> before = layers_.defaults.on(target.context, target.action, target.device);
        Errors collisions;
        for (const Binding& binding : before) {
            const auto rival = std::ranges::find_if(chosen, [&](const auto& choice) {
                return overlap(choice.first, binding.control) && !told_apart(choice.second.binding, binding);
            });
            if (rival == chosen.end()) {
                target.bindings.push_back(binding);
                continue;
            }
            collisions.push_back({.message = in_quotes(binding.control) + " was chosen for " +
                                             in_quotes(rival->second.action) + ", so the default of " +
                                             in_quotes(target.action),
                                  .path = rival->second.path});
        }
        if (collisions.empty()) return;

        const bool stays = layers_.defaults.essential(target.action) && target.bindings.empty();
        if (!stays) layers_.bound.replace(target);
        for (Error& collision : collisions) {
            collision.message += stays ? ", which is essential, shares it" : " is left off";
            layers_.report.push_back(std::move(collision));
        }
    }

    Layers& layers_;
    bool check_each_;
    Hardware hardware_;
    std::set<Target> saved_;
    std::map<std::pair<std::string, std::string>, ByControl> chosen_;  // By context and device.
};

}  // namespace

BindingTable with_game_preset(const BindingTable& profile, const Settings& settings) {
    BindingTable table = profile;
    const Preset* preset = find_preset(profile.profile().presets, settings.preset);
    if (preset != nullptr && find_preset(settings.presets, settings.preset) == nullptr) {
        for (const BindingOverride& change : preset->bindings) table.replace(change);
    }
    return table;
}

bool bind_alike(const Settings& a, const Settings& b) {
    return a.preset == b.preset && a.bindings == b.bindings && a.presets == b.presets && a.pad.confirm == b.pad.confirm;
}

Error unused_entry(const std::string& why, std::string path) {
    return {.message = why + "; the entry is kept but has no effect", .path = std::move(path)};
}

Settings follow_renames(const BindingTable& profile, Settings settings) {
    rename_actions(profile, settings, {"bindings"}, settings.bindings);
    rename_actions(profile, settings, {"tuning"}, settings.tuning);
    for (Preset& preset : settings.presets)
        rename_actions(profile, settings, {"presets", preset.name, "bindings"}, preset.bindings);
    return settings;
}

Layers::Layers(const BindingTable& profile, const Settings& settings)
    : defaults(with_game_preset(profile, settings)), bound(defaults) {
    const bool own = find_preset(settings.presets, settings.preset) != nullptr;
    if (!own && !settings.preset.empty() && find_preset(profile.profile().presets, settings.preset) == nullptr) {
        std::vector<std::string> names;
        for (const Preset& preset : profile.profile().presets) names.push_back(preset.name);
        report.push_back(
            {"the game has no preset " + in_quotes(settings.preset) + suggest(settings.preset, names), "preset"});
    }

    const ConfirmButton confirm = settings.pad.confirm.value_or(profile.profile().confirm);
    const std::string prefix = own ? join("presets", settings.preset) : "";
    const std::size_t reported = report.size();
    const auto lay_over = [&](bool check_each) {
        Choices choices{*this, confirm, check_each};
        for (const BindingOverride& change : changes_in_use(settings)) choices.add(change, prefix);
        choices.make_room();
        bound.set_confirm(confirm);
        return bound.is_copy_of(profile) ? Errors{} : check_profile(bound.profile());
    };

    // Entries that are valid one by one can still make a loop of actions, or pass a limit, together. Finding which is
    // at fault takes a check of the whole profile for each, which a file of thousands of entries is not worth.
    constexpr std::size_t most_checks = 512;
    Errors errors = lay_over(false);
    if (!errors.empty() && changes_in_use(settings).size() <= most_checks) {
        bound = defaults;
        report.resize(reported);
        errors = lay_over(true);
    }
    if (!errors.empty()) {
        report.push_back({.message = errors.front().message + "; the game's own bindings stay in force"});
        bound = defaults = profile;
    }
}

}  // namespace detail

Customised customise(const Profile& profile, const Settings& settings) {
    const detail::BindingTable table{profile};
    const Settings renamed = detail::follow_renames(table, settings);
    const detail::Layers layers{table, renamed};
    const detail::TunedProfile tuned = detail::TunedProfile{layers.bound}.with(layers.bound, renamed.tuning);
    return {*tuned.profile(), detail::full_report(renamed, layers, tuned)};
}

}  // namespace tiller
