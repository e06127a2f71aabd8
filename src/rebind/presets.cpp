#include <algorithm>

#include "base/format.hpp"
#include "base/text.hpp"
#include "rebind/state.hpp"
#include "settings/wrong_values.hpp"

namespace tiller {
namespace {

Errors refuse_name(const PlayerControls& controls, std::string_view name) {
    if (detail::trim(name).empty()) return {{"a preset needs a name"}};
    // A file would hold replacement characters in place of the bad bytes, and so another name.
    if (detail::quote(name).find("\\ufffd") != std::string::npos) return {{"a preset's name must be UTF-8"}};
    if (std::ranges::count(controls.presets(), name) == 0) return {};
    return {{.message = "there is a preset " + detail::in_quotes(name) + " already",
             .reason = "naming.taken",
             .subject = std::string{name}}};
}

Errors not_own(std::string_view name) {
    return {{"the player has no preset " + detail::in_quotes(name)}};
}

}  // namespace

std::vector<std::string> PlayerControls::presets() const {
    std::vector<std::string> names{""};
    for (const Preset& preset : state_->profile.profile().presets) {
        if (!owns_preset(preset.name)) names.push_back(preset.name);
    }
    for (const Preset& preset : settings().presets) names.push_back(preset.name);
    return names;
}

bool PlayerControls::owns_preset(std::string_view name) const {
    return detail::find_preset(settings().presets, name) != nullptr;
}

Errors PlayerControls::use_preset(std::string_view name) {
    if (const std::vector<std::string> names = presets(); std::ranges::count(names, name) == 0) {
        return {{"unknown preset " + detail::in_quotes(name) + detail::suggest(name, names)}};
    }
    Settings next = settings();
    next.preset = name;
    return state_->use(std::move(next));
}

Errors PlayerControls::copy_preset(std::string_view name) {
    if (Errors errors = refuse_name(*this, name); !errors.empty()) return errors;

    // Every list of bindings is written out, and then those that only repeat the profile are dropped again.
    const detail::BindingTable& bound = state_->layers.bound;
    const std::vector<std::string> devices = bound.names().devices();
    detail::Edit everything;
    for (const Context& context : bound.profile().contexts) {
        for (const ActionBindings& entry : context.bindings) {
            for (const std::string& device : devices) {
                std::vector<Binding> bindings = bound.on(context.name, entry.action, device);
                if (bindings.empty() && state_->profile.on(context.name, entry.action, device).empty()) continue;
                everything.push_back({context.name, entry.action, device, std::move(bindings)});
            }
        }
    }
    Settings next = settings();
    next.preset = name;
    next.presets.push_back({next.preset});
    return state_->use(detail::with_edit(state_->profile, std::move(next), everything));
}

Errors PlayerControls::rename_preset(std::string_view name, std::string_view new_name) {
    Settings next = settings();
    Preset* preset = detail::find_preset(next.presets, name);
    if (preset == nullptr) return not_own(name);
    if (Errors errors = name == new_name ? Errors{} : refuse_name(*this, new_name); !errors.empty()) return errors;
    preset->name = new_name;
    detail::move_wrong_values(next, {"presets", std::string{name}}, {"presets", preset->name});
    if (next.preset == name) next.preset = new_name;
    return state_->use(std::move(next));
}

Errors PlayerControls::delete_preset(std::string_view name) {
    if (!owns_preset(name)) return not_own(name);
    Settings next = settings();
    std::erase_if(next.presets, [&](const Preset& preset) { return preset.name == name; });
    detail::drop_wrong_values(next, {"presets", std::string{name}});
    if (next.preset == name) next.preset.clear();
    return state_->use(std::move(next));
}

}  // namespace tiller
