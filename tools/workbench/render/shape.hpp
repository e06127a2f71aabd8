#pragma once

#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <vector>

namespace workbench {

/// A colour as people write it: `rgb(0xff8800)`.
[[nodiscard]] constexpr glm::vec3 rgb(std::uint32_t hex) {
    return glm::vec3{(hex >> 16U) & 0xFFU, (hex >> 8U) & 0xFFU, hex & 0xFFU} / 255.0F;
}

/// Scales, turns and then moves.
[[nodiscard]] glm::mat4 place(glm::vec3 position, glm::vec3 size = glm::vec3{1}, glm::quat turn = {1, 0, 0, 0});

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec3 colour{1};  ///< Multiplied by the instance's.
};

/// Triangles, seen from the side on which their corners run anticlockwise.
struct Shape {
    std::vector<Vertex> vertices{};

    void add_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour = glm::vec3{1});
    void add_quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 colour = glm::vec3{1});
    void add(const Shape& part, const glm::mat4& transform, glm::vec3 colour = glm::vec3{1});

    /// The same with flat faces.
    [[nodiscard]] Shape faceted() const;

    // These are centred on the origin, and 1 wide and 1 high.
    [[nodiscard]] static Shape box();
    [[nodiscard]] static Shape sphere(int segments = 24);
    [[nodiscard]] static Shape cone(int segments = 16);  ///< Its tip points along +y.
    [[nodiscard]] static Shape cylinder(int segments = 16);

    /// A ring round the z axis, 1 across between the centres of its tube, which is `thickness` across.
    [[nodiscard]] static Shape torus(float thickness = 0.1F, int segments = 32);
};

}  // namespace workbench
