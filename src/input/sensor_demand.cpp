#include "input/sensor_demand.hpp"

#include <algorithm>

namespace tiller::detail {

void SensorDemand::set_tables(Player player, const Tables& tables) {
    Contexts& contexts = contexts_[player.index()] = {};
    for (const Source& source : tables.sources) {
        const bool is_gyro = source.control == key_of(pad::gyro);
        contexts.has_gyro = contexts.has_gyro || is_gyro;
        if (is_gyro || source.control == key_of(pad::tilt) || source.control == key_of(pad::accel)) {
            contexts.with_sensors[source.context] = true;
        }
    }
}

bool SensorDemand::in_stack(Player player, std::span<const ContextId> stack) const {
    return std::ranges::any_of(stack, [&](ContextId it) { return contexts_[player.index()].with_sensors[it.index]; });
}

}  // namespace tiller::detail
