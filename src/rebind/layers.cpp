#include "rebind/layers.hpp"

#include <map>
#include <set>
#include <tuple>

#include "base/format.hpp"
#include "base/text.hpp"
#include "rebind/sides.hpp"
#include "rebind/tuning.hpp"

namespace tiller {
namespace detail {
namespace {

using Target = std::tuple<std::string, std::string, std::string>;

Target target_of(const BindingOverride& change) {
    return {change.context, change.action, change.device};
}

Target target_of(const Tuning& tuning) {
    return {"", tuning.action, tuning.device};
}

template <class Entry>
void rename_actions(const BindingTable& profile, std::vector<Entry>& entries) {
    std::set<Target> taken;
    for (const Entry& entry : entries) taken.insert(target_of(entry));
    for (Entry& entry : entries) {
        Entry renamed = entry;
        renamed.action = profile.current_name(entry.action);
        if (taken.insert(target_of(renamed)).second) entry = std::move(renamed);
    }
}

/// Why an entry cannot be used, or nothing.
std::string objection(const BindingTable& defaults, const BindingOverride& change) {
    const Action* action = defaults.action(change.action);
    if (defaults.context(change.context) == nullptr) return "the game has no context " + in_quotes(change.context);
    if (action == nullptr) return "the game has no action " + in_quotes(change.action);
    if (!defaults.names().has_device(change.device)) return "there is no kind of device " + in_quotes(change.device);
    if (const Errors errors = defaults.check(*action, change.bindings); !errors.empty()) return errors.front().message;
    for (const std::string& control : all_controls(change.bindings)) {
        if (defaults.names().device(control) != change.device) {
            return in_quotes(control) + " does not belong under " + in_quotes(change.device);
        }
    }
    if (defaults.essential(change.action) &&
        loses_reach(defaults.on(change.context, change.action, change.device), change.bindings)) {
        return in_quotes(change.action) + " is essential, so it cannot be unbound";
    }
    return {};
}

/// The player's bindings, and the defaults that must make room for them.
class Choices {
public:
    Choices(Layers& layers, ConfirmButton confirm) : layers_(layers) {
        // Settings must mean the same whatever is plugged in.
        if (confirm != ConfirmButton::by_family) hardware_.confirm = confirm_button(confirm, PadFamily::generic);
    }

    void add(const BindingOverride& change, const std::string& prefix) {
        const std::string path =
            join(join(join(join(prefix, "bindings"), change.context), change.action), change.device);
        if (const std::string why = objection(layers_.defaults, change); !why.empty()) {
            layers_.report.push_back(unused_entry(why, path));
            return;
        }
        layers_.bound.replace(change);
        saved_.insert(target_of(change));

        // A control that the action has anyway is the game's choice, and so is any sharing of it.
        const auto given = all_controls(layers_.defaults.on(change.context, change.action, change.device));
        for (const std::string& control : all_controls(change.bindings)) {
            if (std::ranges::none_of(given, [&](const std::string& own) { return overlap(own, control); })) {
                chosen_[{change.context, change.device}].emplace(control, Choice{change.action, path});
            }
        }
    }

    void make_room() {
        for (const auto& [where, chosen] : chosen_) {
            for (const ActionBindings& entry : layers_.defaults.context(where.first)->bindings) {
                const BindingOverride target{where.first, entry.action, where.second};
                if (layers_.defaults.action(entry.action)->type == ActionType::button &&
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
    };
    using ByControl = std::map<std::string, Choice>;

    [[nodiscard]] bool overlap(std::string_view a, std::string_view b) const {
        return layers_.defaults.names().overlap(a, b, hardware_);
    }

    void give_way(BindingOverride target, const ByControl& chosen) {
        const std::vector<Binding> before = layers_.defaults.on(target.context, target.action, target.device);
        Errors collisions;
        for (const Binding& binding : before) {
            const auto rival = std::ranges::find_if(
                chosen, [&](const auto& choice) { return overlap(choice.first, binding.control); });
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
    Hardware hardware_;
    std::set<Target> saved_;
    std::map<std::pair<std::string, std::string>, ByControl> chosen_;  // By context and device.
};

BindingTable with_game_preset(const BindingTable& profile, const Settings& settings) {
    BindingTable table = profile;
    const Preset* preset = find_preset(profile.profile().presets, settings.preset);
    if (preset != nullptr && find_preset(settings.presets, settings.preset) == nullptr) {
        for (const BindingOverride& change : preset->bindings) table.replace(change);
    }
    return table;
}

/// `lines` has one `key = value` on each.
void report_unknown(std::string_view lines, Errors& report) {
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        const std::string key{line.substr(0, line.find(" ="))};
        report.push_back(unused_entry("there is no setting " + in_quotes(key), key));
        lines.remove_prefix(std::min(lines.size(), line.size() + 1));
    }
}

}  // namespace

Error unused_entry(const std::string& why, std::string path) {
    return {.message = why + "; the entry is kept but has no effect", .path = std::move(path)};
}

Settings follow_renames(const BindingTable& profile, Settings settings) {
    rename_actions(profile, settings.bindings);
    rename_actions(profile, settings.tuning);
    for (Preset& preset : settings.presets) rename_actions(profile, preset.bindings);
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

    report_unknown(settings.unknown, report);

    const ConfirmButton confirm = settings.pad.confirm.value_or(profile.profile().confirm);
    Choices choices{*this, confirm};
    const std::string prefix = own ? join("presets", settings.preset) : "";
    for (const BindingOverride& change : changes_in_use(settings)) choices.add(change, prefix);
    choices.make_room();

    tuned = apply_tuning(bound, settings.tuning, report);
    tuned.confirm = confirm;

    // Entries that are sound one by one can still pass a limit together.
    if (const Errors errors = check_profile(tuned); !errors.empty()) {
        report.push_back({.message = errors.front().message + "; the game's own bindings stay in force"});
        bound = defaults = profile;
        tuned = profile.profile();
    }
}

}  // namespace detail

Customised customise(const Profile& profile, const Settings& settings) {
    const detail::BindingTable table{profile};
    detail::Layers layers{table, detail::follow_renames(table, settings)};
    return {std::move(layers.tuned), std::move(layers.report)};
}

}  // namespace tiller
