#include "evaluate/shaper.hpp"

#include <algorithm>
#include <cmath>

#include "base/same_bits.hpp"

namespace tiller::detail {

void Shaper::reset() {
    inputs_.assign(eval_.tables->sources.size(), {});
    recency_.assign(eval_.tables->bindings.size(), {});
}

Vec2 Shaper::through_zone(const Source& source, Vec2 level) {
    if (source.part == Part::whole) return apply_deadzone(level, source.zone);
    if (source.zone.shape == DeadzoneShape::scaled_axial)
        return {apply_deadzone(read_part(level, source.part), source.zone)};
    return {read_part(apply_deadzone_per_axis(level, source.zone), source.part)};
}

Vec2 Shaper::read(const Source& source, Axes open) const {
    Vec2 all;
    if (open == 0) return all;
    // A part's dead zone sees the whole stick, though only one axis is its own.
    const Axes seen = source.part == Part::whole ? open : Axes{x_axis | y_axis};
    const bool adds = source.filters.count == 0 && eval_.tables->actions[source.action].combine == Combine::sum;
    eval_.for_each_level(source, [&](Port /*port*/, Vec2 level) {
        const Vec2 value = source.filters.count == 0 ? through_zone(source, masked(level, seen)) : masked(level, seen);
        if (adds) {
            all = all + value;
        } else if (stronger(value, all)) {
            all = value;
        }
    });
    return all;
}

inline Vec2 Shaper::run_filters(Range filters, Vec2 value, Shaping& shaping) {
    shaping.unshaped = value;
    for (const FilterUse& filter : filters.of(eval_.tables->filters)) {
        value = filter.type->apply(state_[filter.state], value, shaping);
    }
    return value;
}

inline Vec2 Shaper::value_of(Index index, Shaping& shaping) {
    const Source& source = eval_.source(index);
    if (source.filters.count == 0 && source.role == Role::level) return inputs_[index].level;
    return through_zone(source, run_filters(source.filters, inputs_[index].level, shaping));
}

Vec2 Shaper::shape(Index index, Shaping& shaping) {
    const CompiledBinding& binding = eval_.tables->bindings[index];
    const bool one_analog = binding.sources.count == 1 && eval_.source(binding.sources.first).role != Role::key &&
                            !binding.spec->control.empty();
    const Vec2 together = one_analog ? value_of(binding.sources.first, shaping) : put_together(index, shaping);
    const Vec2 value = run_filters(binding.value_filters, together, shaping);

    // A game's filter may give anything.
    constexpr float most = 1e12F;
    const auto is_sane = [](Vec2 it) { return std::fabs(it.x) + std::fabs(it.y) < most; };
    if (!is_zero(shaping.travel)) {
        if (!is_sane(shaping.travel) || !is_distance(shaping.action_type)) shaping.travel = {};
        if (has_one_axis(shaping.action_type)) shaping.travel.y = 0;
        shaping.travel = shaping.travel + Vec2{};  // No -0.
    }
    return is_sane(value) ? Vec2{value.x, has_one_axis(shaping.action_type) ? 0 : value.y} : Vec2{};
}

const Source& Shaper::strongest_source(const CompiledBinding& binding) const {
    const auto pull = [this](Index index) { return inputs_[index].keys != 0 ? Vec2{1} : inputs_[index].level; };
    Index strongest = binding.sources.first;
    for (Index index = strongest + 1; index < binding.sources.first + binding.sources.count; ++index) {
        if (stronger(pull(index), pull(strongest))) strongest = index;
    }
    return eval_.source(strongest);
}

Vec2 Shaper::put_together(Index index, Shaping& shaping) {
    const CompiledBinding& binding = eval_.tables->bindings[index];
    std::array<Pull, 2> keys{};
    std::array<Pull, 2> analog{};
    const auto pull = [](Pull& axis, float amount) {
        axis = {std::max(axis.negative, -amount), std::max(axis.positive, amount)};
    };
    for (Index each = binding.sources.first; each < binding.sources.first + binding.sources.count; ++each) {
        const Source& source = eval_.source(each);
        const bool is_key = source.role == Role::key;
        if (is_key && inputs_[each].keys == 0) continue;
        const Vec2 value = is_key ? Vec2{1} : value_of(each, shaping);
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
    std::array<Recency, 2>& recency = recency_[index];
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
        value = run_filters(binding.key_filters, resolved(keys), shaping) + resolved(analog);
        value = {std::clamp(value.x, -1.0F, 1.0F), std::clamp(value.y, -1.0F, 1.0F)};
    }
    return binding.joint_zone ? apply_deadzone(value, binding.zone) : clamp_length(value);
}

}  // namespace tiller::detail
