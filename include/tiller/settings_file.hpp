#pragma once

#include <string>
#include <string_view>

#include "tiller/path.hpp"
#include "tiller/result.hpp"
#include "tiller/settings.hpp"

namespace tiller {

struct SourceMap;

/// Keeps a `PlayerControls` in the file at `path`. A file that does not exist yet means no changes.
/// After a `load`, a `save` writes only what differs from that, so that another writer's changes stay.
[[nodiscard]] SettingsStore settings_file(const Path& path);

/// Fails only for a syntax error, a newer `format` or a file beyond `limits`. A number out of range is clamped, and any
/// other mistake left out; both are in `Settings::wrong_values`. `file` is the name that errors give. `map` can place
/// what `customise` reports.
Result<Settings> parse_settings(std::string_view text, std::string_view file = "settings", SourceMap* map = nullptr);
Result<Settings> load_settings(const Path& path, SourceMap* map = nullptr);

/// The same bytes under every locale.
[[nodiscard]] std::string to_toml(const Settings& settings);

/// Makes the folder if need be, and replaces all of the file in one step: a crash leaves the old one or the new.
/// A file that cannot be loaded is first kept beside it, as `PATH.damaged`.
[[nodiscard]] Errors save_settings(const Settings& settings, const Path& path);

}  // namespace tiller
