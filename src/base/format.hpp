#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tiller::detail {

/// The shortest decimal that reads back as the same number, in any locale. If finite, it is valid TOML and JSON.
[[nodiscard]] std::string format_number(float number);
[[nodiscard]] std::string format_number(double number);

/// A string literal that is valid TOML and JSON, on one line. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string quote(std::string_view text);

/// Whether it is made of ASCII letters, digits, `_` and `-`, as a TOML key without quotes is.
[[nodiscard]] bool is_bare(std::string_view text);

/// Quoted only if it must be.
[[nodiscard]] std::string toml_key(std::string_view key);

/// `path.key` and `path[index]`, as `Error::path` spells them.
[[nodiscard]] std::string join(std::string_view path, std::string_view key);
[[nodiscard]] std::string join(std::string_view path, std::size_t index);

/// Whether `path` is `outer`, or leads to something inside it.
[[nodiscard]] bool is_within(std::string_view path, std::string_view outer);

}  // namespace tiller::detail
