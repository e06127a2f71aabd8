#pragma once

#include <string>
#include <string_view>

#include "tiller/path.hpp"
#include "tiller/profile.hpp"
#include "tiller/result.hpp"

namespace tiller {

/// Reads a TOML file. The profile passes `check_profile`; otherwise there is every error, each with its line and
/// column.
Result<Profile> load_profile(const Path& path);
/// `warnings`, unless it is null, gets those of `profile_warnings`, placed in the same way.
Result<Profile> load_profile(const Path& path, Errors* warnings);

/// The same for text that the game has read itself. `file` names it in errors.
Result<Profile> parse_profile(std::string_view text, std::string_view file = "profile");
Result<Profile> parse_profile(std::string_view text, std::string_view file, Errors* warnings);

/// TOML from which `parse_profile` makes the same profile.
[[nodiscard]] std::string to_toml(const Profile& profile);

}  // namespace tiller
