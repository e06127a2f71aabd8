#pragma once

#include <string_view>

#include "tiller/result.hpp"

namespace tiller::detail {

/// Whether there is nothing at `path`, as opposed to something that cannot be read. The path is in UTF-8.
[[nodiscard]] bool is_missing(std::string_view path);

/// Writes a file, and its folder if need be, so that a crash or a full disk leaves either the old bytes or the new.
/// With `keep_old`, the old ones move to `PATH.damaged`, or to `PATH.damaged2` and so on if that is taken.
[[nodiscard]] Errors replace_file(std::string_view path, std::string_view bytes, bool keep_old = false);

}  // namespace tiller::detail
