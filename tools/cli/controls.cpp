#include "controls.hpp"

#include <iostream>
#include <utility>

#include "tiller/input_options.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/settings_file.hpp"
#include "tiller/toml.hpp"

namespace tiller::cli {

Errors both(Errors first, const Errors& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Result<Controls> load_controls(const ControlFiles& files) {
    Controls controls;
    const Result<Profile> profile = load_profile(files.profile, &controls.profile_warnings);
    SourceMap map;
    Result<Settings> settings = files.settings.empty() ? Settings{} : load_settings(files.settings, &map);
    if (!settings) return both(profile.errors(), settings.errors());
    for (const WrongValue& value : std::exchange(settings->wrong_values, {}))
        controls.wrong_settings = both(std::move(controls.wrong_settings), value.errors);
    map.locate(controls.wrong_settings);
    if (!profile) return both(profile.errors(), controls.wrong_settings);

    Customised customised = customise(profile.value(), settings.value());
    controls.profile = std::move(customised.profile);
    controls.calibrations = settings->calibrations;
    controls.disabled_devices = settings->disabled_devices;
    controls.settings_warnings = std::move(customised.report);
    map.locate(controls.settings_warnings);
    return controls;
}

Result<Controls> load_runnable_controls(const ControlFiles& files) {
    Result<Controls> controls = load_controls(files);
    Errors errors = controls ? check_registered(controls->profile, {}) : Errors{};
    if (errors.empty()) return controls;
    errors.insert(errors.begin(),
                  {"this command cannot run a game's own triggers and filters, as their code is in the game"});
    for (Error& error : errors) error.file = files.profile;
    return errors;
}

void warn(Errors warnings) {
    for (Error& warning : warnings) warning.message.insert(0, "warning: ");
    std::cerr << to_string(warnings);
}

}  // namespace tiller::cli
