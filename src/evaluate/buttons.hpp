#pragma once

#include <vector>

#include "evaluate/values.hpp"
#include "step/step_builder.hpp"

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

    Buttons(const Evaluation& scope, Values& values, StepBuilder& builder)
        : scope_(scope), values_(values), builder_(builder) {
        carry_over(*scope.tables);
    }

    /// For an action that scales no other. True if it changed.
    bool raise_plain(Index action, const Pointer& pointer) {
        if (holders_[action]++ != 0) return false;
        builder_.press(action, scope_.now, pointer);
        return true;
    }
    bool lower_plain(Index action, Ending ending, Vec2 pointer) {
        if (--holders_[action] != 0) return false;
        builder_.end_press(action, scope_.now, ending, pointer);
        return true;
    }

    void raise(Index action, const Pointer& pointer);
    void lower(Index action, Ending ending, const Pointer& pointer);

    void pulse(Index action, const Pointer& pointer);

    [[nodiscard]] const Latch& latch(Index action) const { return latches_[action]; }
    void set_latch(Index action, Latch latch, const Pointer& pointer);
    /// Cancels the latches that a context turned on, or with `no_index` all of them.
    void cancel_latches(Index context);

    /// Before the scope takes new tables: a latch lasts only if the binding that set it does.
    void carry_over(const Tables& next);

private:
    void rescale_others(Index action);
    void cancel_latch(Index action);

    const Evaluation& scope_;
    Values& values_;
    StepBuilder& builder_;
    std::vector<int> holders_;  // By action, as is the next.
    std::vector<Latch> latches_;
};

}  // namespace tiller::detail
