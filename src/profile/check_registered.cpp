#include <algorithm>

#include "base/text.hpp"
#include "filter/filters.hpp"
#include "tiller/input_options.hpp"
#include "trigger/triggers.hpp"

namespace tiller {

Errors check_registered(const Profile& profile, const InputOptions& options) {
    Errors errors;
    const auto check = [&](const std::vector<Binding>& bindings, const std::string& action) {
        const auto refuse = [&](const std::string& what, const std::string& name) {
            errors.push_back({"the " + what + ' ' + detail::in_quotes(name) + " of " + detail::in_quotes(action) +
                              " is the game's own, and is not among InputOptions::" + what + 's'});
        };
        for (const Binding& binding : bindings) {
            if (detail::find_trigger(binding.on, options.triggers) == nullptr) refuse("trigger", binding.on.name);
            for (const std::string& name : binding.filter) {
                if (detail::find_filter(name, options.filters) == nullptr) refuse("filter", name);
            }
        }
    };
    for (const Context& context : profile.contexts) {
        for (const ActionBindings& entry : context.bindings) check(entry.bindings, entry.action);
    }
    for (const Preset& preset : profile.presets) {
        for (const BindingOverride& entry : preset.bindings) check(entry.bindings, entry.action);
    }
    return errors;
}

}  // namespace tiller
