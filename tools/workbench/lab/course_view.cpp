#include "lab/course_view.hpp"

#include <cmath>
#include <glm/geometric.hpp>

namespace workbench::lab {
namespace {

constexpr float thickness = 0.3F;
constexpr glm::vec3 upwards{0, 1, 0};

constexpr Sky dusk{.zenith = rgb(0x16233f),
                   .horizon = rgb(0x16233a),
                   .nadir = rgb(0x16233a),
                   .towards_sun = {-0.45F, 0.8F, 0.4F},
                   .sunlight = rgb(0xe6dcc8),
                   .ambient = rgb(0x7888b0),
                   .visibility = 34};

glm::vec3 at_height(glm::vec2 place, float height) {
    return {place.x, height, place.y};
}

Shape planks() {
    constexpr float pillar = 60;
    Shape shape;
    glm::vec2 from = course().front().place;
    for (const Corner& corner : course()) {
        const glm::vec2 along = corner.place - from;
        if (corner.width > 0) {
            shape.add(
                Shape::box(),
                place(at_height(from + along / 2.0F, -thickness / 2), {corner.width, thickness, glm::length(along)},
                      glm::angleAxis(std::atan2(along.x, along.y), upwards)),
                rgb(0xdfe6f0));
        }
        const float across = 2 * corner.radius();
        shape.add(Shape::cylinder(40), place(at_height(corner.place, -thickness / 2), {across, thickness, across}),
                  rgb(0xdfe6f0));
        shape.add(Shape::cylinder(),
                  place(at_height(corner.place, -thickness - pillar / 2), {across / 3, pillar, across / 3}),
                  rgb(0x3c4c68));
        from = corner.place;
    }
    return shape;
}

/// A sphere in eighths of two colours, so that it can be seen to roll.
Shape ball() {
    const Shape sphere = Shape::sphere(32);
    Shape shape = sphere;
    for (std::size_t i = 0; i < shape.vertices.size(); ++i) {
        const std::size_t first = i - i % 3;
        const glm::vec3 middle =
            sphere.vertices[first].position + sphere.vertices[first + 1].position + sphere.vertices[first + 2].position;
        shape.vertices[i].colour = middle.x * middle.y * middle.z > 0 ? rgb(0xff7a2e) : rgb(0xfff3dc);
    }
    return shape;
}

}  // namespace

CourseView::CourseView() : planks_{planks()}, disc_{Shape::cylinder(40)}, ball_{ball()} {}

void CourseView::follow(const Marble& marble, float seconds) {
    constexpr float eagerness = 7;
    marble_ = marble;
    focus_ = glm::mix(glm::vec3{marble.position.x, 0, marble.position.z}, focus_, std::exp(-eagerness * seconds));
}

void CourseView::draw(Renderer& renderer, const Viewport& view, const Run& run) const {
    renderer.add(planks_, Instance{});
    for (std::size_t i = 0; i < course().size(); ++i) {
        if (const Corner& corner = course()[i]; corner.checkpoint) {
            const float across = 1.7F * corner.radius();
            const glm::vec3 ahead = i + 1 == course().size() ? rgb(0xffb85c) : rgb(0x56b4ff);
            renderer.add(disc_, {.transform = place(at_height(corner.place, 0), {across, 0.03F, across}),
                                 .colour = i <= run.checkpoint() ? rgb(0x5cd692) : ahead,
                                 .glow = 0.4F});
        }
    }
    if (marble_.position.y >= Marble::radius * 0.99F) {  // a shadow shows where it touches
        const glm::vec3 below{marble_.position.x, 0, marble_.position.z};
        renderer.add(disc_, {.transform = place(below, {0.55F, 0.05F, 0.55F}), .colour = rgb(0x39445a)});
    }
    renderer.add(ball_,
                 {.transform = place(marble_.position, glm::vec3{2 * Marble::radius}, marble_.turn), .shine = 0.4F});

    Camera camera = Camera::looking_at(focus_ + glm::vec3{0, 9, 5.5F}, focus_ + glm::vec3{0, 0, -2.6F});
    camera.farthest = 300;
    renderer.render(view, camera, dusk);
}

}  // namespace workbench::lab
