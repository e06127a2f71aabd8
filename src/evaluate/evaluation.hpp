#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "compile/tables.hpp"
#include "evaluate/own_devices.hpp"
#include "evaluate/reading.hpp"
#include "tiller/time.hpp"

namespace tiller::detail {

/// No timer of any of a reader's players is due before it. With that, an event asks once whether any is.
struct Alarm {
    Time at = never;

    void set(Time time) { at = std::min(at, time); }
};

/// What all parts of one player's evaluation look at: the bindings, the devices, and the time.
struct Evaluation {
    std::shared_ptr<const Tables> tables;
    const World* world = nullptr;
    Alarm* alarm = nullptr;
    Time now{};
    /// Those of the player's that are used as controls, or in `scale_while`.
    DeviceLevels actions{.attachment = {.kind = action_kind}, .port = action_port};
    OwnDevices devices{*world, actions};
    std::optional<Pointer> cursor{};  ///< Where a stick or keys left the pointer, unless it has been moved since.

    [[nodiscard]] const DeviceLevels& device(Port port) const {
        return port == action_port ? actions : world->devices[port];
    }
    [[nodiscard]] const Pointer& pointer(Port port) const { return cursor ? *cursor : world->pointer(port); }

    /// Calls `visit(port, level)` with where a source's control is on each of the player's devices that it can mean.
    template <class Visit>
    void for_each_level(const Source& source, Visit visit) const {
        for (const DeviceLevels* device : devices.of(source.kind)) {
            if (device->has(source.needs)) visit(device->port, level_of(source, *device));
        }
    }
};

/// What one player's triggers and filters remember.
class PluginState {
public:
    void reset(const Tables& tables) { words_ = tables.initial_state; }

    [[nodiscard]] void* operator[](StateOffset offset) { return &words_[offset]; }

    [[nodiscard]] std::vector<std::uint64_t> of(const CompiledBinding& binding) const {
        return {binding.state.of(words_).begin(), binding.state.of(words_).end()};
    }
    void set(const CompiledBinding& binding, const std::vector<std::uint64_t>& words) {
        std::ranges::copy(words, words_.begin() + binding.state.first);
    }

    /// Whether the binding's are as they were at first.
    [[nodiscard]] bool is_fresh(const Tables& tables, const CompiledBinding& binding) const {
        return std::ranges::equal(binding.state.of(words_), binding.state.of(tables.initial_state));
    }

private:
    std::vector<std::uint64_t> words_;
};

}  // namespace tiller::detail
