#pragma once

#include <string>

#include "controls.hpp"
#include "tiller/result.hpp"

namespace tiller::cli {

struct PlotOptions {
    ControlFiles files{};
    std::string action{};
    std::string output{};  ///< Empty for standard output.
};

/// `tiller plot`: draws what an action's bindings do to each stick, axis and trigger, as SVG.
[[nodiscard]] Errors plot(const PlotOptions& options);

}  // namespace tiller::cli
