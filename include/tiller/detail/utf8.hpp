#pragma once

#include <string>

namespace tiller::detail {

/// Whether it is any but the first byte of a character.
[[nodiscard]] constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

/// What is no character becomes U+FFFD.
[[nodiscard]] std::string to_utf8(char32_t character);

}  // namespace tiller::detail
