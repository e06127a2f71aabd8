#include "check.hpp"

#include <iostream>

#include "tiller/profile_file.hpp"
#include "tiller/settings_file.hpp"
#include "tiller/toml.hpp"

namespace tiller::cli {
namespace {

Errors both(Errors first, const Errors& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string counted(std::size_t count, const std::string& thing) {
    return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

}  // namespace

Result<Controls> load_controls(const ControlFiles& files) {
    Controls controls;
    const Result<Profile> profile = load_profile(files.profile, &controls.profile_warnings);
    SourceMap map;
    const Result<Settings> settings = files.settings.empty() ? Settings{} : load_settings(files.settings, &map);
    if (!profile || !settings) return both(profile.errors(), settings.errors());

    Customised customised = customise(profile.value(), settings.value());
    controls.profile = std::move(customised.profile);
    controls.calibrations = settings->calibrations;
    controls.settings_warnings = std::move(customised.report);
    map.locate(controls.settings_warnings);
    return controls;
}

void warn(Errors warnings) {
    for (Error& warning : warnings) warning.message.insert(0, "warning: ");
    std::cerr << to_string(warnings);
}

Errors check(const CheckOptions& options) {
    const Result<Controls> controls = load_controls(options.files);
    if (!controls) return controls.errors();
    Errors warnings = both(controls->profile_warnings, controls->settings_warnings);
    if (options.strict && !warnings.empty()) return warnings;
    warn(warnings);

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
