#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "scene.hpp"
#include "shell/file_watch.hpp"
#include "shell/options.hpp"
#include "shell/theme.hpp"
#include "tiller/imgui/controls_screen.hpp"
#include "tiller/imgui/feed.hpp"
#include "tiller/imgui/help_overlay.hpp"
#include "tiller/sdl3.hpp"

namespace workbench {

/// Loads a scene's profile: its own, or the one that `--profile` names. It must have all that the scene's own had
/// when that was first loaded.
class ProfileLoader {
public:
    [[nodiscard]] tiller::Result<tiller::Profile> load(const SceneEntry& entry, const Options& options);

private:
    std::map<const SceneEntry*, tiller::Profile> originals_;
};

/// A running scene, with all of Tiller that a game would have.
struct Stage {
    Stage(const SceneEntry& chosen, const tiller::Profile& profile, const Options& options);

    const SceneEntry& entry;
    FileWatch profile_file;
    tiller::Input input;
    tiller::Sdl3 platform{input};
    tiller::PlayerControls controls;
    tiller::imgui::Feed feed{input};
    tiller::imgui::Inspector inspector{input};
    tiller::imgui::ControlsScreen screen{controls, theme::for_players};
    tiller::imgui::HelpOverlay help{controls, "key.f2", theme::for_players};
    tiller::Button menu = input.button("menu");
    std::unique_ptr<Scene> scene;
};

}  // namespace workbench
