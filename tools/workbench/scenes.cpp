#include <array>

#include "fly/fly_scene.hpp"
#include "lab/lab_scene.hpp"
#include "scene.hpp"
#include "ship/ship_scene.hpp"

namespace workbench {

std::span<const SceneEntry> scenes() {
    static constexpr std::array entries{
        SceneEntry{.name = "fly", .title = "Fly", .make = make_fly_scene, .mouse_look = true, .inspector = true},
        SceneEntry{.name = "lab", .title = "Stick lab", .make = make_lab_scene, .plays = true},
        SceneEntry{.name = "ship", .title = "Ship", .make = make_ship_scene, .plays = true, .records = true},
    };
    return entries;
}

}  // namespace workbench
