#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "compile/tables.hpp"
#include "tiller/handle.hpp"
#include "tiller/player.hpp"

namespace tiller::detail {

/// Which contexts bind a sensor, for each player. Sensors cost battery, so they run only while one of those is on.
class SensorDemand {
public:
    explicit SensorDemand(int players) : contexts_(static_cast<std::size_t>(players)) {}

    void set_tables(Player player, const Tables& tables);

    [[nodiscard]] bool in_stack(Player player, std::span<const ContextId> stack) const;
    /// Whether any of the player's contexts binds the gyro, on the stack or not.
    [[nodiscard]] bool binds_gyro(Player player) const { return contexts_[player.index()].has_gyro; }

private:
    struct Contexts {
        std::bitset<limits::contexts> with_sensors;
        bool has_gyro = false;
    };

    std::vector<Contexts> contexts_;
};

}  // namespace tiller::detail
