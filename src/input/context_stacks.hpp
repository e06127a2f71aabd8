#pragma once

#include <span>
#include <vector>

#include "log/snapshot.hpp"

namespace tiller::detail {

/// Each player's context stack as the game last left it. Each reader has its own, as far as it has read.
class ContextStacks {
public:
    /// With the profile's `start` on each.
    explicit ContextStacks(const Profile& profile);

    /// Bottom first.
    [[nodiscard]] std::span<const ContextId> operator[](Player player) const { return stacks_[player.index()].now; }

    /// Whether it is on the stack, with none above it that blocks all.
    [[nodiscard]] bool reaches(Player player, ContextId context, const Profile& profile) const;

    /// Takes a context out of these players' stacks, and with `push` puts it on top.
    void move(Time time, std::uint16_t players, ContextId context, bool push);
    void reserve(std::size_t contexts);

    void snapshot(Snapshot& snapshot) const;

private:
    struct Stack {
        std::vector<ContextId> now;
        std::vector<ContextId> before;  // It says which of the presses from before the latest change still count.
        Time changed_at{};
    };

    std::vector<ContextId> start_;
    std::vector<Stack> stacks_;
};

}  // namespace tiller::detail
