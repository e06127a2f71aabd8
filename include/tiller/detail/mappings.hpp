#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tiller/path.hpp"
#include "tiller/result.hpp"

namespace tiller::detail {

/// The valid lines of a `gamecontrollerdb.txt`, and what is wrong with the others.
struct Mappings {
    std::string text{};
    Errors errors{};
};

using AssetLoader = std::optional<std::string> (*)(const std::string& path);

/// SDL and GLFW skip without a word what they cannot read, and that includes an indented line, a byte order mark,
/// a missing last comma and, for SDL, a line that names no platform. Such a line is given `platform`, if any.
/// `load_asset` is tried for a path that is not a file.
[[nodiscard]] Mappings read_mappings(const Path& path, std::string_view platform = {},
                                     AssetLoader load_asset = nullptr);

}  // namespace tiller::detail
