#include "tiller/profile_file.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "file/files.hpp"
#include "file/toml_reader.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller {
namespace {

/// An action whose type could not be read has the wrong one, so its bindings cannot be judged.
void drop_bindings_of_untyped_actions(Profile& profile, const Errors& unread) {
    if (unread.empty()) return;
    for (const Action& action : profile.actions) {
        const std::string type_path = detail::join(detail::join("actions", action.name), "type");
        if (std::none_of(unread.begin(), unread.end(),
                         [&](const Error& e) { return detail::is_within(type_path, e.path); })) {
            continue;
        }
        const auto is_its = [&](const auto& entry) { return entry.action == action.name; };
        for (Context& context : profile.contexts) std::erase_if(context.bindings, is_its);
        for (Preset& preset : profile.presets) std::erase_if(preset.bindings, is_its);
    }
}

Result<Profile> read_profile(std::string_view text, std::string_view file, SourceMap& map) {
    Profile profile;
    Errors errors = detail::read_and_check(profile, text, file, map, [&](const Errors& unread) {
        drop_bindings_of_untyped_actions(profile, unread);
        return check_profile(profile);
    });
    if (!errors.empty()) return errors;
    // Such as the empty file that an editor leaves for a moment while it saves.
    if (profile.actions.empty()) {
        return Errors{
            {.message = "there are no actions; a profile lists them under [actions]", .file = std::string{file}}};
    }
    return profile;
}

}  // namespace

// These are overloads, so that a game that asks for no warnings does not link the code that finds them.

Result<Profile> parse_profile(std::string_view text, std::string_view file) {
    SourceMap map;
    return read_profile(text, file, map);
}

Result<Profile> parse_profile(std::string_view text, std::string_view file, Errors* warnings) {
    SourceMap map;
    Result<Profile> profile = read_profile(text, file, map);
    if (profile && warnings != nullptr) {
        *warnings = profile_warnings(profile.value());
        map.locate(*warnings);
    }
    return profile;
}

Result<Profile> load_profile(const Path& path) {
    const Result<std::string> text = detail::read_file(path);
    if (!text) return text.errors();
    return parse_profile(text.value(), path.text());
}

Result<Profile> load_profile(const Path& path, Errors* warnings) {
    const Result<std::string> text = detail::read_file(path);
    if (!text) return text.errors();
    return parse_profile(text.value(), path.text(), warnings);
}

std::string to_toml(const Profile& profile) {
    return to_toml(Value{profile});
}

}  // namespace tiller
