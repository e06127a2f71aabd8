#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tiller::detail {

/// Windows would read plain characters in its own code page.
[[nodiscard]] inline std::filesystem::path utf8_path(std::string_view path) {
    return std::u8string{path.begin(), path.end()};
}

}  // namespace tiller::detail
