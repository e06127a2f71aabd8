#pragma once

#include <string>
#include <vector>

#include "tiller/device.hpp"
#include "tiller/profile.hpp"

namespace tiller::cli {

/// The files that say what the controls are.
struct ControlFiles {
    std::string profile{};
    std::string settings{};  ///< Empty: none.
};

/// A profile with a player's settings laid over it.
struct Controls {
    Profile profile{};
    std::vector<SavedCalibration> calibrations{};
    std::vector<std::string> disabled_devices{};
    Errors profile_warnings{};
    Errors wrong_settings{};     ///< The values that were left out or clamped, whatever the profile.
    Errors settings_warnings{};  ///< The settings that had no effect, and the defaults that gave way to others.
};

/// The errors are those of both files.
Result<Controls> load_controls(const ControlFiles& files);

/// The same for a command that must make an `Input` of them, and so cannot take a game's own triggers and filters.
Result<Controls> load_runnable_controls(const ControlFiles& files);

[[nodiscard]] Errors both(Errors first, const Errors& second);

/// Prints them to standard error.
void warn(Errors warnings);

}  // namespace tiller::cli
