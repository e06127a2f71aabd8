#include "ship/pilot.hpp"

#include <algorithm>
#include <cmath>

namespace workbench::ship {
namespace {

// Both loops are a little more than critically damped, so that neither swings.
constexpr float turn_damping = 1.5F;
constexpr float turn_gain = 0.9F * (1 + turn_damping) * (1 + turn_damping) / (4 * Ship::turn_lag);
constexpr float velocity_gain = 12;
constexpr float position_gain = 3.5F;

constexpr float burst_seconds = 2;

glm::vec3 direction_of(glm::vec3 v, glm::vec3 otherwise) {
    const float size = glm::length(v);
    return size > 1e-4F ? v / size : otherwise;
}

/// Shortens `v` until no component is beyond `limit`. Clamping each one would bend its direction.
glm::vec3 within(glm::vec3 v, float limit) {
    const float largest = std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
    return largest > limit ? v * (limit / largest) : v;
}

/// The push along one axis that gives `acceleration`, after what the stabilisers take.
float push_for(float acceleration, float velocity, float stabiliser) {
    const float drag = stabiliser * velocity;
    const float needed = acceleration + drag;
    return needed * velocity > 0 ? needed / (Ship::thrust + std::abs(drag)) : needed / Ship::thrust;
}

}  // namespace

glm::vec3 aim_point(const Ship& shooter, const Ship& target) {
    const glm::vec3 drift = target.velocity - shooter.velocity;
    glm::vec3 point = target.position;
    for (int round = 0; round < 3; ++round) {
        point = target.position + drift * (glm::distance(point, shooter.position) / bolt_speed);
    }
    return point;
}

Pilot::Pilot(const tiller::Input& input, const Skill& skill)
    : actions_(input), skill_(skill), controls_(input, step_rate) {}

void Pilot::steer(const Ship& ship, glm::vec3 heading, glm::vec3 heading_spin) {
    const glm::vec3 ahead{0, 0, -1};
    const glm::vec3 wanted = direction_of(ship.to_local(heading), ahead);
    const glm::vec3 axis = glm::cross(ahead, wanted);
    const glm::vec3 error = direction_of(axis, {1, 0, 0}) * std::atan2(glm::length(axis), glm::dot(ahead, wanted));
    const glm::vec3 follow = ship.to_local(heading_spin);
    const glm::vec3 spin = follow + error * turn_gain - (ship.spin - follow) * turn_damping;
    const glm::vec3 stick = within(glm::vec3{spin.x, spin.y, 0} / Ship::turn_rate, 1);

    // It banks into a turn, and otherwise keeps its wings level.
    const float bank = (ship.orientation * glm::vec3{1, 0, 0}).y;
    const float wanted_bank = 0.7F * std::clamp(ship.spin.y / Ship::turn_rate.y, -1.0F, 1.0F);
    controls_.set(actions_.pitch, stick.x);
    controls_.set(actions_.yaw, -stick.y);
    controls_.set(actions_.roll, 0.6F * (bank - wanted_bank));
}

void Pilot::accelerate(const Ship& ship, glm::vec3 acceleration) {
    const glm::vec3 wanted = within(ship.to_local(acceleration), Ship::thrust);
    const glm::vec3 velocity = ship.to_local(ship.velocity);
    controls_.set(actions_.strafe, push_for(wanted.x, velocity.x, Ship::stabilisers.x));
    controls_.set(actions_.lift, push_for(wanted.y, velocity.y, Ship::stabilisers.y));
    controls_.set(actions_.thrust, -push_for(wanted.z, velocity.z, Ship::stabilisers.z));
}

// It wants the speed from which it can just stop in the distance that is left. That curve is infinitely steep at its
// end, which would make the thrusters chatter, so it is joined to a straight line there.
void Pilot::close_in(const Ship& ship, glm::vec3 offset, glm::vec3 target_velocity) {
    const float braking = skill_.braking * Ship::thrust;
    const float distance = glm::length(offset);
    const float joint = braking / (position_gain * position_gain);
    const float speed = distance < joint ? position_gain * distance : std::sqrt(braking * ((2 * distance) - joint));
    const float steepness = distance < joint ? position_gain : braking / speed;

    const glm::vec3 towards = direction_of(offset, {});
    const glm::vec3 closing = ship.velocity - target_velocity;
    const glm::vec3 along_the_curve = towards * (-steepness * glm::dot(closing, towards));
    accelerate(ship, along_the_curve + (towards * speed - closing) * velocity_gain);
}

void Pilot::turn_to(const Ship& ship, glm::vec3 heading) {
    steer(ship, heading);
    close_in(ship, {}, {});
}

void Pilot::arrive(const Ship& ship, glm::vec3 point) {
    const glm::vec3 offset = point - ship.position;
    steer(ship, glm::length(offset) > Ship::length ? offset : ship.forward());
    close_in(ship, offset, {});
}

void Pilot::fly_through(const Ship& ship, glm::vec3 point, float speed) {
    const glm::vec3 offset = point - ship.position;
    const glm::vec3 towards = direction_of(offset, ship.forward());
    // Slower while the point is off to a side, so that it cannot end up circling it.
    const float pace = speed * std::max(0.3F, glm::dot(towards, ship.forward()));
    steer(ship, offset);
    accelerate(ship, (towards * pace - ship.velocity) * 2.0F);
}

void Pilot::pursue(const Ship& ship, const Ship& target, float standoff) {
    const glm::vec3 offset = target.position - ship.position;
    const float squared = std::max(glm::dot(offset, offset), 1.0F);
    steer(ship, aim_point(ship, target) - ship.position, glm::cross(offset, target.velocity - ship.velocity) / squared);
    close_in(ship, offset - direction_of(offset, ship.forward()) * standoff, target.velocity);
}

void Pilot::shoot_at(const Ship& ship, const Ship* target) {
    bool in_sights = false;
    if (target != nullptr) {
        const glm::vec3 aim = ship.to_local(aim_point(ship, *target) - ship.position);
        in_sights = aim.z < 0 && aim.z > -gun_range && glm::length(glm::vec2{aim}) < skill_.spread;
    }
    controls_.set(actions_.fire, in_sights && burst_clock_ < skill_.bursts * burst_seconds);
}

const tiller::Step& Pilot::next(const tiller::Step& like) {
    burst_clock_ = std::fmod(burst_clock_ + like.seconds(), burst_seconds);
    return controls_.next(like);
}

}  // namespace workbench::ship
