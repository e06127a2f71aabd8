#pragma once

#include <vector>

#include "render/renderer.hpp"

namespace workbench {

/// The fly scene's world: landmarks near and far, at which to feel speed. Nothing but the ground is solid.
class Island {
public:
    Island();

    /// `seconds` turns the sails and moves the balloons and boats.
    void add_to(Renderer& renderer, glm::vec3 eye, double seconds) const;

private:
    Mesh land_;
    Mesh lights_;
    Mesh sea_;
    Mesh pine_;
    Mesh sails_;
    Mesh balloon_;
    Mesh boat_;
    std::vector<Instance> forest_;
};

}  // namespace workbench
