#pragma once

#include <string>
#include <string_view>

#include "tiller/result.hpp"
#include "tiller/settings.hpp"

namespace tiller {

struct SourceMap;

/// Keeps a `PlayerControls` in the file at `path` (UTF-8). A file that does not exist yet means no changes.
[[nodiscard]] SettingsStore settings_file(std::string path);

/// All of the settings or none of them. `file` is the name that errors give. `map` can place what `customise` reports.
Result<Settings> parse_settings(std::string_view text, std::string_view file = "settings", SourceMap* map = nullptr);
Result<Settings> load_settings(std::string_view path, SourceMap* map = nullptr);

/// The same bytes under every locale.
[[nodiscard]] std::string to_toml(const Settings& settings);

/// Makes the folder if need be, and replaces the file in one step: a crash leaves the old one or the new.
/// A file that cannot be loaded is first kept beside it, as `PATH.damaged`.
[[nodiscard]] Errors save_settings(const Settings& settings, std::string_view path);

}  // namespace tiller
