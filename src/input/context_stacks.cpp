#include "input/context_stacks.hpp"

#include <algorithm>

namespace tiller::detail {
namespace {

/// Adds the commands that turn one stack into another.
void restack(Snapshot& snapshot, Time time, Player player, std::span<const ContextId> from,
             std::span<const ContextId> to) {
    const auto [different, first_new] = std::ranges::mismatch(from, to);
    std::for_each(first_new, to.end(), [&](ContextId context) { snapshot.add(time, PushContext{context, player}); });
    std::for_each(different, from.end(), [&](ContextId context) {
        if (std::ranges::count(to, context) == 0) snapshot.add(time, PopContext{context, player});
    });
}

}  // namespace

ContextStacks::ContextStacks(const Profile& profile) {
    for (const std::string& name : profile.start) {
        const auto index = std::ranges::find(profile.contexts, name, &Context::name) - profile.contexts.begin();
        std::erase(start_, ContextId{static_cast<Index>(index)});
        start_.push_back({static_cast<Index>(index)});
    }
    stacks_.assign(static_cast<std::size_t>(profile.players), {start_, start_});
}

bool ContextStacks::reaches(Player player, ContextId context, const Profile& profile) const {
    const std::vector<ContextId>& stack = stacks_[player.index()].now;
    const auto first = std::find_if(stack.rbegin(), stack.rend(), [&](ContextId it) {
        return it == context || profile.contexts[it.index].blocks == Blocks::all;
    });
    return first != stack.rend() && *first == context;
}

void ContextStacks::move(Time time, std::uint16_t players, ContextId context, bool push) {
    for (std::size_t index = 0; index < stacks_.size(); ++index) {
        if (((players >> index) & 1U) == 0) continue;
        Stack& stack = stacks_[index];
        if (std::exchange(stack.changed_at, time) != time) stack.before = stack.now;
        std::erase(stack.now, context);
        if (push) stack.now.push_back(context);
    }
}

void ContextStacks::reserve(std::size_t contexts) {
    for (Stack& stack : stacks_) {
        stack.now.reserve(contexts);
        stack.before.reserve(contexts);
    }
}

void ContextStacks::snapshot(Snapshot& snapshot) const {
    for (int number = 1; number <= std::ssize(stacks_); ++number) {
        const Stack& stack = stacks_[Player{number}.index()];
        restack(snapshot, {}, Player{number}, start_, stack.before);
        restack(snapshot, stack.changed_at, Player{number}, stack.before, stack.now);
    }
}

}  // namespace tiller::detail
