#include "evaluate/buttons.hpp"

#include <algorithm>

namespace tiller::detail {

void Buttons::raise(Index action, const Pointer& pointer) {
    const CompiledAction& compiled = eval_.tables->actions[action];
    const bool was_down = holders_[action]++ != 0;
    if (was_down && compiled.combine == Combine::each) [[unlikely]]
        let_go_briefly(action, pointer);
    if (!was_down || compiled.combine == Combine::each)
        builder_.add_edge(action, eval_.now, ActionEventType::pressed, pointer);
    if (compiled.is_read) pass_on(action, true);
}

/// So that a further control can press it again.
void Buttons::let_go_briefly(Index action, const Pointer& pointer) {
    builder_.add_edge(action, eval_.now, ActionEventType::released, pointer);
    if (eval_.tables->actions[action].is_read) feed_.post({action, {}});
}

void Buttons::lower(Index action, Ending ending, const Pointer& pointer) {
    const bool released = ending == Ending::released;
    if (--holders_[action] == 0) {
        builder_.add_edge(action, eval_.now, released ? ActionEventType::released : ActionEventType::cancelled,
                          pointer);
    }
    if (eval_.tables->actions[action].is_read) pass_on(action, released);
}

/// A latch outlasts blocking, but an aim that was left on must not slow the camera of a car.
TILLER_NO_INLINE void Buttons::pass_on(Index action, bool by_player) {
    const CompiledAction& compiled = eval_.tables->actions[action];
    const auto is_reached = [this](Index binding) { return router_.reaches(eval_.tables->bindings[binding]); };
    const bool latched = latches_[action].on;
    const bool counts = holders_[action] > (latched ? 1 : 0) ||
                        (latched && (compiled.bindings.empty() || std::ranges::any_of(compiled.bindings, is_reached)));
    feed_.post({action, {counts ? 1.0F : 0.0F, 0}, by_player});
}

void Buttons::reroute() {
    for (const Index action : eval_.tables->read_actions) {
        if (eval_.tables->actions[action].type == ActionType::button) pass_on(action, false);
    }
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

TILLER_RARE void Buttons::keep_for(const Tables& next) {
    for (Index action = 0; action < latches_.size(); ++action) {
        Latch& kept = latches_[action];
        if (!kept.on || kept.binding == no_index) continue;
        const CompiledBinding& old = eval_.tables->bindings[kept.binding];
        const std::vector<Index>& candidates = next.actions[action].bindings;
        const auto same =
            std::ranges::find_if(candidates, [&](Index index) { return next.bindings[index].is_same(old); });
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
