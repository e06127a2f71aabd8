#pragma once

#include <utility>
#include <vector>

#include "compile/tables.hpp"

namespace tiller::detail {

/// Changes of the actions that bindings read, on their way to those. They wait here until the work that made them is
/// done, so that no part of the evaluator is entered twice. No time passes meanwhile.
class ActionFeed {
public:
    struct Change {
        Index action = 0;
        Vec2 level{};
        bool by_player = true;  ///< Otherwise it was blocked or freed: a cancel, and no fresh press.
    };

    void make_room_for(const Tables& tables) {
        constexpr std::size_t for_a_spun_wheel = 128;
        posted_.resize(tables.actions.size());
        waiting_.reserve(for_a_spun_wheel + (4 * tables.read_actions.size()));
    }

    void post(Change change) {
        Posted& posted = posted_[change.action];
        if (posted.level == change.level) return;
        // A chord can take away the control of the very action that it waits for, and so end itself and begin again
        // for ever. So an action whose change comes back to it counts as at rest here, until it next changes.
        for (Index cause = delivering_; cause != no_index; cause = waiting_[cause].cause) {
            posted.loops = posted.loops || waiting_[cause].change.action == change.action;
        }
        if (posted.loops) change.level = {};
        if (std::exchange(posted.level, change.level) != change.level) waiting_.push_back({change, delivering_});
    }

    [[nodiscard]] bool empty() const { return waiting_.empty(); }

    /// `deliver` may post more.
    template <class Deliver>
    void drain(Deliver deliver) {
        for (delivering_ = 0; delivering_ < waiting_.size(); ++delivering_)
            deliver(Change{waiting_[delivering_].change});
        delivering_ = no_index;
        for (const Waiting& done : waiting_) posted_[done.change.action].loops = false;
        waiting_.clear();
    }

private:
    struct Posted {
        Vec2 level{};
        bool loops = false;
    };
    struct Waiting {
        Change change{};
        Index cause = no_index;  ///< The one whose delivery made it.
    };

    std::vector<Posted> posted_;  // By action.
    std::vector<Waiting> waiting_;
    Index delivering_ = no_index;
};

}  // namespace tiller::detail
