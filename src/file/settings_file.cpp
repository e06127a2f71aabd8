#include "tiller/settings_file.hpp"

#include "file/replace_file.hpp"
#include "file/toml_parser.hpp"
#include "tiller/settings_fields.hpp"
#include "tiller/toml.hpp"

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

Result<Settings> parse_settings(std::string_view toml, std::string_view file, SourceMap* map) {
    return from_toml<Settings>(toml, file, map);
}

Result<Settings> load_settings(std::string_view path, SourceMap* map) {
    const Result<std::string> text = read_file(path);
    if (!text) return text.errors();
    return parse_settings(text.value(), path, map);
}

std::string to_toml(const Settings& settings) {
    return to_toml(Value{settings});
}

Errors save_settings(const Settings& settings, std::string_view path) {
    const std::string text = to_toml(settings);
    // What could not be loaded again must not take the place of what can.
    if (const Result<Settings> again = parse_settings(text, path); !again) return again.errors();
    return detail::replace_file(path, text, !detail::is_missing(path) && !load_settings(path));
}

SettingsStore settings_file(std::string path) {
    return {.load = [path] { return detail::is_missing(path) ? Settings{} : load_settings(path); },
            .save = [path = std::move(path)](const Settings& settings) { return save_settings(settings, path); }};
}

Result<Dictionary> parse_dictionary(std::string_view toml, std::string_view file) {
    const Result<detail::Node> table = detail::parse_toml(toml, file);
    if (!table) return table.errors();
    Dictionary dictionary;
    Errors errors;
    add_entries(table.value(), "", dictionary, errors);
    for (Error& error : errors) error.file = file;
    if (!errors.empty()) return errors;
    return dictionary;
}

Result<Dictionary> load_dictionary(std::string_view path) {
    const Result<std::string> text = read_file(path);
    if (!text) return text.errors();
    return parse_dictionary(text.value(), path);
}

}  // namespace tiller
