#pragma once

#include <algorithm>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

#include "tiller/detail/native_path.hpp"
#include "tiller/result.hpp"

namespace tiller::detail {

/// The valid lines of a `gamecontrollerdb.txt`, and what is wrong with the others.
struct Mappings {
    std::string text{};
    Errors errors{};
};

inline bool is_mapping(std::string_view line) {
    const std::string_view guid = line.substr(0, line.find(','));
    const bool hexadecimal = guid.size() == 32 && guid.find_first_not_of("0123456789abcdefABCDEF") == guid.npos;
    const bool named = guid == "xinput" || guid == "hidapi" || guid == "default";
    return (hexadecimal || named) && std::ranges::count(line, ',') >= 2;
}

/// SDL and GLFW skip without a word what they cannot read, and that includes an indented line, a byte order mark,
/// a missing last comma and, for SDL, a line that names no platform. Such a line is given `platform`, if any.
/// `load_asset` is tried for a path that is not a file.
inline Mappings read_mappings(const Path& path, std::string_view platform = {},
                              std::optional<std::string> (*load_asset)(const std::string&) = nullptr) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::string_view blanks = " \t\r";

    const auto native = native_path(path);
    if (!native) return {.errors = native.errors()};
    Mappings mappings;
    std::ifstream on_disk{native.value(), std::ios::binary};
    const auto asset = on_disk || load_asset == nullptr ? std::nullopt : load_asset(path.text());
    std::istringstream in_memory{asset.value_or("")};
    std::istream& file = asset ? static_cast<std::istream&>(in_memory) : on_disk;
    std::string line;
    for (int number = 1; std::getline(file, line); ++number) {
        if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
        line.erase(0, line.find_first_not_of(blanks));
        line.erase(line.find_last_not_of(blanks) + 1);
        if (line.empty() || line.starts_with('#')) continue;

        if (!is_mapping(line)) {
            mappings.errors.push_back({.message = "expected a mapping: 32 hexadecimal digits, a name and its controls",
                                       .file = path.text(),
                                       .line = number,
                                       .column = 1});
            continue;
        }
        if (!line.ends_with(',')) line += ',';
        if (!platform.empty() && line.find("platform:") == line.npos) line += "platform:" + std::string{platform} + ',';
        mappings.text += line + '\n';
    }
    if (!file.eof())
        mappings.errors.push_back({.message = "cannot read this file of pad mappings", .file = path.text()});
    return mappings;
}

}  // namespace tiller::detail
