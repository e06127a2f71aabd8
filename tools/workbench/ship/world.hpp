#pragma once

#include <array>
#include <vector>

#include "ship/course.hpp"
#include "ship/pilot.hpp"

namespace workbench::ship {

/// A ship, and how it is doing.
struct Fighter {
    Ship ship{};
    Ship before{};     ///< As it was a step ago, for drawing between the two.
    float shield = 1;  ///< 0..1.
    float since_hit = 10;
    float wrecked_for = 0;  ///< Seconds until it returns.
    std::size_t next_ring = 0;

    [[nodiscard]] bool flying() const { return wrecked_for <= 0; }
};

struct Bolt {
    glm::vec3 position{};
    glm::vec3 velocity{};
    glm::vec3 across{};  ///< Along the wings that fired it.
    float life = 0;
    bool players = false;
};

/// A flash that the picture turns into sparks.
struct Burst {
    static constexpr float life = 1.2F;

    glm::vec3 position{};
    glm::vec3 velocity{};
    float size = 0;
    std::uint32_t seed = 0;
    float age = 0;
};

/// What the player felt in the latest step.
struct Feedback {
    bool fired = false;
    bool hit = false;
    bool wrecked = false;
    bool passed_ring = false;
};

struct Score {
    int rings = 0;
    int kills = 0;
    float lap = 0;       ///< Seconds since the first ring.
    float best_lap = 0;  ///< 0 until there is one.
};

/// The practice ground. It depends on nothing but the steps that it is given.
/// The rivals fly the course in peace until the player fires, and fight until they have won.
class World {
public:
    explicit World(const tiller::Input& input);

    /// `controls` flies the player's ship.
    void advance(const tiller::Step& controls);

    /// Has `pilot` choose what the player's ship should do: fight if there is a fight, and otherwise fly the rings.
    void advise(Pilot& pilot) const;

    [[nodiscard]] const Fighter& player() const { return fighters.front(); }

    Course course;
    std::array<Fighter, 1 + skills.size()> fighters;  ///< The player's, then one for each skill.
    std::vector<Bolt> bolts;
    std::vector<Burst> bursts;
    Score score;
    Feedback feedback;
    bool hostile = false;

private:
    void give_orders(Pilot& pilot, const Fighter& fighter, const Fighter* enemy, float cruise) const;
    void launch(Fighter& fighter, std::size_t ring);
    void fly(Fighter& fighter, const tiller::Step& controls);
    void pass_rings(Fighter& fighter);
    void collide(Fighter& fighter);
    void move_bolts(float seconds);
    bool strike(const Bolt& bolt, glm::vec3 from);
    void damage(Fighter& fighter, float amount);
    void burst(glm::vec3 position, glm::vec3 velocity, float size);

    ShipActions actions_;
    std::vector<Pilot> rivals_;
    std::uint32_t bursts_made_ = 0;
};

}  // namespace workbench::ship
