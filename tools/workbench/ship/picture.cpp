#include "ship/picture.hpp"

#include <algorithm>
#include <cmath>

namespace workbench::ship {
namespace {

constexpr glm::vec3 player_colour = rgb(0x2f9bff);
constexpr glm::vec3 rival_colour = rgb(0xff4538);
constexpr glm::vec3 behind_the_ship{0, 6.2F, 21};

Sky deep_space() {
    Sky sky = sky::space;
    sky.towards_sun = {0.65F, 0.6F, 0.35F};
    sky.visibility = 9000;
    return sky;
}

/// A streak of light along `direction`.
Instance streak(glm::vec3 centre, glm::vec3 direction, float length, float width, glm::vec3 colour) {
    const glm::quat turn{glm::vec3{0, 0, 1}, glm::normalize(direction)};
    return {.transform = place(centre, {width, width, length}, turn), .colour = colour, .glow = 1};
}

}  // namespace

Ship drawn(const Fighter& fighter, float fraction) {
    Ship ship = fighter.ship;
    ship.position = glm::mix(fighter.before.position, ship.position, fraction);
    ship.orientation = glm::slerp(fighter.before.orientation, ship.orientation, fraction);
    return ship;
}

void Picture::follow(const World& world, float fraction, float seconds) {
    const Ship ship = drawn(world.player(), fraction);
    const auto ease = [&](float rate) { return clock_ == 0 ? 1 : 1 - std::exp(-rate * seconds); };
    camera_.orientation = glm::slerp(camera_.orientation, ship.orientation, ease(11));
    camera_.position = ship.position + camera_.orientation * behind_the_ship - ship.velocity * 0.02F;
    camera_.field_of_view = glm::mix(camera_.field_of_view, ship.boosting ? 72.0F : 60.0F, ease(4));
    fraction_ = fraction;
    clock_ += seconds;
}

void Picture::draw(const World& world, Renderer& renderer, const Viewport& view) const {
    const glm::quat tilt = glm::angleAxis(0.45F, glm::normalize(glm::vec3{1, 0, -0.7F}));
    renderer.add(planet_, {.transform = place(camera_.position + glm::vec3{-2300, 750, -4200}, glm::vec3{850}, tilt),
                           .glow = 0.1F});
    add_course(world, renderer);
    for (const Fighter& fighter : world.fighters) {
        const glm::vec3 colour = &fighter == &world.player() ? player_colour : rival_colour;
        if (fighter.flying()) add_ship(drawn(fighter, fraction_), colour, renderer);
    }
    if (world.player().flying()) add_dust(world.player().ship, renderer);
    add_fire(world, renderer);
    renderer.render(view, camera_, deep_space());
}

void Picture::add_course(const World& world, Renderer& renderer) const {
    Dice dice{3};
    for (const Rock& rock : world.course.rocks) {
        const glm::vec3 axis = dice.direction();
        const glm::quat turn = glm::angleAxis(dice.between(0, 6) + (clock_ / rock.radius), axis);
        renderer.add(rock_, {.transform = place(rock.centre, glm::vec3{rock.radius}, turn),
                             .colour = glm::mix(rgb(0x6f6f7c), rgb(0xa48b72), dice.between(0, 1))});
    }
    const std::vector<Ring>& rings = world.course.rings;
    for (std::size_t ahead = 0; ahead < rings.size(); ++ahead) {
        const Ring& ring = rings[(world.player().next_ring + ahead) % rings.size()];
        const glm::vec3 colour = ahead == 0 ? rgb(0x62ffb0) : (ahead == 1 ? rgb(0x56b4ff) : rgb(0x6f83b8));
        const glm::quat facing = glm::quatLookAt(ring.through, {0, 1, 0});
        renderer.add(gate_, {.transform = place(ring.centre, glm::vec3{Ring::radius}, facing),
                             .colour = colour,
                             .glow = ahead < 2 ? 0.8F : 0.3F});
    }
}

void Picture::add_ship(const Ship& ship, glm::vec3 colour, Renderer& renderer) const {
    const glm::mat4 frame = place(ship.position, glm::vec3{1}, ship.orientation);
    renderer.add(hull_, {.transform = frame, .colour = glm::mix(glm::vec3{1}, colour, 0.12F), .shine = 0.2F});
    renderer.add(paint_, {.transform = frame, .colour = colour, .glow = 0.45F});

    const auto jet = [&](glm::vec3 from, glm::vec3 direction, float length, float width, glm::vec3 tint) {
        Instance flame = streak(from + direction * (0.4F * length), direction, length, width, tint);
        flame.transform = frame * flame.transform;
        renderer.add(glow_, flame);
    };
    const float flicker = 1 + (0.08F * std::sin(90 * clock_));
    const float burn = flicker * (0.5F + (std::max(-ship.push.z, 0.0F) * (ship.boosting ? 5.5F : 2.6F)));
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 at = nozzle * glm::vec3{side, 1, 1};
        jet(at, {0, 0, 1}, 0.7F * burn, 0.8F, ship.boosting ? rgb(0x58b8ff) : rgb(0xff8a2a));
        jet(at, {0, 0, 1}, 1.1F * burn, 0.45F, rgb(0xfff6d8));

        // The small thrusters blow against the push.
        const glm::vec3 tip{4.1F * side, -0.45F, 2.4F};
        const glm::vec3 exhaust{std::max(-ship.push.x * side, 0.0F) * side, -ship.push.y, -std::max(ship.push.z, 0.0F)};
        const float strength = glm::length(exhaust);
        if (strength > 0.1F) jet(tip, exhaust / strength, 1.5F * strength * flicker, 0.2F, rgb(0xbfe4ff));
    }
}

// Empty space gives no feel of speed. The motes repeat in a box that goes with the camera.
void Picture::add_dust(const Ship& ship, Renderer& renderer) const {
    constexpr float box = 150;
    const glm::vec3 smear = ship.velocity * 0.035F + glm::vec3{0, 0, 0.01F};
    Dice dice{5};
    for (int mote = 0; mote < 170; ++mote) {
        const glm::vec3 home{dice.between(0, box), dice.between(0, box), dice.between(0, box)};
        const glm::vec3 offset = glm::mod(home - camera_.position, box) - (box / 2);
        const float nearness = 1 - (glm::length(offset) / (box / 2));
        if (nearness <= 0) continue;
        renderer.add(renderer.box, streak(camera_.position + offset, smear, glm::length(smear) + 0.08F, 0.07F,
                                          glm::mix(rgb(0x2a3050), rgb(0xb8c8f0), nearness)));
    }
}

void Picture::add_fire(const World& world, Renderer& renderer) const {
    const float ago = (1 - fraction_) / step_rate;
    for (const Bolt& bolt : world.bolts) {
        const glm::vec3 at = bolt.position + glm::normalize(bolt.velocity) * 6.0F - bolt.velocity * ago;
        const float width = 0.35F + (0.004F * glm::distance(at, camera_.position));
        const glm::vec3 colour = bolt.players ? rgb(0x8ff0ff) : rgb(0xff5a48);
        for (const float wing : {-4.1F, 4.1F}) {
            renderer.add(glow_, streak(at + bolt.across * wing, bolt.velocity, 22, width, colour));
        }
    }
    for (const Burst& burst : world.bursts) {
        const float age = burst.age / Burst::life;
        const glm::vec3 centre = burst.position + burst.velocity * burst.age;
        const glm::vec3 colour = glm::mix(rgb(0xffe9a8), rgb(0xe8481c), std::min(2 * age, 1.0F));
        const float flash = 0.5F * burst.size * std::sin(glm::pi<float>() * std::min(5 * age, 1.0F));
        if (burst.size > 10 && flash > 0.1F) {
            renderer.add(renderer.sphere, {.transform = place(centre, glm::vec3{flash}), .colour = colour, .glow = 1});
        }
        Dice dice{burst.seed};
        for (int spark = 0; spark < static_cast<int>(2 * burst.size); ++spark) {
            const glm::vec3 direction = dice.direction();
            const float reach = burst.size * dice.between(0.5F, 1.6F) * std::sqrt(age);
            const float size = burst.size * (1 - age) * (1 - age);
            renderer.add(renderer.box,
                         streak(centre + direction * reach, direction, 0.2F * size, 0.018F * size, colour));
        }
    }
}

}  // namespace workbench::ship
