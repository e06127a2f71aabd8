#include "ship/ship.hpp"

#include <algorithm>

namespace workbench::ship {
namespace {

constexpr float boost_seconds = 3;
constexpr float recharge_seconds = 6;

void boost(Ship& ship, tiller::ButtonState button, float seconds) {
    // An empty charge needs a fresh press, or the engine would stutter on the trickle.
    ship.boosting = (button.pressed() || ship.boosting) && button.held() && ship.charge > 0;
    const float change = ship.boosting ? -seconds / boost_seconds : seconds / recharge_seconds;
    ship.charge = std::clamp(ship.charge + change, 0.0F, 1.0F);
}

void turn(Ship& ship, glm::vec3 stick, float seconds) {
    ship.spin += (stick * Ship::turn_rate - ship.spin) * (seconds / Ship::turn_lag);
    ship.orientation = glm::normalize(ship.orientation * glm::quat{1, ship.spin * (seconds / 2)});
}

void move(Ship& ship, float seconds) {
    const float power = ship.boosting ? Ship::boost_factor : 1;
    const glm::vec3 velocity = ship.to_local(ship.velocity);
    const glm::vec3 unresisted = glm::max(ship.push * glm::sign(velocity), 0.0F);
    const glm::vec3 acceleration =
        ship.push * glm::vec3{1, 1, power} * Ship::thrust - (1.0F - unresisted) * Ship::stabilisers * velocity;
    ship.velocity += ship.orientation * acceleration * seconds;

    const float speed = glm::length(ship.velocity);
    const float excess = speed - (Ship::top_speed * power);
    if (excess > 0) ship.velocity *= 1 - (4 * seconds * excess / speed);
    ship.position += ship.velocity * seconds;
}

}  // namespace

ShipActions::ShipActions(const tiller::Input& input)
    : thrust(input.axis("thrust")),
      strafe(input.axis("strafe")),
      lift(input.axis("lift")),
      yaw(input.axis("yaw")),
      pitch(input.axis("pitch")),
      roll(input.axis("roll")),
      boost(input.button("boost")),
      fire(input.button("fire")) {}

bool Ship::fly(const tiller::Step& step, const ShipActions& actions) {
    const float seconds = step.seconds();
    boost(*this, step[actions.boost], seconds);
    turn(*this, {step.mean(actions.pitch), -step.mean(actions.yaw), -step.mean(actions.roll)}, seconds);
    push = {step.mean(actions.strafe), step.mean(actions.lift), boosting ? -1 : -step.mean(actions.thrust)};
    move(*this, seconds);

    reloading = std::max(reloading - seconds, 0.0F);
    const bool fires = reloading == 0 && (step[actions.fire].pressed() || step[actions.fire].held());
    if (fires) reloading = reload_time;
    return fires;
}

}  // namespace workbench::ship
