#pragma once

#include <cstdint>

#include "ship/world.hpp"
#include "tiller/handover.hpp"

namespace workbench::ship {

/// A world, and the choice of who flies the player's ship. The same steps give the same flight, so a replay needs
/// only a new `Flight`. `input` must outlive it.
class Flight {
public:
    explicit Flight(const tiller::Input& input);

    /// Takes a step of the person's, and returns the one that flew the ship.
    const tiller::Step& advance(const tiller::Step& person);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] bool on_autopilot() const { return on_autopilot_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }

private:
    const tiller::Input* input_;
    tiller::Button autopilot_button_;
    tiller::Button restart_button_;
    World world_;
    Pilot autopilot_;
    tiller::Handover handover_;
    bool on_autopilot_ = false;
    std::int64_t steps_ = 0;
};

}  // namespace workbench::ship
