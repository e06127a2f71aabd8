#pragma once

#include <memory>

#include "scene.hpp"

namespace workbench {

/// A camera that flies over an island.
[[nodiscard]] std::unique_ptr<Scene> make_fly_scene(const SceneSetup& setup);

}  // namespace workbench
