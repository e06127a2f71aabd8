#include "fly/island.hpp"

#include <array>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "fly/terrain.hpp"
#include "render/noise.hpp"

namespace workbench {
namespace {

constexpr glm::vec3 chalk = rgb(0xf6f1e7);
constexpr glm::vec3 vermilion = rgb(0xe8502f);
constexpr glm::vec3 slate = rgb(0x3b4252);
constexpr glm::vec3 timber = rgb(0xb98a5c);
constexpr glm::vec3 lamplight = rgb(0xffe29a);
constexpr std::array bright{rgb(0xff6b57), rgb(0xffc53d), rgb(0x4cc3e8), rgb(0xb583f0), rgb(0xff8fb3)};

constexpr int gate_count = 9;
constexpr float gate_spacing = 55;
constexpr float first_gate = 268;
constexpr glm::vec2 lighthouse{92, 96};
constexpr float lighthouse_height = 48;
constexpr std::array<glm::vec2, 4> windmills{{{-205, 150}, {-235, 40}, {-215, -80}, {285, -40}}};
constexpr float windmill_height = 52;

glm::quat turned(float radians, glm::vec3 axis = {0, 1, 0}) {
    return glm::angleAxis(radians, axis);
}

glm::vec3 on_ground(glm::vec2 at, float above = 0) {
    return {at.x, ground_height(at.x, at.y) + above, at.y};
}

float gate_z(int gate) {
    return first_gate - (gate_spacing * static_cast<float>(gate));
}

/// A pier down the lagoon, under gates that are evenly spaced to measure speed by.
void add_pier(Shape& land) {
    const Shape box = Shape::box();
    const Shape post = Shape::cylinder(8).faceted();
    for (int plank = 0; plank < 100; ++plank) {
        const float z = 340 - (5.5F * static_cast<float>(plank));
        land.add(box, place({0, 1.2F, z}, {9, 0.6F, 5.1F}), timber * (0.88F + (0.2F * scatter(plank, 7))));
    }
    for (int gate = 0; gate < gate_count; ++gate) {
        const float z = gate_z(gate);
        for (const float x : {-13.0F, 13.0F}) {
            land.add(post, place({x, 15, z}, {2, 26, 2}), vermilion);
            land.add(post, place({x, 1, z}, {3, 4, 3}), slate);
        }
        land.add(box, place({0, 23.5F, z}, {31, 1.3F, 1.1F}), vermilion);
        land.add(box, place({0, 28, z}, {35, 1.4F, 2.2F}), vermilion);
        land.add(box, place({0, 29.1F, z}, {37, 0.8F, 3}), slate);
    }
}

void add_lighthouse(Shape& land) {
    constexpr int bands = 6;
    constexpr float band = lighthouse_height / bands;
    const Shape drum = Shape::cylinder(10).faceted();
    for (int i = 0; i < bands; ++i) {
        const float width = 12 - (0.8F * static_cast<float>(i));
        land.add(drum, place(on_ground(lighthouse, (band * (static_cast<float>(i) + 0.5F)) - 4), {width, band, width}),
                 i % 2 == 0 ? chalk : vermilion);
    }
    land.add(drum, place(on_ground(lighthouse, lighthouse_height - 3.5F), {11, 1, 11}), slate);
    land.add(Shape::cone(10).faceted(), place(on_ground(lighthouse, lighthouse_height + 4.5F), {9, 5, 9}), slate);
}

/// Calls `build` with the frame of each cottage that finds level ground by the lagoon.
template <class Build>
void for_each_cottage(Build build) {
    for (int i = 0; i < 150; ++i) {
        const glm::vec2 at{440 * (scatter(i, 11) - 0.5F), 260 - (520 * scatter(i, 12))};
        const glm::vec3 ground = on_ground(at, 2);
        if (ground.y < 3.5F || ground.y > 12 || glm::distance(at, lighthouse) < 20) continue;
        build(place(ground, glm::vec3{1}, turned(3 * scatter(i, 13))), i);
    }
}

Shape make_land() {
    Shape land = make_terrain();
    add_pier(land);
    add_lighthouse(land);
    const Shape box = Shape::box();
    const Shape roof = Shape::cone(4).faceted();
    for_each_cottage([&](const glm::mat4& frame, int number) {
        land.add(box, frame * place({}, {9, 9, 9}), chalk);
        land.add(roof, frame * place({0, 7, 0}, {15, 5, 15}, turned(glm::quarter_pi<float>())),
                 number % 3 == 0 ? slate : rgb(0xc9603f));
    });
    for (const glm::vec2 at : windmills) {
        land.add(Shape::cylinder(6), place(on_ground(at, (windmill_height / 2) - 1), {2.2F, windmill_height, 2.2F}),
                 chalk);
        land.add(box, place(on_ground(at, windmill_height), {2.6F, 2.6F, 6}), chalk);
    }
    return land;
}

Shape make_lights() {
    Shape lights;
    const Shape box = Shape::box();
    lights.add(Shape::cylinder(10), place(on_ground(lighthouse, lighthouse_height - 0.5F), {6, 5, 6}), lamplight);
    for (int gate = 0; gate < gate_count; ++gate) {
        for (const float x : {-9.0F, 9.0F})
            lights.add(box, place({x, 22, gate_z(gate)}, {1.1F, 1.7F, 1.1F}), lamplight);
    }
    for_each_cottage([&](const glm::mat4& frame, int /*number*/) {
        lights.add(box, frame * place({0, 1.8F, 0}, {9.3F, 1.8F, 2}), lamplight);
        lights.add(box, frame * place({0, 1.8F, 0}, {2, 1.8F, 9.3F}), lamplight);
    });
    // Past the last gate, hoops lead up and round the highest peak.
    const Shape hoop = Shape::torus(0.07F, 20);
    for (int i = 0; i < 9; ++i) {
        const float angle = 0.55F * static_cast<float>(i);
        const glm::vec2 at{-40 + (210 * std::sin(angle)), -520 + (250 * std::cos(angle))};
        lights.add(hoop, place(on_ground(at, 45), glm::vec3{34}, turned(angle + glm::half_pi<float>())), rgb(0xffc53d));
    }
    return lights;
}

Shape make_sea() {
    Shape sea;
    sea.add_quad({-1, 0, 1}, {1, 0, 1}, {1, 0, -1}, {-1, 0, -1}, rgb(0x1888ab));
    return sea;
}

Shape make_pine() {
    const Shape tier = Shape::cone(5).faceted();
    Shape pine;
    pine.add(tier, place({0, 0.33F, 0}, {0.52F, 0.66F, 0.52F}));
    pine.add(tier, place({0, 0.72F, 0}, {0.36F, 0.56F, 0.36F}, turned(0.6F)), glm::vec3{1.12F});
    return pine;
}

std::vector<Instance> plant_forest() {
    std::vector<Instance> forest;
    for (int i = 0; i < 5200; ++i) {
        const glm::vec2 at = 1.5F * terrain_reach * (glm::vec2{scatter(i, 1), scatter(i, 2)} - 0.5F);
        if (noise((at.x / 130) + 9, at.y / 130) < 0.47F) continue;
        const glm::vec3 ground = on_ground(at, -0.5F);
        if (ground.y < 10 || ground.y > 80 || glm::distance(at, lighthouse) < 25) continue;
        const glm::vec3 green = glm::mix(rgb(0x1f6b4a), rgb(0x5a9e45), scatter(i, 4));
        forest.push_back({.transform = place(ground, glm::vec3{13 + (11 * scatter(i, 3))}, turned(6 * scatter(i, 5))),
                          .colour = i % 14 == 0 ? rgb(0xe0a03c) : green});
    }
    return forest;
}

Shape make_sails() {
    Shape sails;
    for (const float third : {0.0F, 1.0F, 2.0F}) {
        const glm::quat turn = turned(third * glm::two_pi<float>() / 3, {0, 0, 1});
        sails.add(Shape::cone(4).faceted(), place(turn * glm::vec3{0, 13, 0}, {3.4F, 26, 0.8F}, turn), chalk);
    }
    return sails;
}

Shape make_balloon() {
    constexpr int gores = 12;
    Shape balloon;
    balloon.add(Shape::sphere(gores), place({}, {1, 1.05F, 1}));
    balloon.add(Shape::cone(gores), place({0, -0.59F, 0}, {0.84F, 0.62F, 0.84F}, turned(glm::pi<float>(), {1, 0, 0})));
    balloon = balloon.faceted();
    for (Vertex& vertex : balloon.vertices) {
        const float bearing = std::atan2(vertex.normal.z, vertex.normal.x) + glm::pi<float>();
        if (static_cast<int>(bearing * gores / glm::two_pi<float>()) % 2 == 0)
            vertex.colour = glm::vec3{1.1F, 1.3F, 1.5F};
    }
    balloon.add(Shape::box(), place({0, -0.92F, 0}, {0.16F, 0.13F, 0.16F}), glm::vec3{0.35F});
    return balloon;
}

Shape make_boat() {
    Shape boat;
    const Shape pyramid = Shape::cone(4).faceted();
    boat.add(pyramid, place({0, -0.6F, 0}, {4, 4, 13}, turned(glm::pi<float>(), {1, 0, 0})), rgb(0x8a4b32));
    boat.add(pyramid, place({0, 8.4F, 0.6F}, {0.5F, 12, 8}), chalk * 1.15F);
    return boat;
}

}  // namespace

Island::Island()
    : land_(make_land()),
      lights_(make_lights()),
      sea_(make_sea()),
      pine_(make_pine()),
      sails_(make_sails()),
      balloon_(make_balloon()),
      boat_(make_boat()),
      forest_(plant_forest()) {}

void Island::add_to(Renderer& renderer, glm::vec3 eye, double seconds) const {
    const auto angle = [seconds](double speed, int offset) {
        return static_cast<float>(std::fmod((seconds * speed) + (2.4 * offset), glm::two_pi<double>()));
    };
    renderer.add(land_, Instance{});
    renderer.add(lights_, {.glow = 1});
    renderer.add(pine_, forest_);

    int number = 0;
    for (const glm::vec2 at : windmills) {
        const glm::vec3 hub = on_ground(at, windmill_height) + glm::vec3{0, 0, 3.4F};
        renderer.add(sails_, {.transform = place(hub, glm::vec3{1}, turned(angle(0.9, number++), {0, 0, 1}))});
    }
    constexpr std::array<glm::vec3, 7> balloons{{{-78, 74, 130},
                                                 {150, 128, -20},
                                                 {-170, 165, -160},
                                                 {48, 96, -90},
                                                 {330, 110, 330},
                                                 {-260, 90, 480},
                                                 {90, 70, 520}}};
    for (const glm::vec3 at : balloons) {
        const glm::vec3 drift{0, 4 * std::sin(angle(0.3, number)), 0};
        renderer.add(balloon_, {.transform = place(at + drift, glm::vec3{24}),
                                .colour = bright.at(number++ % bright.size()),
                                .glow = 0.3F});
    }
    constexpr std::array<glm::vec2, 5> moorings{{{-52, 205}, {62, 225}, {-60, 40}, {130, 430}, {-150, 460}}};
    for (const glm::vec2 at : moorings) {
        const glm::quat heading = turned(angle(0.08, number++));
        renderer.add(boat_, {.transform = place(glm::vec3{at.x, 0, at.y} + (heading * glm::vec3{16, 0, 0}),
                                                glm::vec3{1}, heading)});
    }
    // The sea follows the eye, so it has no edge.
    renderer.add(sea_, {.transform = place({eye.x, 0, eye.z}, glm::vec3{6000}), .shine = 1, .ripple = 1});
}

}  // namespace workbench
