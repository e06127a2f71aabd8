#include "base/format.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/text.hpp"

namespace tiller::detail {
namespace {

template <class Number>
std::string shortest(Number number) {
    const double size = std::fabs(static_cast<double>(number));
    const bool plain = size == 0 || (size >= 1e-6 && size < 1e10);
    std::array<char, 48> buffer{};
    const auto style = plain ? std::chars_format::fixed : std::chars_format::scientific;
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, style).ptr};
}

std::string escape(char byte) {
    switch (byte) {
        case '"': return "\\\"";
        case '\\': return "\\\\";
        case '\n': return "\\n";
        case '\t': return "\\t";
        default: break;
    }
    constexpr std::string_view digits = "0123456789abcdef";
    const auto code = static_cast<std::size_t>(static_cast<unsigned char>(byte));
    return code < 0x20 || code == 0x7F ? std::string{"\\u00"} + digits[code / 16] + digits[code % 16]
                                       : std::string(1, byte);
}

}  // namespace

std::string format_number(float number) {
    return shortest(number);
}

std::string format_number(double number) {
    return shortest(number);
}

std::string quote(std::string_view text) {
    std::string literal = "\"";
    while (!text.empty()) {
        const auto first = static_cast<unsigned char>(text.front());
        const std::string_view character = text.substr(0, first < 0xC0 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4);
        if (first < 0x80) {
            literal += escape(text.front());
        } else if (single_character(character) != 0) {
            literal += character;
            text.remove_prefix(character.size() - 1);
        } else {
            literal += "\\ufffd";
        }
        text.remove_prefix(1);
    }
    return literal + '"';
}

bool is_bare(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
    });
}

std::string toml_key(std::string_view key) {
    return is_bare(key) ? std::string{key} : quote(key);
}

std::string join(std::string_view path, std::string_view key) {
    return path.empty() ? toml_key(key) : std::string{path} + '.' + toml_key(key);
}

std::string join(std::string_view path, std::size_t index) {
    return std::string{path} + '[' + std::to_string(index) + ']';
}

bool is_within(std::string_view path, std::string_view outer) {
    return path.starts_with(outer) &&
           (path.size() == outer.size() || path[outer.size()] == '.' || path[outer.size()] == '[');
}

}  // namespace tiller::detail
