#include "base/format.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <type_traits>

#include "base/text.hpp"

namespace tiller::detail {
namespace {

/// `digits`, with the point after the first, times ten to the `exponent`.
struct Decimal {
    std::string digits;
    int exponent = 0;
};

template <class Number>
bool reads_back(const char* text, Number number) {
    if constexpr (std::is_same_v<Number, float>) {
        return std::strtof(text, nullptr) == number;
    } else {
        return std::strtod(text, nullptr) == number;
    }
}

/// Apple has `std::to_chars` for these types only from macOS 13.3 and iOS 16.3.
template <class Number>
Decimal fewest_digits(Number size) {
    using Limits = std::numeric_limits<Number>;
    std::array<char, 48> buffer{};
    // Up to `digits10`, a shorter decimal shows as a longer one that ends in zeros.
    for (int count = std::isnormal(size) ? Limits::digits10 : 1; count <= Limits::max_digits10; ++count) {
        std::snprintf(buffer.data(), buffer.size(), "%.*e", count - 1, static_cast<double>(size));
        if (reads_back(buffer.data(), size)) break;
    }
    const std::string_view text = buffer.data();
    const std::size_t e = text.rfind('e');
    Decimal decimal{std::string{text.substr(0, e)}, static_cast<int>(std::strtol(&buffer[e + 1], nullptr, 10))};
    std::erase_if(decimal.digits, [](char c) { return c < '0' || c > '9'; });  // The point is the locale's.
    decimal.digits.erase(decimal.digits.find_last_not_of('0') + 1);
    return decimal;
}

template <class Number>
std::string shortest(Number number) {
    if (std::signbit(number)) return '-' + shortest(-number);
    if (!std::isfinite(number)) return std::isnan(number) ? "nan" : "inf";
    const double size = number;
    if (size < 1e10 && size == std::floor(size)) return std::to_string(static_cast<long long>(size));

    auto [digits, exponent] = fewest_digits(number);
    const auto places = static_cast<std::size_t>(std::abs(exponent));
    if (size >= 1e-6 && size < 1) return "0." + std::string(places - 1, '0') + digits;
    if (size >= 1 && size < 1e10) return digits.insert(places + 1, ".");
    if (digits.size() > 1) digits.insert(1, ".");
    return digits + (exponent < 0 ? "e-" : "e+") + (places < 10 ? "0" : "") + std::to_string(places);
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
    std::string joined;
    joined.reserve(path.size() + 1 + key.size());
    joined.append(path).append(path.empty() ? "" : ".");
    is_bare(key) ? joined.append(key) : joined.append(quote(key));
    return joined;
}

std::string join(std::string_view path, std::size_t index) {
    const std::string number = std::to_string(index);
    std::string joined;
    joined.reserve(path.size() + number.size() + 2);
    joined.append(path).append("[").append(number).append("]");
    return joined;
}

bool is_within(std::string_view path, std::string_view outer) {
    return path.starts_with(outer) &&
           (path.size() == outer.size() || path[outer.size()] == '.' || path[outer.size()] == '[');
}

}  // namespace tiller::detail
