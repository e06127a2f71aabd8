#pragma once

#include <string>

#include "controls.hpp"

namespace tiller::cli {

struct RunOptions {
    ControlFiles files{};
    std::string trace{};
    int rate = 60;  ///< Fixed steps a second.
    int fps = 60;   ///< Frames a second.
    bool json = false;
    bool hash = false;
    std::string explain{};  ///< An action's name, or empty.
};

/// Plays a trace and prints what the actions did.
[[nodiscard]] Errors run(const RunOptions& options);

}  // namespace tiller::cli
