#pragma once

#include <vector>

#include "evaluate/router.hpp"
#include "step/step_builder.hpp"

namespace tiller::detail {

/// Moves a player's pointer by the sticks and keys that are bound to a `position`.
class StickCursor {
public:
    StickCursor(Evaluation& eval, const Router& router, StepBuilder& builder)
        : eval_(eval), router_(router), builder_(builder) {}

    void make_room_for(const Tables& tables) { drivers_.reserve(tables.read_actions.size()); }

    [[nodiscard]] bool moving() const { return !drivers_.empty(); }
    /// In window units a second, with up as +y.
    void set_speed(Index action, Vec2 speed);
    /// Brings the pointer up to now.
    void advance();
    /// When that must next be done, for the triggers that watch the pointer.
    [[nodiscard]] Time next_wake() const { return next_wake_; }

    /// A mouse or a finger has moved. It takes over, unless a stick is being pushed.
    void on_pointer_moved();
    /// The window or the contexts have changed. A player who has no pointer gets one at the window's centre.
    void show();

private:
    struct Driver {
        Index action = 0;
        Vec2 speed{};
    };

    [[nodiscard]] bool has_own_pointer() const;
    void put_at(Vec2 place);

    Evaluation& eval_;
    const Router& router_;
    StepBuilder& builder_;
    std::vector<Driver> drivers_;  // The positions whose speed is not zero.
    // It is worked out from where its speed last changed, so that how often it is asked leaves no trace.
    Vec2 anchor_;
    Time anchored_at_{};
    Time next_wake_ = never;
};

}  // namespace tiller::detail
