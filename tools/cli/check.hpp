#pragma once

#include "controls.hpp"

namespace tiller::cli {

struct CheckOptions {
    ControlFiles files{};
    bool strict = false;  ///< Warnings are errors.
};

[[nodiscard]] Errors check(const CheckOptions& options);

}  // namespace tiller::cli
