#include "tiller/detail/mappings.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "file/files.hpp"
#include "tiller/detail/native_path.hpp"

namespace tiller::detail {
namespace {

bool is_mapping(std::string_view line) {
    const std::string_view guid = line.substr(0, line.find(','));
    const bool hexadecimal = guid.size() == 32 && guid.find_first_not_of("0123456789abcdefABCDEF") == guid.npos;
    const bool named = guid == "xinput" || guid == "hidapi" || guid == "default";
    return (hexadecimal || named) && std::ranges::count(line, ',') >= 2;
}

}  // namespace

Mappings read_mappings(const Path& path, std::string_view platform, AssetLoader load_asset) {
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
        line.erase(0, line.size() - without_bom(line).size());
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
