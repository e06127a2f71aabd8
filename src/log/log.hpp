#pragma once

#include "base/ring.hpp"
#include "log/command.hpp"
#include "log/entry.hpp"

namespace tiller::detail {

/// A moment, and which entries of that moment come before it.
struct LogPlace {
    Time time{};
    std::uint64_t before_entry = 0;
};

/// Commands are kept apart from entries, because one made in a fixed step belongs before entries that are already
/// there.
struct LoggedCommand {
    LogPlace place{};
    std::uint16_t players = 0;
    ReaderCommand command{};
};

/// Everything that has happened and that some reader has yet to see, in order of time.
struct Log {
    Ring<Entry> entries;
    Ring<LoggedCommand> commands;
};

/// How much of the log has been read: the numbers of the next entry and the next command.
struct LogProgress {
    std::uint64_t entry = 0;
    std::uint64_t command = 0;

    [[nodiscard]] bool reached(LogProgress goal) const { return entry >= goal.entry && command >= goal.command; }
};

/// What the writer of the log needs of those who read it.
class LogReaders {
public:
    [[nodiscard]] virtual LogProgress slowest() const = 0;
    /// The log is full, so whoever is behind reads up to `goal` now, unless the game is looking at its step.
    virtual void read_early(LogProgress goal) = 0;
    /// The first time after `time` at which some reader's step may end, frames apart.
    [[nodiscard]] virtual Time next_step_end(Time time) const = 0;

protected:
    ~LogReaders() = default;
};

}  // namespace tiller::detail
