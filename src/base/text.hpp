#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tiller/detail/utf8.hpp"

namespace tiller::detail {

/// Lowers A to Z only, whatever the locale.
[[nodiscard]] std::string lower(std::string_view text);

/// Without spaces and tabs at either end.
[[nodiscard]] std::string_view trim(std::string_view text);

/// Between single quotes, as errors name things.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// `; did you mean 'x'?` with the candidate that is nearest to `wrong`, or nothing if none is near.
[[nodiscard]] std::string suggest(std::string_view wrong, std::span<const std::string> candidates);

/// The one character that `text` holds in UTF-8, or 0 if it is anything else.
[[nodiscard]] char32_t single_character(std::string_view text);

/// The small form of a Latin, Greek or Cyrillic capital; any other character unchanged.
[[nodiscard]] char32_t lower(char32_t character);

}  // namespace tiller::detail
