#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tiller::detail {

/// Whether it is any but the first byte of a character.
[[nodiscard]] constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

/// What is no character becomes U+FFFD.
[[nodiscard]] std::string to_utf8(char32_t character);

/// Windows would read plain characters in its own code page.
[[nodiscard]] inline std::filesystem::path utf8_path(std::string_view path) {
    return std::u8string{path.begin(), path.end()};
}

}  // namespace tiller::detail
