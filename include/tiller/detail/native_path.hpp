#pragma once

#include <filesystem>

#include "tiller/path.hpp"
#include "tiller/result.hpp"

namespace tiller::detail {

/// The only way from text to a path: Windows would read plain characters in its own code page, and throws where UTF-8
/// is malformed.
Result<std::filesystem::path> native_path(const Path& path);

}  // namespace tiller::detail
