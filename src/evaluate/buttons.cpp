#include "evaluate/buttons.hpp"

#include <algorithm>

namespace tiller::detail {

void Buttons::raise(Index action, const Pointer& pointer) {
    if (holders_[action]++ != 0) return;
    builder_.add_edge(action, eval_.now, ActionEventType::pressed, pointer);
    rescale_others(action);
}

void Buttons::lower(Index action, Ending ending, const Pointer& pointer) {
    if (--holders_[action] != 0) return;
    const bool released = ending == Ending::released;
    builder_.add_edge(action, eval_.now, released ? ActionEventType::released : ActionEventType::cancelled, pointer);
    rescale_others(action);
}

void Buttons::rescale_others(Index action) {
    for (const Index scaled : eval_.tables->actions[action].scales) values_.rescale(scaled);
}

void Buttons::set_latch(Index action, Latch latch, const Pointer& pointer) {
    const bool was_on = latches_[action].on;
    latches_[action] = latch;
    if (latch.on && !was_on) raise(action, pointer);
    if (!latch.on && was_on) lower(action, Ending::released, pointer);
}

void Buttons::cancel_latch(Index action) {
    latches_[action] = {};
    lower(action, Ending::cancelled, {});
}

void Buttons::cancel_latches(Index context) {
    for (Index action = 0; action < latches_.size(); ++action) {
        if (latch(action).on && (context == no_index || latch(action).context == context)) cancel_latch(action);
    }
}

void Buttons::keep_for(const Tables& next) {
    for (Index action = 0; action < latches_.size(); ++action) {
        Latch& kept = latches_[action];
        if (!kept.on || kept.binding == no_index) continue;
        const CompiledBinding& old = eval_.tables->bindings[kept.binding];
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
    holders_.resize(next.actions.size());
    latches_.resize(next.actions.size());
}

}  // namespace tiller::detail
