#pragma once

#include <array>
#include <string_view>

#include "ship/ship.hpp"
#include "tiller/scripted_steps.hpp"

namespace workbench::ship {

inline constexpr float bolt_speed = 520;  ///< Relative to the ship that fired it.
inline constexpr float gun_range = 420;

/// Where to point the nose so that a bolt meets `target` if it flies straight on.
[[nodiscard]] glm::vec3 aim_point(const Ship& shooter, const Ship& target);

struct Skill {
    std::string_view name{};
    float braking = 0;  ///< The share of the thrust that it plans to brake with. The rest is its margin.
    float spread = 0;   ///< It fires when it would miss by less than this many metres,
    float bursts = 0;   ///< and for this share of the time.
};

inline constexpr std::array<Skill, 3> skills{
    {{"Rookie", 0.65F, 22, 0.25F}, {"Veteran", 0.8F, 14, 0.4F}, {"Ace", 0.95F, 8, 0.6F}}};

/// Flies a ship as a person does: it looks at it, and works its actions. Give one order before each `next`.
class Pilot {
public:
    Pilot(const tiller::Input& input, const Skill& skill);

    /// Points the nose along `heading`, and lets the ship come to rest.
    void turn_to(const Ship& ship, glm::vec3 heading);
    /// Flies to a point and stops there.
    void arrive(const Ship& ship, glm::vec3 point);
    /// Flies through a point at about `speed`.
    void fly_through(const Ship& ship, glm::vec3 point, float speed);
    /// Closes to `standoff` from the target, matches its speed, and keeps the gun on it.
    void pursue(const Ship& ship, const Ship& target, float standoff);

    /// Holds the trigger for as long as a bolt would come near `target`. Null lets go.
    void shoot_at(const Ship& ship, const Ship* target);

    /// What it did with its controls, at the time of `like`.
    const tiller::Step& next(const tiller::Step& like);

private:
    void steer(const Ship& ship, glm::vec3 heading, glm::vec3 heading_spin = {});
    void close_in(const Ship& ship, glm::vec3 offset, glm::vec3 target_velocity);
    void accelerate(const Ship& ship, glm::vec3 acceleration);

    ShipActions actions_;
    Skill skill_;
    tiller::ScriptedSteps controls_;
    float burst_clock_ = 0;
};

}  // namespace workbench::ship
