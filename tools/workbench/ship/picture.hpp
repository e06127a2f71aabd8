#pragma once

#include "render/renderer.hpp"
#include "ship/models.hpp"
#include "ship/world.hpp"

namespace workbench::ship {

/// A ship where it is drawn: `fraction` of the way through its last step.
[[nodiscard]] Ship drawn(const Fighter& fighter, float fraction);

/// Draws a world from behind the player's ship. Nothing here acts on the world.
class Picture {
public:
    /// Moves the camera, which trails the ship a little so that a turn can be seen.
    void follow(const World& world, float fraction, float seconds);

    void draw(const World& world, Renderer& renderer, const Viewport& view) const;

    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] float fraction() const { return fraction_; }

private:
    void add_course(const World& world, Renderer& renderer) const;
    void add_ship(const Ship& ship, glm::vec3 colour, Renderer& renderer) const;
    void add_dust(const Ship& ship, Renderer& renderer) const;
    void add_fire(const World& world, Renderer& renderer) const;

    const Mesh hull_{hull_shape()};
    const Mesh paint_{paint_shape()};
    const Mesh rock_{rock_shape()};
    const Mesh planet_{planet_shape()};
    const Mesh gate_{gate_shape()};
    const Mesh glow_{Shape::sphere(10)};

    Camera camera_{.nearest = 1, .farthest = 9000};
    float fraction_ = 0;
    float clock_ = 0;
};

}  // namespace workbench::ship
