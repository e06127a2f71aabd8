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

    void post(const Change& change) {
        if (std::exchange(posted_[change.action], change.level) != change.level) waiting_.push_back(change);
    }

    [[nodiscard]] bool empty() const { return waiting_.empty(); }

    /// `deliver` may post more.
    template <class Deliver>
    void drain(Deliver deliver) {
        for (std::size_t next = 0; next < waiting_.size(); ++next)
            deliver(Change{waiting_[next]});  // NOLINT(*-loop-convert)
        waiting_.clear();
    }

private:
    std::vector<Vec2> posted_;  // By action.
    std::vector<Change> waiting_;
};

}  // namespace tiller::detail
