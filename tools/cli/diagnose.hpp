#pragma once

#include <string>

#include "tiller/result.hpp"

namespace tiller::cli {

struct DiagnoseOptions {
    std::string trace{};
    bool json = false;
};

/// `tiller diagnose`: prints the health of each stick and gyro in a trace, and the settings that would suit it.
[[nodiscard]] Errors diagnose(const DiagnoseOptions& options);

}  // namespace tiller::cli
