#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

namespace workbench::ship {

/// The same numbers on every platform, which the standard library's distributions are not.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : state_(seed) {}

    float between(float low, float high);
    glm::vec3 direction();

private:
    std::uint64_t state_;
};

struct Ring {
    static constexpr float radius = 22;

    glm::vec3 centre{};
    glm::vec3 through{};  ///< The way that the course runs.

    /// Whether a move crosses its opening, either way.
    [[nodiscard]] bool crossed(glm::vec3 from, glm::vec3 to) const;
};

struct Rock {
    glm::vec3 centre{};
    float radius = 0;
};

/// What never moves: a loop of rings, and rocks that keep clear of it.
struct Course {
    static constexpr float radius = 900;  ///< Ships are turned back here.

    Course();

    std::vector<Ring> rings;
    std::vector<Rock> rocks;
};

/// How near the line from `from` to `to` comes to `point`.
[[nodiscard]] float nearest_approach(glm::vec3 from, glm::vec3 to, glm::vec3 point);

}  // namespace workbench::ship
