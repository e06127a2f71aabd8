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
    Errors profile_warnings{};
    Errors settings_warnings{};  ///< The settings that had no effect, and the defaults that gave way to others.
};

/// The errors are those of both files.
Result<Controls> load_controls(const ControlFiles& files);

/// Prints them to standard error.
void warn(Errors warnings);

struct CheckOptions {
    ControlFiles files{};
    bool strict = false;  ///< Warnings are errors.
};

[[nodiscard]] Errors check(const CheckOptions& options);

}  // namespace tiller::cli
