#include "evaluate/combining.hpp"

#include <cmath>

#include "evaluate/shaper.hpp"

namespace tiller::detail {
namespace {

/// `Combine::override` for one component: `later` is from a binding listed after those that gave `so_far`.
float overriding(float so_far, float later) {
    constexpr float deflected = 0.1F;
    return std::fabs(later) > deflected || std::fabs(later) > std::fabs(so_far) ? later : so_far;
}

/// The binding must have one.
const Source& strongest_source(const BindingState& binding) {
    const auto pull = [](const SourceState& it) { return it.keys != 0 ? Vec2{1} : it.level; };
    const SourceState* strongest = &binding.sources.front();
    for (const SourceState& each : binding.sources.subspan(1)) {
        if (stronger(pull(each), pull(*strongest))) strongest = &each;
    }
    return *strongest->source;
}

}  // namespace

float games_scale(const BindingState& binding) {
    return binding.sources.empty() ? 1 : binding.action->scales[scale_source(strongest_source(binding).control)];
}

TILLER_NO_INLINE Vec2 mixed_level(const ActionState& action) {
    const BindingState* binding = action.first_active;
    Vec2 all = scaled_value(*binding);
    Vec2 strongest = all;
    float gain = binding->gain;  // It applies after the clamping, so the action takes that of its strongest binding.
    while ((binding = binding->next_active) != nullptr) {
        const Vec2 value = scaled_value(*binding);
        if (stronger(value, strongest)) {
            strongest = value;
            gain = binding->gain;
        }
        switch (action.combine) {
            case Combine::strongest:
            case Combine::each: all = strongest; break;
            case Combine::sum: all = all + value; break;
            case Combine::override: all = {overriding(all.x, value.x), overriding(all.y, value.y)}; break;
        }
    }
    all = clamp_length(all);
    return (gain == 1 ? all : clamp_length(all * gain)) + Vec2{};
}

}  // namespace tiller::detail
