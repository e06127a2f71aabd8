#include "render/view.hpp"

#include <glm/ext/matrix_clip_space.hpp>

namespace workbench {

Camera Camera::looking_at(glm::vec3 from, glm::vec3 target, glm::vec3 up) {
    return {.position = from, .orientation = glm::quatLookAt(glm::normalize(target - from), up)};
}

glm::mat4 Camera::projection(const Viewport& view) const {
    const glm::vec2 size = glm::max(view.size, 1.0F);
    return glm::perspective(glm::radians(field_of_view), size.x / size.y, nearest, farthest) *
           glm::mat4_cast(glm::conjugate(orientation));
}

std::optional<glm::vec2> Camera::project(glm::vec3 place, const Viewport& view) const {
    const glm::vec4 clip = projection(view) * glm::vec4{place - position, 1};
    if (clip.w < nearest) return std::nullopt;
    return view.centre() + (glm::vec2{clip.x, -clip.y} / clip.w * view.size * 0.5F);
}

}  // namespace workbench
