#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/format.hpp"
#include "base/text.hpp"
#include "bindings/findings.hpp"
#include "bindings/sides.hpp"
#include "bindings/sources.hpp"
#include "profile/check_binding.hpp"
#include "tiller/detail/action_types.hpp"
#include "trigger/triggers.hpp"

namespace tiller {
namespace {

using namespace detail;

constexpr std::string_view if_meant = "if that is meant, set shared = true";

/// The key that stands for both sides of a modifier, such as `key.ctrl` for `key.left_ctrl`; otherwise the same.
ControlName sideless(ControlName name) {
    name.control = name.control == key::primary ? key::ctrl : either_side(name.control).value_or(name.control);
    return name;
}

bool is_tap(const Binding& binding) {
    const TriggerType* trigger = find_trigger(binding.on);
    return trigger != nullptr && trigger->info.is_tap;
}

/// The same text for bindings that fire at the same moment.
std::string moment_of(const Binding& binding) {
    if (binding.on == On::press || binding.on == On::toggle || binding.on == On::repeat) return "";
    return binding.on.name + format_number(binding.ms.value_or(binding.default_ms()));
}

/// Looks through the bindings of one context.
class ContextAdviser {
public:
    ContextAdviser(const BindingTable& table, const Context& context, Findings& findings)
        : table_(table), context_(context), findings_(findings) {
        for (const std::string& device : names().devices()) sources_.emplace_back(table, context.name, device);
    }

    void add(const Action& action, const Binding& binding, const std::string& path) {
        const BindingReport report = examine_binding(names().catalog(), action.type, binding, path);
        if (!report.errors.empty()) return;
        for (const Error& warning : report.warnings) note(warning.message, warning.path, action);
        if (binding.scale.x == 0 && (binding.scale.y == 0 || has_one_axis(action.type)))
            note("this can never act: its scale is 0", path, action);

        const Binding halved = with_halves_named(names(), binding);
        const BindingReport named =
            halved == binding ? report : examine_binding(names().catalog(), action.type, halved, path);
        for (const BoundChord& chord : named.chords) {
            if (chord.place == ChordPlace::unless) continue;
            Binding alone = without_controls(binding);
            alone.control = names().spell(chord.controls);
            alone.unless = binding.unless;
            find_duds(action, alone, chord);
            if (chord.place == ChordPlace::sequence || !binding.unless.empty() || binding.shared) continue;
            // Any number of actions may read where the pointer is.
            if (names().measure(alone.control) == Measure::place) continue;
            add_uses({&action, &binding, chord.path, chord.controls}, alone);
        }
    }

    void find_clashes() {
        for (const std::vector<Use>& alike : by_movement_) find_doubles(alike);
        for (const Use& chord : chords_) find_accident(chord);
    }

private:
    struct Use {
        const Action* action;
        const Binding* binding;
        std::string path;
        Chord controls;
    };

    [[nodiscard]] const ControlNames& names() const { return table_.names(); }
    [[nodiscard]] std::string either_name(const ControlName& name) const {
        return names().catalog().name(sideless(name));
    }

    /// Those of the chord's kind of device; or all, if it is made of actions alone.
    [[nodiscard]] std::span<const Sources> sources_for(std::string_view chord) const {
        const auto own = std::ranges::find(sources_, names().device(chord), &Sources::device);
        return own == sources_.end() ? std::span{sources_} : std::span{own, 1};
    }

    void find_duds(const Action& action, const Binding& alone, const BoundChord& chord) {
        const auto never = [&](const std::string& text, const std::string& why) {
            note(in_quotes(spell(names().chord(text))) + " can never fire: " + why, chord.path, action);
        };
        for (const Sources& sources : sources_for(alone.control)) {
            for (const auto& [text, why] : sources.duds(alone, {})) never(text, explain(why, names().catalog()));
        }
        for (const ControlName& name : chord.controls) {
            const bool is_held = &name != &chord.controls.back() || alone.on == On::hold || alone.on == On::drag;
            if (const std::string source = names().action(name); is_held && !source.empty() && only_pulses(source))
                never(alone.control, source + " is only ever down for an instant");
        }
    }

    [[nodiscard]] bool only_pulses(const std::string& action) const {
        bool is_bound = false;
        for (const Context& context : table_.profile().contexts) {
            for (const Binding& binding : table_.all(context.name, action)) {
                const bool pulses = binding.on == On::tap || binding.on == On::single_tap || binding.on == On::release;
                if (!pulses || binding.toggle) return false;
                is_bound = true;
            }
        }
        return is_bound;
    }

    void add_uses(const Use& written, const Binding& alone) {
        if (written.controls.size() > 1) chords_.push_back(written);
        if (written.controls.size() == 1) {
            pressed_.emplace(either_name(written.controls.front()), written);
            if (!is_tap(alone)) held_.emplace(either_name(written.controls.front()), written);
        }
        for (const Sources& sources : sources_for(alone.control)) {
            for (const Binding& way : sources.physical(alone)) {
                for (const std::string& control :
                     way.sequence.empty() ? all_controls({&way, 1}) : std::vector<std::string>{}) {
                    Use use = written;
                    use.controls = names().chord(control);
                    const auto [known, is_new] =
                        movements_.emplace(spell(use.controls) + ' ' + moment_of(way), by_movement_.size());
                    if (is_new) by_movement_.emplace_back();
                    by_movement_[known->second].push_back(std::move(use));
                }
            }
        }
    }

    /// `alike` all fire on one movement.
    void find_doubles(const std::vector<Use>& alike) {
        if (alike.size() < 2) return;
        const std::string control = in_quotes(spell(alike.front().controls));
        std::set<const Action*> readers;
        std::set<std::string> read;
        for (const Use& use : alike) {
            if (readers.insert(use.action).second) read.merge(table_.reads(use.action->name));
        }

        std::vector<std::string> actions;
        std::map<const Action*, const Use*> firsts;
        const Use* second = nullptr;
        for (const Use& use : alike) {
            // That an action fires together with one that reads it is the whole idea.
            if (read.contains(use.action->name)) continue;
            const auto [first, is_new] = firsts.emplace(use.action, &use);
            if (is_new) {
                actions.push_back(use.action->name);
                if (actions.size() == 2) second = &use;
            } else if (first->second->path != use.path && *first->second->binding == *use.binding) {
                note(control + " is bound to " + use.action->name + " twice", use.path, *use.action);
            }
        }
        if (second == nullptr) return;

        std::string cause = "drives";
        for (const std::string& action : std::set<std::string>{actions.begin(), actions.end()}) cause += ' ' + action;
        findings_.add({.cause = cause,
                       .message = control + (actions.size() == 2 ? " drives both " : " drives ") + short_list(actions) +
                                  " in this context",
                       .path = second->path,
                       .context = context_.name,
                       .label = control,
                       .advice = std::string{if_meant}});
    }

    /// A chord whose modifier and whose last control each have a job of their own. The modifier's job is the cause.
    void find_accident(const Use& chord) {
        const Binding& binding = *chord.binding;
        if (!binding.hides || binding.together_ms > 0 || chord.action->type != ActionType::button) return;
        const auto hidden = pressed_.find(either_name(chord.controls.back()));
        if (hidden == pressed_.end()) return;
        for (const ControlName& modifier : std::span{chord.controls}.first(chord.controls.size() - 1)) {
            const auto held = held_.find(either_name(modifier));
            // An action as a modifier is a layer, and with exact modifiers the plain key would not fire anyway.
            const bool is_exact = context_.modifiers == Modifiers::exact &&
                                  sideless(modifier).control.kind == DeviceKind::keyboard &&
                                  sideless(modifier).control.index >= key::ctrl.index;
            if (held == held_.end() || modifier.control.kind == action_kind || is_exact) continue;
            const std::string& job = held->second.action->name;
            findings_.add({.cause = "holds " + held->first + ' ' + job,
                           .message = in_quotes(spell(chord.controls)) + " clashes: a player who holds " +
                                      in_quotes(names().catalog().name(modifier)) + " for " + job + " and presses " +
                                      in_quotes(names().catalog().name(chord.controls.back())) + " for " +
                                      hidden->second.action->name + " gets " + chord.action->name + " instead",
                           .path = chord.path,
                           .context = context_.name,
                           .label = chord.action->name,
                           .advice = std::string{if_meant} + " on " + job});
        }
    }

    /// The same text for the same chord, in whatever order its modifiers were written.
    [[nodiscard]] std::string spell(Chord controls) const {
        std::ranges::sort(controls.begin(), controls.end() - 1, {},
                          [&](const ControlName& name) { return names().catalog().name(name); });
        return names().spell(controls);
    }

    void note(const std::string& message, const std::string& path, const Action& action) {
        findings_.add(
            {.cause = message, .message = message, .path = path, .context = context_.name, .label = action.name});
    }

    const BindingTable& table_;
    const Context& context_;
    Findings& findings_;
    std::vector<Sources> sources_;  // For each kind of device.
    std::vector<Use> chords_;
    std::map<std::string, Use> pressed_;  // The first plain binding of each control,
    std::map<std::string, Use> held_;     // and the first for which a player would hold it.
    std::vector<std::vector<Use>> by_movement_;
    std::map<std::string, std::size_t> movements_;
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
    const BindingTable table{profile};
    Findings findings;
    for (const Context& context : profile.contexts) {
        ContextAdviser adviser{table, context, findings};
        for (const ActionBindings& entry : context.bindings) {
            const Action* action = table.action(entry.action);
            const std::string path = join(join("bindings", context.name), entry.action);
            for (std::size_t i = 0; i < entry.bindings.size() && action != nullptr; ++i)
                adviser.add(*action, entry.bindings[i], join(path, i));
        }
        adviser.find_clashes();
    }
    Errors warnings = findings.warnings();
    warn_of_empty_contexts(profile, warnings);
    return warnings;
}

}  // namespace tiller
