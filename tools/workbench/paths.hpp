#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "tiller/path.hpp"

namespace workbench {

// SDL, ImGui and the command line speak UTF-8. On Windows, a path's own conversions use the system's code page.

inline std::filesystem::path path_of(std::string_view utf8) {
    return std::u8string{utf8.begin(), utf8.end()};
}

inline std::string text_of(const std::filesystem::path& path) {
    return tiller::Path{path}.text();
}

}  // namespace workbench
