#include "compile/motion_merging.hpp"

#include <algorithm>

namespace tiller::detail {
namespace {

/// By action: whether it may change with no input, and so between two reports of the mouse.
std::vector<bool> actions_on_timers(const Tables& tables) {
    const bool chords_wait = std::ranges::any_of(tables.bindings, [](const auto& it) { return it.together > Time{}; });
    std::vector<bool> timed(tables.actions.size(), chords_wait);
    for (std::size_t depth = 0; depth < limits::action_depth; ++depth) {
        for (const Source& source : tables.sources) {
            const CompiledBinding& binding = *source.binding;
            const bool own =
                binding.trigger != nullptr ? binding.trigger->info.fires_on_timer : binding.state.count != 0;
            const bool scaled =
                std::ranges::any_of(binding.scalings.of(tables.scalings), [&](Scaling it) { return timed[it.button]; });
            if (own || scaled || (source.kind == action_kind && timed[source.place])) timed[source.action] = true;
        }
    }
    return timed;
}

}  // namespace

void decide_motion_merging(Tables& tables) {
    const std::vector<bool> timed = actions_on_timers(tables);
    std::vector<bool> follows_mouse(tables.bindings.size());
    bool times_matter = false;
    for (const Source& source : tables.sources) {
        tables.watches_pointer |= source.within != no_limit;
        times_matter |= source.within != no_limit && source.kind != DeviceKind::touch;
        times_matter |= tables.actions[source.action].moves_cursor && timed[source.action];
        const bool is_motion = source.control == key_of(mouse::motion);
        tables.motion_is_ordered |= is_motion && (is_direction(source.part) || is_direction(source.lane));
        // A stick that the mouse pushes moves once a step, unless another binding would tell from that how long steps
        // are.
        tables.motion_is_ordered |=
            is_motion && source.binding->spec->radius > 0 && tables.actions[source.action].is_read;
        if (is_motion || source.control == key_of(mouse::position)) follows_mouse[source.binding->index] = true;

        // A binding's modifiers come after its other sources.
        if (!follows_mouse[source.binding->index]) continue;
        times_matter |= source.kind == action_kind && timed[source.place];
        for (const Scaling scaling : source.binding->scalings.of(tables.scalings))
            times_matter |= timed[scaling.button];
    }
    tables.motion_merges = !tables.motion_is_ordered && !times_matter;
}

}  // namespace tiller::detail
