#include "ship/course.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace workbench::ship {
namespace {

constexpr int ring_count = 12;
constexpr std::size_t rock_count = 70;
constexpr float lane = 45;

glm::vec3 on_the_loop(float lap) {
    const float angle = lap * 2 * std::numbers::pi_v<float>;
    const float reach = 370 + (45 * std::cos(3 * angle));
    return {-reach * std::cos(angle), 55 * (std::cos(2 * angle) - 1), -reach * std::sin(angle)};
}

}  // namespace

float Dice::between(float low, float high) {
    state_ = (state_ * 6364136223846793005U) + 1442695040888963407U;
    return low + ((high - low) * static_cast<float>(state_ >> 40U) / 0x1p24F);
}

glm::vec3 Dice::direction() {
    for (;;) {
        const glm::vec3 point{between(-1, 1), between(-1, 1), between(-1, 1)};
        const float size = glm::length(point);
        if (size > 0.1F && size <= 1) return point / size;
    }
}

float nearest_approach(glm::vec3 from, glm::vec3 to, glm::vec3 point) {
    const glm::vec3 move = to - from;
    const float share = glm::dot(point - from, move) / std::max(glm::dot(move, move), 1e-6F);
    return glm::distance(from + move * std::clamp(share, 0.0F, 1.0F), point);
}

bool Ring::crossed(glm::vec3 from, glm::vec3 to) const {
    const bool changed_sides = (glm::dot(from - centre, through) < 0) != (glm::dot(to - centre, through) < 0);
    return changed_sides && nearest_approach(from, to, centre) < radius;
}

Course::Course() {
    for (int ring = 0; ring < ring_count; ++ring) {
        const float lap = static_cast<float>(ring) / ring_count;
        rings.push_back({on_the_loop(lap), glm::normalize(on_the_loop(lap + 0.05F) - on_the_loop(lap - 0.05F))});
    }
    Dice dice{7};
    while (rocks.size() < rock_count) {
        const glm::vec3 beside = on_the_loop(dice.between(0, 1));
        const glm::vec3 away = dice.direction();
        const float size = dice.between(0, 1);
        const Rock rock{beside + away * dice.between(70, 330), 7 + (38 * size * size)};
        bool clear = true;
        for (std::size_t ring = 0; ring < rings.size(); ++ring) {
            const glm::vec3 next = rings[(ring + 1) % rings.size()].centre;
            clear = clear && nearest_approach(rings[ring].centre, next, rock.centre) > rock.radius + lane;
        }
        if (clear) rocks.push_back(rock);
    }
}

}  // namespace workbench::ship
