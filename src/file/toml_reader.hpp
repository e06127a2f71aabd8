#pragma once

#include <functional>
#include <string_view>

#include "fields/node.hpp"
#include "tiller/toml.hpp"

namespace tiller::detail {

/// `read_toml` with a check of its own in place of `validate`. The check is given the errors from reading, and may
/// leave out what follows from them.
[[nodiscard]] Errors read_and_check(const MutableValue& into, std::string_view text, std::string_view file,
                                    SourceMap& map, const std::function<Errors(const Errors&)>& check);

/// Reads all that it can of a parsed file: a number out of range is clamped, and any other mistake leaves that one
/// value at its default. Both go into `mistakes`. It fails only for a newer format, or a file beyond a limit.
[[nodiscard]] Errors read_leniently(const MutableValue& into, const Node& table, SourceMap& map, NodeErrors& mistakes);

}  // namespace tiller::detail
