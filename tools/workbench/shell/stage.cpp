#include "shell/stage.hpp"

#include <algorithm>

#include "paths.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/settings_file.hpp"

namespace workbench {
namespace {

std::filesystem::path folder_of(const SceneEntry& entry) {
    return path_of(WORKBENCH_FOLDER) / entry.name;
}

std::filesystem::path own_profile(const SceneEntry& entry) {
    return folder_of(entry) / "controls.toml";
}

std::filesystem::path profile_path(const SceneEntry& entry, const Options& options) {
    const bool replaced = entry.name == options.scene && !options.profile.empty();
    return replaced ? path_of(options.profile) : own_profile(entry);
}

std::filesystem::path settings_path(const SceneEntry& entry, const Options& options) {
    return path_of(options.user_folder) / (std::string{entry.name} + ".toml");
}

/// A scene asks for its actions and contexts by name, and takes a missing one for its programmer's mistake.
tiller::Errors find_missing(const tiller::Profile& wanted, const tiller::Profile& given, const std::string& file) {
    tiller::Errors missing;
    for (const tiller::Action& action : wanted.actions) {
        const auto same = std::ranges::find(given.actions, action.name, &tiller::Action::name);
        if (same != given.actions.end() && same->type == action.type) continue;
        missing.push_back(
            {.message = "the scene needs the action '" + action.name + "', of the type in its own profile",
             .file = file});
    }
    for (const tiller::Context& context : wanted.contexts) {
        if (std::ranges::count(given.contexts, context.name, &tiller::Context::name) != 0) continue;
        missing.push_back({.message = "the scene needs the context '" + context.name + "'", .file = file});
    }
    return missing;
}

}  // namespace

tiller::Result<tiller::Profile> ProfileLoader::load(const SceneEntry& entry, const Options& options) {
    if (!originals_.contains(&entry)) {
        auto own = tiller::load_profile(own_profile(entry));
        if (!own) return own;
        originals_.emplace(&entry, std::move(own).value());
    }
    const std::string path = text_of(profile_path(entry, options));
    auto profile = tiller::load_profile(path);
    if (!profile) return profile;
    if (auto missing = find_missing(originals_.at(&entry), profile.value(), path); !missing.empty()) return missing;
    return profile;
}

Stage::Stage(const SceneEntry& chosen, const tiller::Profile& profile, const Options& options)
    : entry(chosen),
      profile_file(profile_path(entry, options)),
      input(profile),
      controls(input, tiller::settings_file(settings_path(entry, options))),
      scene(entry.make({.input = input,
                        .controls = controls,
                        .inspector = inspector,
                        .folder = folder_of(entry),
                        .profile = profile,
                        .user_folder = path_of(options.user_folder),
                        .record = path_of(options.record),
                        .play = path_of(options.play)})) {}

}  // namespace workbench
