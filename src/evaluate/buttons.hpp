#pragma once

#include <vector>

#include "evaluate/action_feed.hpp"
#include "evaluate/router.hpp"
#include "step/step_builder.hpp"

namespace tiller::detail {

/// One player's button actions. Each is down while any press, or its latch, keeps it down.
class Buttons {
public:
    /// The state that a toggle flips.
    struct Latch {
        bool on = false;
        Index context = no_index;  ///< Which of them turned it on, unless the game did.
        Index binding = no_index;
    };

    Buttons(const Evaluation& eval, const Router& router, ActionFeed& feed, StepBuilder& builder)
        : eval_(eval), router_(router), feed_(feed), builder_(builder) {
        keep_for(*eval.tables);
    }

    void raise(Index action, const Pointer& pointer);
    void lower(Index action, Ending ending, const Pointer& pointer);

    [[nodiscard]] const Latch& latch(Index action) const { return latches_[action]; }
    void set_latch(Index action, Latch latch, const Pointer& pointer);
    /// Cancels the latches that a context turned on, or with `no_index` all of them.
    void cancel_latches(Index context);

    /// What is blocked may have changed, and with that which latches other bindings see.
    void reroute();
    /// Before the tables change: a latch lasts only if the binding that set it does.
    void keep_for(const Tables& next);

private:
    TILLER_RARE void let_go_briefly(Index action, const Pointer& pointer);
    void pass_on(Index action, bool by_player);
    void cancel_latch(Index action);

    const Evaluation& eval_;
    const Router& router_;
    ActionFeed& feed_;
    StepBuilder& builder_;
    std::vector<int> holders_;  // By action, as is the next. A latch is one of them.
    std::vector<Latch> latches_;
};

}  // namespace tiller::detail
