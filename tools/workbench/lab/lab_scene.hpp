#pragma once

#include <memory>

#include "scene.hpp"

namespace workbench {

/// The stick lab: see what a dead zone and a curve do, feel it with a marble, and copy the result as TOML.
[[nodiscard]] std::unique_ptr<Scene> make_lab_scene(const SceneSetup& setup);

}  // namespace workbench
