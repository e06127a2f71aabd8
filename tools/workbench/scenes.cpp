#include <array>

#include "fly/fly_scene.hpp"
#include "scene.hpp"

namespace workbench {

std::span<const SceneEntry> scenes() {
    static constexpr std::array entries{
        SceneEntry{.name = "fly", .title = "Fly", .make = make_fly_scene, .mouse_look = true, .inspector = true},
    };
    return entries;
}

}  // namespace workbench
