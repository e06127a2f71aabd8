#include "render/shape.hpp"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/constants.hpp>
#include <span>

namespace workbench {
namespace {

/// A point of an outline that is spun round the y axis: x is its distance from the axis.
struct OutlinePoint {
    glm::vec2 position{};
    glm::vec2 normal{};
};

glm::vec2 on_circle(int index, int count) {
    const float angle = glm::two_pi<float>() * static_cast<float>(index) / static_cast<float>(count);
    return {std::cos(angle), std::sin(angle)};
}

/// The outline runs from the bottom up. A point that is repeated with another normal makes a crease.
Shape lathe(const std::vector<OutlinePoint>& outline, int segments) {
    const auto vertex = [segments](const OutlinePoint& point, int segment) {
        const glm::vec2 bearing = on_circle(segment % segments, segments);
        const auto spin = [bearing](glm::vec2 v) { return glm::vec3{v.x * bearing.x, v.y, -v.x * bearing.y}; };
        return Vertex{.position = spin(point.position), .normal = spin(glm::normalize(point.normal))};
    };
    constexpr float on_axis = 1e-5F;
    Shape shape;
    auto& out = shape.vertices;
    for (std::size_t ring = 0; ring + 1 < outline.size(); ++ring) {
        const OutlinePoint& low = outline[ring];
        const OutlinePoint& high = outline[ring + 1];
        if (low.position == high.position) continue;
        for (int i = 0; i < segments; ++i) {
            if (low.position.x > on_axis) out.insert(out.end(), {vertex(low, i), vertex(low, i + 1), vertex(high, i)});
            if (high.position.x > on_axis) {
                out.insert(out.end(), {vertex(low, i + 1), vertex(high, i + 1), vertex(high, i)});
            }
        }
    }
    return shape;
}

}  // namespace

glm::mat4 place(glm::vec3 position, glm::vec3 size, glm::quat turn) {
    return glm::scale(glm::translate(glm::mat4{1}, position) * glm::mat4_cast(turn), size);
}

void Shape::add_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour) {
    const glm::vec3 normal = glm::normalize(glm::cross(b - a, c - a));
    for (const glm::vec3 corner : {a, b, c}) vertices.push_back({corner, normal, colour});
}

void Shape::add_quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, glm::vec3 colour) {
    add_triangle(a, b, c, colour);
    add_triangle(a, c, d, colour);
}

void Shape::add(const Shape& part, const glm::mat4& transform, glm::vec3 colour) {
    const glm::mat3 for_normals = glm::transpose(glm::inverse(glm::mat3{transform}));
    for (const Vertex& vertex : part.vertices) {
        vertices.push_back({glm::vec3{transform * glm::vec4{vertex.position, 1}},
                            glm::normalize(for_normals * vertex.normal), vertex.colour * colour});
    }
}

Shape Shape::faceted() const {
    Shape flat;
    for (std::size_t i = 0; i + 2 < vertices.size(); i += 3) {
        flat.add_triangle(vertices[i].position, vertices[i + 1].position, vertices[i + 2].position, vertices[i].colour);
    }
    return flat;
}

Shape Shape::box() {
    Shape shape;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-0.5F, 0.5F}) {
            glm::vec3 centre{0};
            glm::vec3 u{0};
            glm::vec3 v{0};
            centre[axis] = side;
            u[(axis + 1) % 3] = side;
            v[(axis + 2) % 3] = 0.5F;
            shape.add_quad(centre - u - v, centre + u - v, centre + u + v, centre - u + v);
        }
    }
    return shape;
}

Shape Shape::sphere(int segments) {
    const int rings = segments / 2;
    std::vector<OutlinePoint> outline;
    for (int ring = 0; ring <= rings; ++ring) {
        const glm::vec2 turn = on_circle(ring, 2 * rings);
        const glm::vec2 normal{turn.y, -turn.x};
        outline.push_back({normal * 0.5F, normal});
    }
    return lathe(outline, segments);
}

Shape Shape::cone(int segments) {
    return lathe({{{0, -0.5F}, {0, -1}}, {{0.5F, -0.5F}, {0, -1}}, {{0.5F, -0.5F}, {2, 1}}, {{0, 0.5F}, {2, 1}}},
                 segments);
}

Shape Shape::cylinder(int segments) {
    return lathe({{{0, -0.5F}, {0, -1}},
                  {{0.5F, -0.5F}, {0, -1}},
                  {{0.5F, -0.5F}, {1, 0}},
                  {{0.5F, 0.5F}, {1, 0}},
                  {{0.5F, 0.5F}, {0, 1}},
                  {{0, 0.5F}, {0, 1}}},
                 segments);
}

Shape Shape::torus(float thickness, int segments) {
    constexpr int sides = 8;
    std::vector<OutlinePoint> outline;
    for (int side = 0; side <= sides; ++side) {
        const glm::vec2 normal = on_circle(side % sides, sides);
        outline.push_back({glm::vec2{0.5F, 0} + (normal * thickness * 0.5F), normal});
    }
    Shape upright;
    upright.add(lathe(outline, segments), glm::mat4_cast(glm::angleAxis(glm::half_pi<float>(), glm::vec3{1, 0, 0})));
    return upright;
}

}  // namespace workbench
