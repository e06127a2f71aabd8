#include "tiller/settings_file.hpp"

#include "file/files.hpp"
#include "file/replace_file.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/settings_fields.hpp"
#include "tiller/toml.hpp"

namespace tiller {
namespace {

/// A profile would pass for damaged settings, and be moved aside by the next save.
Errors refuse_profile(std::string_view text, std::string_view path) {
    if (!parse_profile(text)) return {};
    return {{.message = "this is a profile; a player's settings need a file of their own", .file = std::string{path}}};
}

}  // namespace

Result<Settings> parse_settings(std::string_view text, std::string_view file, SourceMap* map) {
    return from_toml<Settings>(text, file, map);
}

Result<Settings> load_settings(std::string_view path, SourceMap* map) {
    const Result<std::string> text = detail::read_file(path);
    if (!text) return text.errors();
    if (Errors errors = refuse_profile(text.value(), path); !errors.empty()) return errors;
    return parse_settings(text.value(), path, map);
}

std::string to_toml(const Settings& settings) {
    return to_toml(Value{settings});
}

Errors save_settings(const Settings& settings, std::string_view path) {
    const Result<std::string> old = detail::read_file(path);
    if (Errors errors = old ? refuse_profile(old.value(), path) : Errors{}; !errors.empty()) return errors;
    const std::string text = to_toml(settings);
    // What could not be loaded again must not take the place of what can.
    if (const Result<Settings> again = parse_settings(text, path); !again) return again.errors();
    return detail::replace_file(path, text, old ? !parse_settings(old.value()) : !detail::is_missing(path));
}

SettingsStore settings_file(std::string path) {
    return {.load = [path] { return detail::is_missing(path) ? Settings{} : load_settings(path); },
            .save = [path = std::move(path)](const Settings& settings) { return save_settings(settings, path); }};
}

}  // namespace tiller
