#pragma once

#include <algorithm>
#include <cmath>

#include "fly/terrain.hpp"
#include "render/view.hpp"

namespace workbench {

/// Where the flying camera is, in metres and degrees. It knows nothing of input.
struct Flight {
    static constexpr float top_speed = 40;
    static constexpr float seconds_to_respond = 0.12F;
    static constexpr float steepest = 89;
    static constexpr float clearance = 2;

    glm::vec3 position{0, 16, 330};
    glm::vec3 velocity{};
    float yaw = 0;  ///< To the right.
    float pitch = 0;

    void turn(glm::vec2 degrees) {
        yaw += degrees.x;
        pitch = std::clamp(pitch + degrees.y, -steepest, steepest);
    }

    /// `heading` is to the right and along the line of sight, and `climb` is straight up, as shares of the top speed.
    void fly(glm::vec2 heading, float climb, float seconds) {
        const glm::vec3 wanted =
            top_speed * (orientation() * glm::vec3{heading.x, 0, -heading.y} + glm::vec3{0, climb, 0});
        velocity = glm::mix(wanted, velocity, std::exp(-seconds / seconds_to_respond));
        if (glm::distance(velocity, wanted) < 0.01F) velocity = wanted;
        position += velocity * seconds;
        position.y = std::max(position.y, std::max(0.0F, ground_height(position.x, position.z)) + clearance);
    }

    [[nodiscard]] glm::quat orientation() const { return glm::quat{glm::radians(glm::vec3{pitch, -yaw, 0})}; }

    /// The view from `fraction` of the way to `next`.
    [[nodiscard]] Camera towards(const Flight& next, float fraction) const {
        return {.position = glm::mix(position, next.position, fraction),
                .orientation = glm::slerp(orientation(), next.orientation(), fraction)};
    }
};

}  // namespace workbench
