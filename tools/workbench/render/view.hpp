#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <optional>

namespace workbench {

/// A rectangle in ImGui's coordinates, which `--scale` does not change.
struct Viewport {
    glm::vec2 corner{};  ///< The top left.
    glm::vec2 size{};

    [[nodiscard]] glm::vec2 centre() const { return corner + (size * 0.5F); }
};

/// +x is right and +y is up. Unturned, it looks along -z.
struct Camera {
    glm::vec3 position{};
    glm::quat orientation{1, 0, 0, 0};
    float field_of_view = 60;  ///< Degrees, from bottom to top.
    float nearest = 0.3F;
    float farthest = 6000;

    [[nodiscard]] static Camera looking_at(glm::vec3 from, glm::vec3 target, glm::vec3 up = {0, 1, 0});

    /// From a place relative to the camera's position to clip space.
    [[nodiscard]] glm::mat4 projection(const Viewport& view) const;

    /// Where a place in the world shows, which may be outside `view`. Nothing if it is behind the camera.
    [[nodiscard]] std::optional<glm::vec2> project(glm::vec3 place, const Viewport& view) const;
};

}  // namespace workbench
