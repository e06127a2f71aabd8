#include "tiller/dictionary_file.hpp"

#include "file/files.hpp"
#include "file/toml_parser.hpp"

namespace tiller {
namespace {

/// Tables and dotted keys both spell one key with dots in it.
void add_entries(const detail::Node& table, const std::string& prefix, Dictionary& dictionary, Errors& errors) {
    for (const detail::Node& entry : table.children) {
        const std::string key = prefix + entry.key;
        if (entry.kind == detail::Node::Kind::table) {
            add_entries(entry, key + ".", dictionary, errors);
        } else if (entry.kind == detail::Node::Kind::text) {
            dictionary.set(key, entry.text);
        } else {
            errors.push_back({key + " must be text in quotes", key, "", entry.place.line, entry.place.column});
        }
    }
}

}  // namespace

Result<Dictionary> parse_dictionary(std::string_view text, std::string_view file) {
    const Result<detail::Node> table = detail::parse_toml(text, file);
    if (!table) return table.errors();
    Dictionary dictionary;
    Errors errors;
    add_entries(table.value(), "", dictionary, errors);
    for (Error& error : errors) error.file = file;
    if (!errors.empty()) return errors;
    return dictionary;
}

Result<Dictionary> load_dictionary(const Path& path) {
    const Result<std::string> text = detail::read_file(path);
    if (!text) return text.errors();
    return parse_dictionary(text.value(), path.text());
}

}  // namespace tiller
