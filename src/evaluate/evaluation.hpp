#pragma once

#include <array>
#include <bit>
#include <memory>

#include "compile/tables.hpp"
#include "evaluate/world.hpp"

namespace tiller::detail {

/// What all parts of one player's evaluation look at: the bindings, the devices, and the time.
struct Evaluation {
    std::shared_ptr<const Tables> tables;
    const World* world = nullptr;
    std::array<std::uint64_t, most_kinds> ports{};  ///< The player's devices, by kind and a bit each.
    Time now{};

    [[nodiscard]] const Source& source(Index index) const { return tables->sources[index]; }
    [[nodiscard]] const CompiledBinding& binding(const Source& source) const {
        return tables->bindings[source.binding];
    }
    [[nodiscard]] const DeviceLevels& device(Port port) const { return world->devices[port]; }

    [[nodiscard]] bool owns(Port port) const {
        return ((ports[static_cast<std::size_t>(device(port).attachment.kind)] >> port) & 1U) != 0;
    }

    /// Calls `visit(level)` with where a source's control is on each of the player's devices that it can mean.
    template <class Visit>
    void for_each_level(const Source& source, Visit visit) const {
        for (auto left = ports[static_cast<std::size_t>(kind_of(source.control))]; left != 0; left &= left - 1) {
            const DeviceLevels& each = device(static_cast<Port>(std::countr_zero(left)));
            if (each.has(source.needs)) visit(each[source.control]);
        }
    }
};

}  // namespace tiller::detail
