#include "ship/world.hpp"

#include <algorithm>
#include <span>

namespace workbench::ship {
namespace {

constexpr float hull_radius = 0.6F * Ship::length;
constexpr float rival_cruise = 42;
constexpr float autopilot_cruise = 85;
constexpr float standoff = 70;
constexpr float damage_to_rival = 0.125F;
constexpr float damage_to_player = 0.012F;
constexpr float wreck_seconds = 4;
constexpr float recovery_delay = 3;
constexpr float recovery_seconds = 8;

/// Takes away the part of the velocity that goes against `normal`, and a bit more. Returns the speed of the impact.
float bounce(Ship& ship, glm::vec3 normal) {
    const float impact = std::max(-glm::dot(ship.velocity, normal), 0.0F);
    ship.velocity += normal * (1.4F * impact);
    return impact;
}

}  // namespace

World::World(const tiller::Input& input) : actions_(input) {
    for (const Skill& skill : skills) rivals_.emplace_back(input, skill);
    for (std::size_t i = 0; i < fighters.size(); ++i) launch(fighters[i], i == 0 ? 0 : (2 * i) - 1);
}

void World::launch(Fighter& fighter, std::size_t ring) {
    const auto& [centre, through] = course.rings[ring];
    const Ship ship{.position = centre - through * 95.0F, .orientation = glm::quatLookAt(through, {0, 1, 0})};
    fighter = {.ship = ship, .before = ship, .next_ring = ring};
}

void World::give_orders(Pilot& pilot, const Fighter& fighter, const Fighter* enemy, float cruise) const {
    const Ship& ship = fighter.ship;
    const glm::vec3 ring = course.rings[fighter.next_ring].centre;
    const glm::vec3 goal = enemy != nullptr ? enemy->ship.position : ring;
    const auto in_the_way = std::find_if(course.rocks.begin(), course.rocks.end(), [&](const Rock& rock) {
        const glm::vec3 look_ahead = ship.position + glm::normalize(goal - ship.position) * 110.0F;
        return glm::distance(rock.centre, ship.position) < glm::distance(goal, ship.position) &&
               nearest_approach(ship.position, look_ahead, rock.centre) < rock.radius + hull_radius;
    });

    if (in_the_way != course.rocks.end()) {
        const glm::vec3 up = ship.orientation * glm::vec3{0, 1, 0};
        pilot.fly_through(ship, in_the_way->centre + up * (in_the_way->radius + 30), cruise);
    } else if (enemy == nullptr || fighter.since_hit < 0.8F) {
        // One that is being hit breaks off, which keeps a fight moving.
        pilot.fly_through(ship, ring, cruise);
    } else if (glm::distance(goal, ship.position) > gun_range) {
        pilot.fly_through(ship, goal, cruise);
    } else {
        pilot.pursue(ship, enemy->ship, standoff);
    }
    pilot.shoot_at(ship, enemy != nullptr ? &enemy->ship : nullptr);
}

void World::advise(Pilot& pilot) const {
    const auto distance = [&](const Fighter& other) {
        return glm::distance(other.ship.position, player().ship.position);
    };
    const Fighter* nearest = nullptr;
    for (const Fighter& rival : std::span{fighters}.subspan(1)) {
        if (hostile && rival.flying() && (nearest == nullptr || distance(rival) < distance(*nearest))) nearest = &rival;
    }
    give_orders(pilot, player(), nearest, autopilot_cruise);
}

void World::advance(const tiller::Step& controls) {
    feedback = {};
    if (score.rings > 0) score.lap += controls.seconds();
    fly(fighters.front(), controls);
    for (std::size_t rival = 0; rival < rivals_.size(); ++rival) {
        Fighter& fighter = fighters[rival + 1];
        give_orders(rivals_[rival], fighter, hostile ? &player() : nullptr, rival_cruise);
        fly(fighter, rivals_[rival].next(controls));
    }
    move_bolts(controls.seconds());
    for (Burst& each : bursts) each.age += controls.seconds();
    std::erase_if(bursts, [](const Burst& each) { return each.age >= Burst::life; });
}

void World::fly(Fighter& fighter, const tiller::Step& controls) {
    const bool is_player = &fighter == &player();
    fighter.before = fighter.ship;
    if (!fighter.flying()) {
        fighter.wrecked_for -= controls.seconds();
        // A rival returns on the far side of the course.
        const std::size_t ring = player().next_ring + (is_player ? 0 : 4 + (&fighter - fighters.data()));
        if (fighter.flying()) launch(fighter, ring % course.rings.size());
        return;
    }

    Ship& ship = fighter.ship;
    if (ship.fly(controls, actions_)) {
        bolts.push_back({.position = ship.position + ship.forward() * (Ship::length / 2),
                         .velocity = ship.velocity + ship.forward() * bolt_speed,
                         .across = ship.orientation * glm::vec3{1, 0, 0},
                         .life = gun_range / bolt_speed,
                         .players = is_player});
        if (is_player) feedback.fired = hostile = true;
    }
    fighter.since_hit += controls.seconds();
    if (fighter.since_hit > recovery_delay) {
        fighter.shield = std::min(fighter.shield + (controls.seconds() / recovery_seconds), 1.0F);
    }
    pass_rings(fighter);
    collide(fighter);
}

void World::pass_rings(Fighter& fighter) {
    if (!course.rings[fighter.next_ring].crossed(fighter.before.position, fighter.ship.position)) return;
    if (&fighter == &player()) {
        if (fighter.next_ring == 0 && score.rings > 0) {
            score.best_lap = score.best_lap > 0 ? std::min(score.best_lap, score.lap) : score.lap;
            score.lap = 0;
        }
        ++score.rings;
        feedback.passed_ring = true;
    }
    fighter.next_ring = (fighter.next_ring + 1) % course.rings.size();
}

void World::collide(Fighter& fighter) {
    Ship& ship = fighter.ship;
    for (const Rock& rock : course.rocks) {
        if (glm::distance(ship.position, rock.centre) >= rock.radius + hull_radius) continue;
        const glm::vec3 normal = glm::normalize(ship.position - rock.centre);
        ship.position = rock.centre + normal * (rock.radius + hull_radius);
        const float impact = bounce(ship, normal);
        if (impact > 10) damage(fighter, impact / 250);
    }
    for (const Fighter& other : fighters) {
        const glm::vec3 apart = ship.position - other.ship.position;
        const float gap = glm::length(apart);
        if (other.flying() && gap > 0 && gap < 2 * hull_radius) bounce(ship, apart / gap);
    }
    if (glm::length(ship.position) > Course::radius) bounce(ship, -glm::normalize(ship.position));
}

void World::move_bolts(float seconds) {
    for (Bolt& bolt : bolts) {
        const glm::vec3 from = bolt.position;
        bolt.position += bolt.velocity * seconds;
        bolt.life = strike(bolt, from) ? 0 : bolt.life - seconds;
    }
    std::erase_if(bolts, [](const Bolt& bolt) { return bolt.life <= 0; });
}

bool World::strike(const Bolt& bolt, glm::vec3 from) {
    for (Fighter& fighter : fighters) {
        const bool foe = bolt.players != (&fighter == &player());
        // The player's bolts need only come close: keys are a coarse way to aim.
        const float reach = bolt.players ? 1.8F * hull_radius : hull_radius;
        if (foe && fighter.flying() && nearest_approach(from, bolt.position, fighter.ship.position) < reach) {
            damage(fighter, bolt.players ? damage_to_rival : damage_to_player);
            if (bolt.players && !fighter.flying()) ++score.kills;
            return true;
        }
    }
    const bool stopped = std::any_of(course.rocks.begin(), course.rocks.end(), [&](const Rock& rock) {
        return glm::distance(bolt.position, rock.centre) < rock.radius;
    });
    if (stopped) burst(from, {}, 5);
    return stopped;
}

void World::damage(Fighter& fighter, float amount) {
    fighter.shield = std::max(fighter.shield - amount, 0.0F);
    fighter.since_hit = 0;
    const bool wrecked = fighter.shield < 0.01F;
    if (wrecked) fighter.wrecked_for = wreck_seconds;
    burst(fighter.ship.position, fighter.ship.velocity * (wrecked ? 0.3F : 0.9F), wrecked ? 26 : 5);
    if (&fighter != &player()) return;
    feedback.hit = true;
    feedback.wrecked = wrecked;
    if (wrecked) hostile = false;
}

void World::burst(glm::vec3 position, glm::vec3 velocity, float size) {
    bursts.push_back({.position = position, .velocity = velocity, .size = size, .seed = ++bursts_made_});
}

}  // namespace workbench::ship
