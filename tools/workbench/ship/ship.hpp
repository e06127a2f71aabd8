#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include "tiller/input.hpp"

namespace workbench::ship {

inline constexpr int step_rate = 120;

/// All that a person or a pilot can do to a ship.
struct ShipActions {
    explicit ShipActions(const tiller::Input& input);

    tiller::Axis thrust, strafe, lift;
    tiller::Axis yaw, pitch, roll;
    tiller::Button boost, fire;
};

/// In metres, seconds and radians. In its own frame +x is right, +y is up and the nose points along -z.
struct Ship {
    static constexpr float length = 8;
    static constexpr float thrust = 45;  ///< The acceleration along each axis.
    static constexpr float top_speed = 130;
    static constexpr float boost_factor = 1.7F;  ///< Of both.
    static constexpr float turn_lag = 0.15F;     ///< The time constant with which the spin follows the stick.
    static constexpr float reload_time = 0.14F;
    static constexpr glm::vec3 turn_rate{1.5F, 1.5F, 2.4F};
    /// The share of its speed along each axis that the ship sheds in a second, unless it is thrusting that way.
    static constexpr glm::vec3 stabilisers{2.0F, 2.0F, 0.6F};

    glm::vec3 position{};
    glm::vec3 velocity{};
    glm::quat orientation{1, 0, 0, 0};
    glm::vec3 spin{};  ///< About its own axes.
    glm::vec3 push{};  ///< What its thrusters are doing, -1..1 along its own axes.
    float charge = 1;  ///< 0..1, for boosting.
    bool boosting = false;
    float reloading = 0;

    [[nodiscard]] glm::vec3 forward() const { return orientation * glm::vec3{0, 0, -1}; }
    [[nodiscard]] glm::vec3 to_local(glm::vec3 direction) const { return glm::conjugate(orientation) * direction; }

    /// Flies for one step, whoever made it, and returns whether the gun fired.
    bool fly(const tiller::Step& step, const ShipActions& actions);
};

}  // namespace workbench::ship
