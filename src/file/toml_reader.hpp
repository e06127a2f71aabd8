#pragma once

#include <functional>
#include <string_view>

#include "tiller/toml.hpp"

namespace tiller::detail {

/// `read_toml` with a check of its own in place of `validate`. The check is given the errors from reading, and may
/// leave out what follows from them.
[[nodiscard]] Errors read_and_check(const MutableValue& into, std::string_view text, std::string_view file,
                                    SourceMap& map, const std::function<Errors(const Errors&)>& check);

/// Whether `path` is `outer`, or leads to something inside it.
[[nodiscard]] bool is_within(std::string_view path, std::string_view outer);

}  // namespace tiller::detail
