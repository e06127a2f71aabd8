#include "ship/models.hpp"

#include <array>
#include <cmath>

namespace workbench::ship {
namespace {

constexpr glm::vec3 plate = rgb(0xe8ecf2);
constexpr glm::vec3 dark = rgb(0x39414f);
constexpr glm::vec3 glass = rgb(0x16344f);

glm::quat about(glm::vec3 axis, float degrees) {
    return glm::angleAxis(glm::radians(degrees), axis);
}

/// A flat four-cornered plate, seen from both sides, and its mirror image.
void add_fins(Shape& shape, std::array<glm::vec3, 4> corners, glm::vec3 colour = glm::vec3{1}) {
    for (int side = 0; side < 2; ++side) {
        shape.add_quad(corners[0], corners[1], corners[2], corners[3], colour);
        shape.add_quad(corners[3], corners[2], corners[1], corners[0], colour);
        for (glm::vec3& corner : corners) corner.x = -corner.x;
    }
}

/// A flat ring round the y axis, seen from above.
void add_band(Shape& shape, float inner, float outer, glm::vec3 colour) {
    constexpr int segments = 72;
    const auto spoke = [](int segment) {
        return about({0, 1, 0}, 360 * static_cast<float>(segment) / segments) * glm::vec3{1, 0, 0};
    };
    for (int i = 0; i < segments; ++i) {
        shape.add_quad(spoke(i) * inner, spoke(i) * outer, spoke(i + 1) * outer, spoke(i + 1) * inner, colour);
    }
}

}  // namespace

Shape hull_shape() {
    const glm::quat forward = about({1, 0, 0}, -90);
    Shape hull;
    hull.add(Shape::cone(6).faceted(), place({0, 0, -2}, {1.8F, 4.6F, 1.1F}, forward), plate);
    hull.add(Shape::cylinder(6).faceted(), place({0, 0, 1.6F}, {1.8F, 2.6F, 1.1F}, forward), plate);
    hull.add(Shape::sphere(12), place({0, 0.42F, -0.2F}, {0.85F, 0.75F, 2.5F}), glass);
    for (const float side : {-1.0F, 1.0F}) {
        hull.add(Shape::cylinder(10), place({side * nozzle.x, 0, 2}, {0.9F, 2.6F, 0.9F}, forward), plate * 0.75F);
        hull.add(Shape::cylinder(10), place({side * nozzle.x, 0, 3.3F}, {1, 0.4F, 1}, forward), dark);
        hull.add(Shape::cylinder(6), place({side * 4.1F, -0.45F, 1.4F}, {0.22F, 3.4F, 0.22F}, forward), dark);
    }
    add_fins(hull, {{{0.7F, 0, -0.9F}, {0.7F, 0, 2.7F}, {3.1F, -0.32F, 2.9F}, {3.1F, -0.32F, 1.1F}}}, plate * 0.9F);
    return hull;
}

Shape paint_shape() {
    Shape paint;
    add_fins(paint, {{{3.1F, -0.32F, 1.1F}, {3.1F, -0.32F, 2.9F}, {4.1F, -0.45F, 3}, {4.1F, -0.45F, 1.9F}}});
    add_fins(paint, {{{0.95F, 0.4F, 1.2F}, {0.95F, 0.4F, 3}, {1.7F, 1.8F, 3.7F}, {1.7F, 1.8F, 2.9F}}});
    paint.add(Shape::box(), place({0, 0.5F, 1.95F}, {0.4F, 0.12F, 1.9F}));
    return paint;
}

Shape rock_shape() {
    Shape rock = Shape::sphere(10);
    for (Vertex& vertex : rock.vertices) {
        const glm::vec3 at = vertex.position * 2.0F;
        const float lumps = std::sin((5.1F * at.x) + (3.3F * at.y)) * std::cos((4.7F * at.z) - (2.9F * at.y));
        vertex.position = at * (1 + (0.17F * lumps));
        vertex.colour = glm::vec3{0.9F + (0.1F * lumps)};
    }
    return rock.faceted();
}

Shape planet_shape() {
    Shape planet = Shape::sphere(48);
    for (Vertex& vertex : planet.vertices) {
        vertex.position *= 2;
        const float band = 0.5F + (0.3F * std::sin(11 * vertex.position.y)) + (0.2F * std::sin(19 * vertex.position.y));
        vertex.colour = glm::mix(rgb(0xc9683a), rgb(0xffe0b0), band);
    }
    add_band(planet, 1.35F, 1.52F, rgb(0x8a7666));
    add_band(planet, 1.53F, 1.8F, rgb(0xe6cfa8));
    add_band(planet, 1.86F, 2.02F, rgb(0xb59c80));
    return planet;
}

Shape gate_shape() {
    Shape gate;
    gate.add(Shape::torus(0.035F, 48), place({}, glm::vec3{2}));
    for (int clamp = 0; clamp < 4; ++clamp) {
        const glm::quat turn = about({0, 0, 1}, 45 + (90 * static_cast<float>(clamp)));
        gate.add(Shape::box(), place(turn * glm::vec3{0, 1.03F, 0}, {0.24F, 0.16F, 0.18F}, turn), glm::vec3{0.45F});
    }
    return gate;
}

}  // namespace workbench::ship
