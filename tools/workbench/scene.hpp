#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "render/renderer.hpp"
#include "tiller/imgui/inspector.hpp"
#include "tiller/input.hpp"
#include "tiller/player_controls.hpp"

namespace workbench {

/// A number that tells where a scene stands.
struct Reading {
    std::string name{};  ///< One word.
    double value = 0;
    const char* format = nullptr;  ///< How the status bar prints it, as in `"speed %.0f m/s"`. Null leaves it out.
};

/// What a scene starts with. What it refers to outlives the scene.
struct SceneSetup {
    tiller::Input& input;  ///< The scene's own, with its profile and the player's settings in force.
    tiller::PlayerControls& controls;
    tiller::imgui::Inspector& inspector;
    std::filesystem::path folder{};       ///< The scene's own files.
    tiller::Profile profile{};            ///< What `input` was made from.
    std::filesystem::path user_folder{};  ///< Where it may save. It exists.
    std::filesystem::path record{};       ///< `--record`, for the scene that the workbench starts with. Often empty.
    std::filesystem::path play{};         ///< `--play`, likewise.
};

/// One page of the workbench. It is made when it is chosen, and destroyed when another is. Its profile has a button
/// named `menu`, which opens the controls screen.
class Scene {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    /// Once a frame, except while the controls screen is open, which so pauses the scene.
    virtual void update(const tiller::Step& frame) = 0;

    /// Draws the world and the scene's own ImGui windows, all inside `view`.
    virtual void draw(Renderer& renderer, const Viewport& view) = 0;

    [[nodiscard]] virtual std::vector<Reading> readings() const = 0;
};

struct SceneEntry {
    std::string_view name{};   ///< For `--scene`, and of its folder, which holds its `controls.toml`.
    std::string_view title{};  ///< On its tab.
    std::unique_ptr<Scene> (*make)(const SceneSetup&) = nullptr;
    bool mouse_look = false;  ///< The scene has the mouse only from a click in its view until Escape.
    bool inspector = false;   ///< The inspector is open at first.
    bool plays = false;       ///< It takes `--play`.
    bool records = false;     ///< It takes `--record`.
};

/// In the order of their tabs.
[[nodiscard]] std::span<const SceneEntry> scenes();

}  // namespace workbench
