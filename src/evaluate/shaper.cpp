#include "evaluate/shaper.hpp"

#include <algorithm>

namespace tiller::detail {

Vec2 Shaper::part_through_zone(const Source& source, Vec2 level) {
    if (source.zone.shape == DeadzoneShape::scaled_axial)
        return {apply_deadzone(read_part(level, source.part), source.zone)};
    return {read_part(apply_deadzone_per_axis(level, source.zone), source.part)};
}

TILLER_NO_INLINE Vec2 Shaper::read_all(const SourceState& state) {
    Vec2 all;
    for (const DeviceLevels* device : *state.devices) {
        const Vec2 level = read(state, *device);
        all = state.adds ? all + level : is_zero(all) || stronger(level, all) ? level : all;
    }
    return all;
}

TILLER_NO_INLINE Vec2 Shaper::value_of(const SourceState& state) {
    const Source& source = *state.source;
    if (has_zone(source)) return state.level;
    if (source.filters.count == 0) return through_zone(source, state.level);
    return through_zone(source, run_filters(source.filters.of(eval_.tables->filters), state.level, *state.binding));
}

Vec2 Shaper::put_together(BindingState& state) {
    if (is_lone(state)) return value_of(state.sources.front());
    const CompiledBinding& binding = *state.compiled;
    std::array<Pull, 2> keys{};
    std::array<Pull, 2> analog{};
    const auto pull = [](Pull& axis, float amount) {
        axis = {std::max(axis.negative, -amount), std::max(axis.positive, amount)};
    };
    for (const SourceState& each : state.sources) {
        const Source& source = *each.source;
        const bool is_key = source.role == Role::key;
        if (is_key && each.keys == 0) continue;
        const Vec2 value = is_key ? Vec2{1} : value_of(each);
        auto& [x, y] = is_key ? keys : analog;
        switch (source.lane) {
            case Part::whole: pull(y, value.y); [[fallthrough]];
            case Part::x: pull(x, value.x); break;
            case Part::y: pull(y, value.x); break;
            case Part::right: pull(x, std::max(value.x, 0.0F)); break;
            case Part::left: pull(x, -std::max(value.x, 0.0F)); break;
            case Part::up: pull(y, std::max(value.x, 0.0F)); break;
            case Part::down: pull(y, -std::max(value.x, 0.0F)); break;
        }
    }

    std::array<Pull, 2> both{};
    std::array<Recency, 2>& recency = state.recency;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        both[axis] = {std::max(keys[axis].negative, analog[axis].negative),
                      std::max(keys[axis].positive, analog[axis].positive)};
        if (both[axis].negative > 0 && recency[axis].pull.negative == 0) recency[axis].positive_is_newer = false;
        if (both[axis].positive > 0 && recency[axis].pull.positive == 0) recency[axis].positive_is_newer = true;
        recency[axis].pull = both[axis];
    }
    const auto resolved = [&](const std::array<Pull, 2>& pulls) {
        const Opposites rules = binding.spec->opposite;
        return Vec2{resolve_opposite(pulls[0].negative, pulls[0].positive, recency[0].positive_is_newer, rules.x),
                    resolve_opposite(pulls[1].negative, pulls[1].positive, recency[1].positive_is_newer, rules.y)};
    };

    Vec2 value = resolved(both);
    if (binding.key_filters.count != 0) {
        value = run_filters(binding.key_filters.of(eval_.tables->filters), resolved(keys), state) + resolved(analog);
        value = {std::clamp(value.x, -1.0F, 1.0F), std::clamp(value.y, -1.0F, 1.0F)};
    }
    return binding.joint_zone ? apply_deadzone(value, binding.zone) : clamp_length(value);
}

}  // namespace tiller::detail
