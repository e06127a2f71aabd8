#pragma once

#include "base/ring.hpp"
#include "evaluate/evaluator.hpp"

namespace tiller::detail {

/// An order, and its place among the entries. It is kept apart from them because one made in a fixed step belongs
/// before entries that are already there.
struct Command {
    Time time{};
    std::uint64_t before_entry = 0;
    std::uint16_t players = 0;
    Order order{};
};

/// Everything that has happened and that some reader has yet to see, in order of time.
struct Log {
    Ring<Entry> entries;
    Ring<Command> commands;
};

}  // namespace tiller::detail
