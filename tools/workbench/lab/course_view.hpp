#pragma once

#include "lab/course.hpp"
#include "render/renderer.hpp"

namespace workbench::lab {

/// Draws the course and the marble, from above and behind. The camera never turns, so up on the stick is always ahead.
class CourseView {
public:
    CourseView();

    /// Moves the camera after the marble.
    void follow(const Marble& marble, float seconds);

    void draw(Renderer& renderer, const Viewport& view, const Run& run) const;

private:
    Mesh planks_;
    Mesh disc_;
    Mesh ball_;
    Marble marble_;
    glm::vec3 focus_{};
};

}  // namespace workbench::lab
