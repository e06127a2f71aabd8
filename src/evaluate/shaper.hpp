#pragma once

#include <cmath>

#include "base/same_bits.hpp"
#include "evaluate/evaluation.hpp"
#include "evaluate/value_state.hpp"

namespace tiller::detail {

using Cause = Shaping::Cause;

[[nodiscard]] inline Vec2 masked(Vec2 value, Axes open) {
    if (open == (x_axis | y_axis)) return value;
    return {(open & x_axis) != 0 ? value.x : 0.0F, (open & y_axis) != 0 ? value.y : 0.0F};
}

/// Whether `a` is stronger than `b` by more than rounding, so that a tie goes to `b`.
[[nodiscard]] inline bool stronger(Vec2 a, Vec2 b) {
    return (a.x * a.x) + (a.y * a.y) > ((b.x * b.x) + (b.y * b.y)) * 1.000001F;
}

/// Turns where one binding's controls are into its value: it puts them together, and runs the binding's filters.
class Shaper {
public:
    Shaper(const Evaluation& eval, PluginState& state) : eval_(eval), state_(state) {}

    /// What an open source's `level` should be, now that the player's devices are where they are. Never -0.
    [[nodiscard]] TILLER_INLINE static Vec2 read(const SourceState& state) {
        const OwnDevices::List& devices = *state.devices;
        return (devices.size() == 1 ? read(state, *devices.front()) : read_all(state)) + Vec2{};
    }

    /// A binding's value, from what its sources have. Never -0. The filters' other answers are in its `shaping`.
    [[nodiscard]] TILLER_INLINE Vec2 shape(BindingState& binding, Cause cause) {
        if (!binding.shaping) return together(binding);
        Shaping& shaping = *binding.shaping;
        shaping.factor = binding.compiled->factor;
        shaping.now = eval_.now;
        shaping.cause = cause;
        shaping.reason = nullptr;
        const Vec2 value = run_filters(binding.value_filters, together(binding), binding);
        return (binding.has_games_filter ? made_sane(value, binding) : value) + Vec2{};
    }

    /// A game's filter may give anything.
    [[nodiscard]] static bool is_sane(Vec2 value) { return std::fabs(value.x) + std::fabs(value.y) < 1e12F; }

    /// Whether the binding's one analog source gives its whole value.
    [[nodiscard]] static bool is_lone(const BindingState& binding) {
        return binding.sources.size() == 1 && binding.sources.front().source->role != Role::key &&
               !binding.compiled->spec->control.empty();
    }
    /// Whether `read` has put the source's level through its dead zone.
    [[nodiscard]] static bool has_zone(const Source& source) {
        return source.filters.count == 0 && source.role == Role::level;
    }

    /// One device's level through a source's dead zone. One dimension comes back in x.
    [[nodiscard]] TILLER_INLINE static Vec2 through_zone(const Source& source, Vec2 level) {
        return source.part == Part::whole ? apply_deadzone(level, source.zone) : part_through_zone(source, level);
    }

private:
    [[nodiscard]] TILLER_INLINE Vec2 together(BindingState& binding) {
        return binding.lone_level != nullptr ? *binding.lone_level : put_together(binding) + Vec2{};
    }
    /// The binding has a `shaping`.
    [[nodiscard]] TILLER_INLINE Vec2 run_filters(std::span<const FilterUse> filters, Vec2 value,
                                                 BindingState& binding) {
        binding.shaping->unshaped = value;
        for (const FilterUse& filter : filters) value = filter.apply(state_[filter.state], value, *binding.shaping);
        return value;
    }
    [[nodiscard]] TILLER_INLINE static Vec2 read(const SourceState& state, const DeviceLevels& device) {
        const Source& source = *state.source;
        if (!device.has(source.needs)) return {};
        Vec2 level = level_of(source, device);
        // A part's dead zone sees the whole stick, though only one axis is its own.
        if (state.open != source.axes) level = masked(level, state.open);
        return source.filters.count == 0 ? through_zone(source, level) : level;
    }
    [[nodiscard]] static Vec2 read_all(const SourceState& state);
    [[nodiscard]] TILLER_RARE static Vec2 made_sane(Vec2 value, const BindingState& binding) {
        return is_sane(value) ? Vec2{value.x, has_one_axis(binding.action->type) ? 0 : value.y} : Vec2{};
    }
    [[nodiscard]] static Vec2 part_through_zone(const Source& source, Vec2 level);
    [[nodiscard]] Vec2 value_of(const SourceState& state);
    [[nodiscard]] Vec2 put_together(BindingState& state);

    const Evaluation& eval_;
    PluginState& state_;
};

}  // namespace tiller::detail
