#include "check.hpp"

#include <iostream>

namespace tiller::cli {
namespace {

std::string counted(std::size_t count, const std::string& thing) {
    return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

}  // namespace

Errors check(const CheckOptions& options) {
    const Result<Controls> controls = load_controls(options.files);
    if (!controls) return controls.errors();
    Errors warnings = both(controls->profile_warnings, controls->settings_warnings);
    if (options.strict && !warnings.empty()) return both(controls->wrong_settings, warnings);
    warn(warnings);
    if (!controls->wrong_settings.empty()) return controls->wrong_settings;

    const Profile& profile = controls->profile;
    std::size_t bindings = 0;
    for (const Context& context : profile.contexts) {
        for (const ActionBindings& entry : context.bindings) bindings += entry.bindings.size();
    }
    std::cout << options.files.profile << ": ok: " << counted(profile.actions.size(), "action") << ", "
              << counted(bindings, "binding") << ", " << counted(profile.contexts.size(), "context")
              << (warnings.empty() ? "" : ", " + counted(warnings.size(), "warning")) << '\n';
    return {};
}

}  // namespace tiller::cli
