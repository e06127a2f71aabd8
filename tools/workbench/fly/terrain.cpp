#include "fly/terrain.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/noise.hpp"

namespace workbench {
namespace {

constexpr float cell = 22.5F;
constexpr int half_count = static_cast<int>(terrain_reach / cell);

struct Hill {
    float x = 0;
    float z = 0;
    float radius = 0;
    float height = 0;
};

constexpr auto hills = std::to_array<Hill>({
    {-40, -560, 330, 235},
    {250, -470, 260, 150},
    {-330, -400, 260, 120},
    {-330, -90, 270, 72},
    {350, -130, 280, 84},
    {-215, 170, 190, 44},
    {265, 190, 190, 40},
    {-470, 380, 170, 52},
    {500, 470, 140, 46},
    {60, 700, 130, 34},
    {92, 96, 62, 24},
    {0, -250, 150, 30},
});

glm::vec3 corner(int column, int row) {
    const float x = static_cast<float>(column) * cell;
    const float z = static_cast<float>(row) * cell;
    float height = 0;
    for (const Hill& hill : hills) {
        const float inside = std::max(0.0F, 1 - (std::hypot(x - hill.x, z - hill.z) / hill.radius));
        height += hill.height * inside * std::sqrt(inside);
    }
    return {x, (height * (0.6F + noise(x / 110, z / 110))) - 5, z};
}

glm::vec3 ground_colour(glm::vec3 a, glm::vec3 b, glm::vec3 c, float chance) {
    const float height = ((a.y + b.y + c.y) / 3) * (0.85F + (0.3F * chance));
    const float flatness = glm::normalize(glm::cross(b - a, c - a)).y;
    glm::vec3 colour = glm::mix(rgb(0x7dab4c), rgb(0x39784a), std::clamp(height / 70, 0.0F, 1.0F));
    if (flatness < 0.76F || height > 95) colour = rgb(0x8c8794);
    if (height > 150) colour = rgb(0xf4f7fb);
    if (height < 2) colour = rgb(0xdcc58e);
    return colour * (0.95F + (0.09F * chance));
}

}  // namespace

float ground_height(float x, float z) {
    if (std::max(std::abs(x), std::abs(z)) >= terrain_reach) return -5;
    const int column = static_cast<int>(std::floor(x / cell));
    const int row = static_cast<int>(std::floor(z / cell));
    const float u = (x / cell) - static_cast<float>(column);
    const float v = (z / cell) - static_cast<float>(row);
    const float right = corner(column + 1, row).y;
    const float below = corner(column, row + 1).y;
    if (u + v <= 1) return (corner(column, row).y * (1 - u - v)) + (right * u) + (below * v);
    return (corner(column + 1, row + 1).y * (u + v - 1)) + (right * (1 - v)) + (below * (1 - u));
}

Shape make_terrain() {
    Shape terrain;
    const auto add = [&terrain](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const float chance = scatter(static_cast<int>(terrain.vertices.size()), 0);
        if (std::max({a.y, b.y, c.y}) > 0) terrain.add_triangle(a, b, c, ground_colour(a, b, c, chance));
    };
    for (int row = -half_count; row < half_count; ++row) {
        for (int column = -half_count; column < half_count; ++column) {
            const glm::vec3 right = corner(column + 1, row);
            const glm::vec3 below = corner(column, row + 1);
            add(corner(column, row), below, right);
            add(right, below, corner(column + 1, row + 1));
        }
    }
    return terrain;
}

}  // namespace workbench
