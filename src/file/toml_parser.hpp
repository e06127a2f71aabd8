#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "fields/node.hpp"
#include "tiller/result.hpp"

namespace tiller::detail {

/// The table that a TOML text holds, or the first fault in its syntax or its size. `file` names it in errors.
Result<Node> parse_toml(std::string_view text, std::string_view file);

/// Refuses, before toml++ sees it, a text that would take it minutes or gigabytes, or overflow its stack.
[[nodiscard]] std::optional<Error> check_toml_limits(std::string_view text);

/// With the line and column of the byte `at`.
[[nodiscard]] Error error_at(std::string_view text, std::size_t at, std::string message);

}  // namespace tiller::detail
