#pragma once

#include <optional>
#include <string_view>

#include "fields/node.hpp"
#include "tiller/result.hpp"

namespace tiller::detail {

/// The table that a TOML text holds, or the first fault in its syntax or its size. `file` names it in errors.
Result<Node> parse_toml(std::string_view text, std::string_view file);

/// Finds what would make toml++ slow or overflow its stack, and slips that it would explain poorly.
[[nodiscard]] std::optional<Error> screen_toml(std::string_view text);

}  // namespace tiller::detail
