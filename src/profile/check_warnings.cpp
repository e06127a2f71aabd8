#include <algorithm>
#include <unordered_map>

#include "base/format.hpp"
#include "base/text.hpp"
#include "fields/layout.hpp"
#include "profile/check_binding.hpp"
#include "profile/firing.hpp"
#include "tiller/detail/action_types.hpp"
#include "tiller/detail/control_types.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller {
namespace {

using namespace detail;

/// The key that stands for both sides of a modifier, such as `key.ctrl` for `key.left_ctrl`; otherwise the same.
ControlName sideless(ControlName name) {
    name.control = name.control == key::primary ? key::ctrl : either_side(name.control).value_or(name.control);
    return name;
}

/// Looks through the bindings of one context.
class ContextAdviser {
public:
    ContextAdviser(const ControlCatalog& catalog, Errors& warnings) : catalog_(catalog), warnings_(warnings) {}

    void add(const Action& action, const Binding& binding, const std::string& path) {
        BindingReport report = examine_binding(catalog_, action.type, binding, path);
        if (!report.errors.empty()) return;
        warnings_.insert(warnings_.end(), report.warnings.begin(), report.warnings.end());
        if (binding.scale.x == 0 && (binding.scale.y == 0 || !has_two_axes(action.type)))
            warn(path, "this can never act: its scale is 0");
        for (const BoundChord& chord : report.chords) {
            if (chord.place == ChordPlace::unless) continue;
            if (const std::string why = why_never(binding, chord, report.chords.back()); !why.empty()) {
                warn(chord.path, in_quotes(spell(chord.controls)) + " can never fire: " + why);
            }
            if (chord.place != ChordPlace::sequence && binding.unless.empty())
                uses_.push_back({&action, &binding, chord});
        }
    }

    void find_clashes() {
        std::unordered_map<std::string, const Use*> firsts;
        std::unordered_map<std::string, const Use*> plain;
        for (const Use& use : uses_) {
            const auto& controls = use.chord.controls;
            if (controls.size() == 1) plain.emplace(catalog_.name(sideless(controls.front())), &use);
            const Binding& binding = *use.binding;
            const bool at_once = binding.on == On::press || binding.on == On::toggle || binding.on == On::repeat;
            const std::string when =
                at_once ? "" : binding.on.name + format_number(binding.ms.value_or(binding.default_ms()));
            const auto [first, is_new] = firsts.emplace(spell(controls) + ' ' + when, &use);
            if (!is_new) warn_of_double(*first->second, use);
        }
        for (const Use& use : uses_) {
            const auto& controls = use.chord.controls;
            if (!use.binding->hides || use.binding->together_ms > 0 || use.action->type != ActionType::button) continue;
            const auto hidden = plain.find(catalog_.name(sideless(controls.back())));
            for (std::size_t i = 0; i + 1 < controls.size() && hidden != plain.end(); ++i) {
                const auto held = plain.find(catalog_.name(sideless(controls[i])));
                if (held == plain.end()) continue;
                warn(use.chord.path, in_quotes(spell(controls)) + " clashes: a player who holds " +
                                         in_quotes(catalog_.name(controls[i])) + " for " + held->second->action->name +
                                         " and presses " + in_quotes(catalog_.name(controls.back())) + " for " +
                                         hidden->second->action->name + " gets " + use.action->name + " instead");
            }
        }
    }

private:
    struct Use {
        const Action* action;
        const Binding* binding;
        BoundChord chord;
    };

    [[nodiscard]] std::string why_never(const Binding& binding, const BoundChord& chord, const BoundChord& last) const {
        const auto unless = std::span{last.controls}.first(last.place == ChordPlace::unless ? 1 : 0);
        const std::optional<NeverFires> why = never_fires(binding, chord.controls, unless);
        return why ? explain(*why, catalog_) : "";
    }

    void warn_of_double(const Use& first, const Use& second) {
        const std::string name = in_quotes(spell(second.chord.controls));
        if (first.action != second.action) {
            warn(second.chord.path,
                 name + " drives both " + first.action->name + " and " + second.action->name + " in this context");
        } else if (first.binding == second.binding || *first.binding == *second.binding) {
            warn(second.chord.path, name + " is bound to " + second.action->name + " twice");
        }
    }

    /// The same text for the same chord, in whatever order its modifiers were written.
    [[nodiscard]] std::string spell(const std::vector<ControlName>& controls) const {
        std::vector<std::string> names;
        for (const ControlName& control : controls) names.push_back(catalog_.name(control));
        std::sort(names.begin(), names.end() - 1);
        std::string text;
        for (const std::string& name : names) text += text.empty() ? name : " + " + name;
        return text;
    }

    void warn(const std::string& path, std::string message) { warnings_.push_back({std::move(message), path}); }

    const ControlCatalog& catalog_;
    Errors& warnings_;
    std::vector<Use> uses_;
};

/// `[contexts.meun]` makes a context of its own, and leaves `menu` without its options.
void warn_of_empty_contexts(const Profile& profile, Errors& warnings) {
    std::vector<std::string> bound;
    for (const Context& context : profile.contexts) {
        if (!context.bindings.empty()) bound.push_back(context.name);
    }
    for (const Context& context : profile.contexts) {
        if (!context.bindings.empty() || context == Context{context.name}) continue;
        const std::string nearest = suggest(context.name, bound);
        if (nearest.empty() && context.blocks == Blocks::all) continue;
        warnings.push_back({"context " + in_quotes(context.name) + " has options but no bindings" + nearest,
                            join("contexts", context.name)});
    }
}

}  // namespace

Errors profile_warnings(const Profile& profile) {
    Errors warnings;
    const ControlCatalog catalog = catalog_of(profile);
    std::unordered_map<std::string_view, const Action*> actions;
    for (const Action& action : profile.actions) actions.emplace(action.name, &action);
    for (const Context& context : profile.contexts) {
        ContextAdviser adviser{catalog, warnings};
        for (const ActionBindings& entry : context.bindings) {
            const auto action = actions.find(entry.action);
            const std::string path = join(join("bindings", context.name), entry.action);
            for (std::size_t i = 0; i < entry.bindings.size() && action != actions.end(); ++i) {
                adviser.add(*action->second, entry.bindings[i], join(path, i));
            }
        }
        adviser.find_clashes();
    }
    warn_of_empty_contexts(profile, warnings);
    return warnings;
}

}  // namespace tiller
