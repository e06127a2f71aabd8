#include "tiller/settings_file.hpp"

#include <memory>
#include <optional>
#include <utility>

#include "file/files.hpp"
#include "file/replace_file.hpp"
#include "file/toml_parser.hpp"
#include "file/toml_reader.hpp"
#include "settings/merge.hpp"
#include "settings/wrong_values.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/settings_fields.hpp"
#include "tiller/toml.hpp"

namespace tiller {
namespace {

/// A profile would pass for damaged settings, and be moved aside by the next save.
Errors refuse_profile(std::string_view text, const Path& path) {
    if (!parse_profile(text)) return {};
    return {{.message = "this is a profile; a player's settings need a file of their own", .file = path.text()}};
}

Errors with_reasons(Errors errors) {
    for (Error& error : errors) {
        const bool damaged = error.path != "format" && error.line != 0;
        error.reason = damaged ? "problem.damaged" : error.path == "format" ? "problem.newer" : "problem.unreadable";
        if (damaged) error.subject = std::to_string(error.line);
    }
    return errors;
}

/// With `loaded`, only what differs from that is laid over the file.
Errors save_to(const Path& path, const Settings& settings, const std::optional<Settings>& loaded) {
    if (Errors errors = validate(settings); !errors.empty()) return errors;
    const detail::FileWriter writer{path};
    const Result<std::string> old = detail::read_file(path);
    if (Errors errors = old ? refuse_profile(old.value(), path) : Errors{}; !errors.empty()) return errors;

    const Result<Settings> stored = old ? parse_settings(old.value()) : old.errors();
    const bool written_since = stored && loaded && stored.value() != *loaded;
    const std::string text =
        to_toml(written_since ? detail::merge_changes(*loaded, settings, stored.value()) : settings);
    // What could not be loaded again must not take the place of what can.
    if (const Result<Settings> again = parse_settings(text, path.text()); !again) return again.errors();
    return writer.replace(text, !stored && !detail::is_missing(path));
}

}  // namespace

Result<Settings> parse_settings(std::string_view text, std::string_view file, SourceMap* map) {
    SourceMap own;
    SourceMap& places = map != nullptr ? *map : own;
    places = {.file = std::string{file}};
    const Result<detail::Node> table = detail::parse_toml(text, file);
    if (!table) return with_reasons(table.errors());

    Settings settings;
    detail::NodeErrors mistakes;
    Errors errors = detail::read_leniently(settings, table.value(), places, mistakes);
    if (errors.empty()) errors = validate(settings);
    places.locate(errors);
    if (!errors.empty()) return with_reasons(std::move(errors));
    detail::keep_wrong_values(settings, table.value(), mistakes);
    return settings;
}

Result<Settings> load_settings(const Path& path, SourceMap* map) {
    const Result<std::string> text = detail::read_file(path);
    if (!text) return text.errors();
    if (Errors errors = refuse_profile(text.value(), path); !errors.empty()) return errors;
    return parse_settings(text.value(), path.text(), map);
}

Errors save_settings(const Settings& settings, const Path& path) {
    return save_to(path, settings, std::nullopt);
}

SettingsStore settings_file(const Path& path) {
    // Another process can save between this one's load and its save, so the save looks again while it has the lock.
    const auto latest = std::make_shared<std::optional<Settings>>();
    return {.load =
                [path, latest] {
                    Result<Settings> loaded = detail::is_missing(path) ? Settings{} : load_settings(path);
                    *latest = loaded ? loaded.value() : Settings{};
                    return loaded;
                },
            .save =
                [path, latest](const Settings& settings) {
                    Errors errors = save_to(path, settings, *latest);
                    if (errors.empty() && *latest) *latest = settings;
                    return errors;
                }};
}

}  // namespace tiller
