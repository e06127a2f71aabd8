#pragma once

#include <string_view>

namespace tiller {

/// The version of the library that was linked, as "major.minor.patch". The text lives as long as the program.
[[nodiscard]] std::string_view version();

}  // namespace tiller
