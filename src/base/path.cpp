#include "tiller/path.hpp"

#include <algorithm>
#include <cstddef>
#include <type_traits>

#include "base/text.hpp"
#include "tiller/detail/native_path.hpp"

namespace tiller {
namespace {

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const auto next = std::find_if_not(text.begin() + 1, text.end(), detail::continues_character);
        const auto size = static_cast<std::size_t>(next - text.begin());
        if (detail::single_character(text.substr(0, size)) == 0) return false;
        text.remove_prefix(size);
    }
    return true;
}

}  // namespace

std::string Path::from_native(std::wstring_view utf16) {
    const auto unit = [&](std::size_t i) { return i < utf16.size() ? static_cast<char32_t>(utf16[i]) : U'\0'; };
    std::string text;
    for (std::size_t i = 0; i < utf16.size(); ++i) {
        const char32_t first = unit(i);
        if ((first & ~0x7FFU) != 0xD800) {
            text += detail::to_utf8(first);
        } else if (first < 0xDC00 && (unit(i + 1) & ~0x3FFU) == 0xDC00) {
            text += detail::to_utf8(0x10000 + ((first & 0x3FFU) << 10U) + (unit(++i) & 0x3FFU));
        } else {
            text += '\xFF';  // Half of a pair is refused later. U+FFFD in its place would name another file.
        }
    }
    return text;
}

Result<std::filesystem::path> detail::native_path(const Path& path) {
    const std::string& text = path.text();
    if (const std::size_t null = text.find('\0'); null != std::string::npos)
        return Error{.message = "the path has a null character in it", .file = text.substr(0, null)};
    constexpr bool any_bytes = std::is_same_v<std::filesystem::path::value_type, char>;
    if (any_bytes || is_utf8(text)) return std::filesystem::path{std::u8string{text.begin(), text.end()}};
    return Error{.message = "the path is not in UTF-8; pass it as a std::filesystem::path", .file = text};
}

}  // namespace tiller
