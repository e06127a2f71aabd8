#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/error_list.hpp"
#include "base/format.hpp"
#include "base/text.hpp"
#include "device/builtin_controls.hpp"
#include "fields/layout.hpp"
#include "profile/action_loops.hpp"
#include "profile/check_binding.hpp"
#include "tiller/detail/action_types.hpp"
#include "tiller/limits.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller {
namespace {

using namespace detail;

/// Everything about a profile that the tables of its fields cannot say.
class ProfileChecker {
public:
    explicit ProfileChecker(const Profile& profile)
        : profile_(profile), catalog_(catalog_of(profile)), loops_(profile) {
        for (const Action& action : profile.actions) actions_.emplace(action.name, &action);
    }

    Errors run() {
        for (Error& error : validate(profile_)) errors_.add(std::move(error));
        check_start();
        for (const Action& action : profile_.actions) check_action(action);
        check_touch();
        check_devices();
        for (const Context& context : profile_.contexts) {
            for (const ActionBindings& entry : context.bindings) {
                check_bindings(entry.action, entry.bindings, join(join("bindings", context.name), entry.action));
            }
        }
        for (const Preset& preset : profile_.presets) {
            const std::string path = join(join("presets", preset.name), "bindings");
            for (const BindingOverride& entry : preset.bindings) check_override(entry, path);
        }
        for (Error& error : loops_.check()) errors_.add(std::move(error));
        return errors_.take();
    }

private:
    [[nodiscard]] const Action* find_action(std::string_view name) const {
        const auto found = actions_.find(name);
        return found == actions_.end() ? nullptr : found->second;
    }

    [[nodiscard]] std::size_t index_of(const Action& action) const {
        return static_cast<std::size_t>(&action - profile_.actions.data());
    }

    void check_start() {
        if (profile_.start.empty() && profile_.contexts.size() > 1) {
            errors_.add(join("bindings", profile_.contexts[1].name),
                        "with several contexts, say which are on at first, above every [table]: start = [" +
                            quote(profile_.contexts.front().name) + ']');
        }
        std::unordered_set<std::string> seen;
        for (std::size_t i = 0; i < profile_.start.size(); ++i) {
            const std::string& name = profile_.start[i];
            if (!seen.insert(name).second) errors_.add(join("start", i), in_quotes(name) + " is in start twice");
        }
    }

    void check_action(const Action& action) {
        const auto path_of = [&](const auto& member) {
            return join(join("actions", action.name), name_of(action, member));
        };
        if (action.combine == Combine::each && action.type != ActionType::button) {
            errors_.add(path_of(action.combine), "combine = \"each\" applies only to a button");
        } else if (action.combine != Action{}.combine && action.combine != Combine::each &&
                   !is_deflection(action.type)) {
            errors_.add(path_of(action.combine),
                        "combine applies only to an axis or a vector, but for \"each\" on a button");
        }
        if (!action.scale_while.empty()) note_scales(action.name, action.scale_while, path_of(action.scale_while));
        if (!action.scale_while.empty() && (action.type == ActionType::button || action.type == ActionType::position)) {
            errors_.add(path_of(action.scale_while), "scale_while applies only to axes, vectors, amounts and motions");
        }
        double growth = 1;
        for (const ScaleWhile& scale : action.scale_while) {
            growth *= std::max({1.0F, scale.factor, -scale.factor});
            const Action* button = find_action(scale.action);
            if (button == nullptr || button->type == ActionType::button) continue;
            errors_.add(join(path_of(action.scale_while), scale.action),
                        "scale_while needs a button action, and " + in_quotes(scale.action) + " is not one");
        }
        if (action.scale_while.size() > 1 && growth > 1e6) {
            errors_.add(path_of(action.scale_while), "together, the factors of scale_while must be within 1000000");
        }
        for (std::size_t i = 0; i < action.was.size(); ++i) {
            const std::string& name = action.was[i];
            if (find_action(name) == nullptr && former_names_.insert(name).second) continue;
            errors_.add(join(path_of(action.was), i),
                        in_quotes(name) + " is already an action's name, or earlier name");
        }
        for (std::size_t i = 0; i < action.devices.size() && !errors_.full(); ++i)
            check_kind_name(action.devices[i], join(path_of(action.devices), i));
    }

    /// A declared name becomes part of a control's, which is read in any letter case. Adds it to those `taken`.
    void check_name(const std::string& name, const std::string& path, std::unordered_set<std::string>& taken) {
        if (!is_bare(name)) {
            errors_.add(path, in_quotes(name) + " must be made of the letters a to z, digits, '_' and '-'");
        } else if (!taken.insert(lower(name)).second) {
            errors_.add(path, "the name " + in_quotes(lower(name)) + " is taken");
        }
    }

    void check_touch() {
        std::unordered_set<std::string> taken;
        for (const BuiltinControl& control : builtin_controls(DeviceKind::touch))
            taken.insert(std::string{control.name()});
        for (const TouchControl& control : profile_.touch) {
            const std::string path = join("touch", control.name);
            check_name(control.name, path, taken);
            if (control.slide && control.type != TouchControlType::button) {
                errors_.add(join(path, name_of(control, control.slide)), "slide applies only to a button");
            }
            if (control.type != TouchControlType::floating_stick && control.area != TouchControl{}.area) {
                errors_.add(join(path, name_of(control, control.area)), "area applies only to a floating_stick");
            }
        }
    }

    void check_devices() {
        std::unordered_set<std::string> taken{"key", "keyboard", "char", "mouse", "pad", "joy", "touch"};
        for (const DeclaredKind& kind : profile_.devices) {
            const std::string path = join("devices", kind.name);
            check_name(kind.name, path, taken);
            if (!kind.name.empty() && kind.name.back() >= '0' && kind.name.back() <= '9') {
                errors_.add(path, "a kind's name cannot end in a digit, since traces number its devices");
            }
            if (kind.controls.empty()) errors_.add(path, in_quotes(kind.name) + " has no controls");
            if (kind.controls.size() > limits::declared_controls) {
                errors_.add(path,
                            "too many declared controls: the limit is " + std::to_string(limits::declared_controls));
            }
            std::unordered_set<std::string> controls;
            for (const DeclaredControl& control : kind.controls)
                check_name(control.name, join(path, control.name), controls);
        }
    }

    /// As presets and settings name them: `keyboard` stands for the keys and the mouse.
    [[nodiscard]] std::string kind_name(DeviceKind kind) const {
        return kind <= DeviceKind::mouse ? "keyboard" : std::string{catalog_.name(kind)};
    }

    bool check_kind_name(const std::string& name, const std::string& path) {
        std::vector<std::string> names;
        for (std::size_t i = 0; i < catalog_.kind_count(); ++i) names.push_back(kind_name(static_cast<DeviceKind>(i)));
        if (std::ranges::find(names, name) != names.end()) return true;
        const std::string nearest = suggest(name, names);
        errors_.add(path,
                    "unknown kind of device " + in_quotes(name) +
                        (nearest.empty() ? "; there are keyboard (with the mouse), pad, joy and touch" : nearest));
        return false;
    }

    void check_override(const BindingOverride& entry, const std::string& preset_path) {
        if (errors_.full()) return;
        const std::string path = join(join(join(preset_path, entry.context), entry.action), entry.device);
        if (check_kind_name(entry.device, path)) check_bindings(entry.action, entry.bindings, path, entry.device);
    }

    void check_bindings(const std::string& action, const std::vector<Binding>& bindings, const std::string& path,
                        const std::string& device = {}) {
        const Action* bound = find_action(action);
        if (bound == nullptr) return;
        for (std::size_t i = 0; i < bindings.size() && !errors_.full(); ++i) {
            BindingReport report = examine_binding(catalog_, bound->type, bindings[i], join(path, i));
            bool on_device = device.empty() || !report.errors.empty();
            for (Error& error : report.errors) errors_.add(std::move(error));
            for (const BoundChord& chord : report.chords) {
                const DeviceKind kind = chord.controls.back().control.kind;
                on_device = on_device || kind == action_kind || kind_name(kind) == device;
                count_joysticks(chord);
                for (const ControlName& name : chord.controls) {
                    if (name.control.kind == action_kind) loops_.add(index_of(*bound), name.control.index, chord.path);
                }
            }
            if (!bindings[i].scale_while.empty())
                note_scales(action, bindings[i].scale_while, join(join(path, i), "scale_while"));
            if (!on_device)
                errors_.add(join(path, i),
                            "the binding is listed under " + device + ", but has no control of that kind");
        }
    }

    void note_scales(const std::string& action, const std::vector<ScaleWhile>& scales, const std::string& path) {
        for (const ScaleWhile& scale : scales) {
            const Action* button = find_action(scale.action);
            if (button == nullptr || button->type != ActionType::button || scale.action == action) continue;
            loops_.add(index_of(*find_action(action)), index_of(*button), join(path, scale.action));
        }
    }

    void count_joysticks(const BoundChord& chord) {
        for (const ControlName& name : chord.controls) {
            const bool is_new = !name.joystick.empty() && joysticks_.insert(lower(name.joystick)).second;
            if (!is_new || joysticks_.size() != limits::named_joysticks + 1) continue;
            errors_.add(chord.path, "too many different names in joy[...]: the limit is " +
                                        std::to_string(limits::named_joysticks));
        }
    }

    const Profile& profile_;
    ControlCatalog catalog_;
    ActionLoops loops_;
    ErrorList errors_;
    std::unordered_map<std::string_view, const Action*> actions_;
    std::unordered_set<std::string> former_names_;
    std::unordered_set<std::string> joysticks_;
};

}  // namespace

Errors check_profile(const Profile& profile) {
    return ProfileChecker{profile}.run();
}

}  // namespace tiller
