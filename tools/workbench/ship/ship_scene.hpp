#pragma once

#include <memory>

#include "scene.hpp"

namespace workbench {

/// A six-axis ship, with rings to fly through and rivals to fight.
[[nodiscard]] std::unique_ptr<Scene> make_ship_scene(const SceneSetup& setup);

}  // namespace workbench
