#pragma once

#include <vector>

#include "action/step_builder.hpp"
#include "action/values.hpp"

namespace tiller::detail {

/// One player's button actions. Each is down while any hold, or its latch, keeps it down.
class Buttons {
public:
    /// The state that `on = "toggle"` flips.
    struct Latch {
        bool on = false;
        Index context = no_index;  ///< Which of them turned it on, unless the game did.
        Index binding = no_index;
    };

    Buttons(const Scope& scope, Values& values, StepBuilder& builder) : scope_(scope), values_(values), builder_(builder) {
        carry_over(*scope.tables);
    }

    TILLER_HOT void raise(Index action, const Pointer& pointer) {
        State& state = actions_[action];
        if (state.holders++ != 0) return;
        builder_.press(action, scope_.now, pointer);
        if (state.scales_others) [[unlikely]] rescale_others(action);
    }

    TILLER_HOT void lower(Index action, Ending ending, const Pointer& pointer) {
        State& state = actions_[action];
        if (--state.holders != 0) return;
        builder_.end_press(action, scope_.now, ending, pointer.window);
        if (state.scales_others) [[unlikely]] rescale_others(action);
    }

    void pulse(Index action, const Pointer& pointer);

    [[nodiscard]] const Latch& latch(Index action) const { return actions_[action].latch; }
    void set_latch(Index action, Latch latch, const Pointer& pointer);
    /// Cancels the latches that a context turned on, or with `no_index` all of them.
    void cancel_latches(Index context);

    /// Before the scope takes new tables: a latch lasts only if the binding that set it does.
    void carry_over(const Tables& next);

private:
    struct State {
        int holders = 0;
        bool scales_others = false;
        Latch latch{};
    };

    void rescale_others(Index action);
    void cancel_latch(Index action);

    const Scope& scope_;
    Values& values_;
    StepBuilder& builder_;
    std::vector<State> actions_;
};

}  // namespace tiller::detail
