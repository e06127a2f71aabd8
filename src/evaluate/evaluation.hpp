#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <optional>
#include <vector>

#include "compile/tables.hpp"
#include "evaluate/world.hpp"
#include "tiller/shape/travel.hpp"
#include "tiller/time.hpp"

namespace tiller::detail {

/// What all parts of one player's evaluation look at: the bindings, the devices, and the time.
struct Evaluation {
    std::shared_ptr<const Tables> tables;
    const World* world = nullptr;
    std::array<std::uint64_t, most_kinds + 1> ports{};  ///< The player's devices, by kind and a bit each.
    Time now{};
    DeviceLevels actions{};           ///< Those of the player's that are used as controls, or in `scale_while`.
    std::optional<Pointer> cursor{};  ///< Where a stick or keys left the pointer, unless it has been moved since.

    [[nodiscard]] const Source& source(Index index) const { return tables->sources[index]; }
    [[nodiscard]] const CompiledBinding& binding(const Source& source) const {
        return tables->bindings[source.binding];
    }
    [[nodiscard]] const DeviceLevels& device(Port port) const {
        return port == action_port ? actions : world->devices[port];
    }
    [[nodiscard]] const Pointer& pointer(Port port) const { return cursor ? *cursor : world->pointer(port); }

    /// Where a source's control is on one device, as the source sees it.
    [[nodiscard]] Vec2 level(const Source& source, Port port) const {
        const Level& level = device(port)[source.control];
        if (level.state != Level::State::known && !(level.state == Level::State::held_over && source.resumes))
            return {};
        if (source.reading == Reading::corrected) [[likely]]
            return level.value;
        return {source.reading == Reading::travel ? apply_travel(level.raw, source.travel) : level.raw, 0};
    }

    [[nodiscard]] bool owns(Port port) const {
        return ((ports[static_cast<std::size_t>(device(port).attachment.kind)] >> port) & 1U) != 0;
    }

    /// Calls `visit(port, level)` with where a source's control is on each of the player's devices that it can mean.
    template <class Visit>
    void for_each_level(const Source& source, Visit visit) const {
        for (auto left = ports[static_cast<std::size_t>(kind_of(source.control))]; left != 0; left &= left - 1) {
            const auto port = static_cast<Port>(std::countr_zero(left));
            if (device(port).has(source.needs)) visit(port, level(source, port));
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
