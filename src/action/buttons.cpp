#include "action/buttons.hpp"

#include <algorithm>

namespace tiller::detail {

void Buttons::pulse(Index action, const Pointer& pointer) {
    raise(action, pointer);
    lower(action, Ending::released, pointer);
}

void Buttons::rescale_others(Index action) {
    for (const Index scaled : scope_.tables->actions[action].scales) values_.rescale(scaled);
}

void Buttons::set_latch(Index action, Latch latch, const Pointer& pointer) {
    const bool was_on = actions_[action].latch.on;
    actions_[action].latch = latch;
    if (latch.on && !was_on) raise(action, pointer);
    if (!latch.on && was_on) lower(action, Ending::released, pointer);
}

void Buttons::cancel_latch(Index action) {
    actions_[action].latch = {};
    lower(action, Ending::cancelled, {});
}

void Buttons::cancel_latches(Index context) {
    for (Index action = 0; action < actions_.size(); ++action) {
        if (latch(action).on && (context == no_index || latch(action).context == context)) cancel_latch(action);
    }
}

void Buttons::carry_over(const Tables& next) {
    for (Index action = 0; action < actions_.size(); ++action) {
        Latch& kept = actions_[action].latch;
        if (!kept.on || kept.binding == no_index) continue;
        const CompiledBinding& old = scope_.tables->bindings[kept.binding];
        const std::vector<Index>& candidates = next.actions[action].bindings;
        const auto same = std::ranges::find_if(candidates, [&](Index index) {
            return next.bindings[index].context == old.context && *next.bindings[index].spec == *old.spec;
        });
        if (same == candidates.end()) {
            cancel_latch(action);
        } else {
            kept.binding = *same;
        }
    }
    actions_.resize(next.actions.size());
    for (Index action = 0; action < actions_.size(); ++action) actions_[action].scales_others = !next.actions[action].scales.empty();
}

}  // namespace tiller::detail
