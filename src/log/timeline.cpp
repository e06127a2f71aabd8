#include "log/timeline.hpp"

#include <algorithm>
#include <utility>

namespace tiller::detail {
namespace {

constexpr std::size_t command_capacity = 256;

}  // namespace

Timeline::Timeline(std::size_t capacity, Counters& counters)
    : counters_(counters), log_{Ring<Entry>{capacity}, Ring<LoggedCommand>{command_capacity}} {}

Time Timeline::clamp_time(Time time, Time earliest) {
    ++counters_.clamped_times;
    return std::clamp(time, earliest, last_time);
}

/// Nothing is thrown away: whoever is behind reads the older half now, and failing that the log grows.
template <class Item>
void Timeline::make_room(Ring<Item>& ring, std::uint64_t LogProgress::* number) {
    ring.forget_before(readers_->slowest().*number);
    if (!ring.full()) return;
    LogProgress goal;
    goal.*number = ring.middle();
    readers_->read_early(goal);
    ring.forget_before(readers_->slowest().*number);
    if (!ring.full()) return;
    ring.grow();
    open_motion_ = open_position_ = nullptr;
}
template void Timeline::make_room(Ring<Entry>& ring, std::uint64_t LogProgress::* number);

void Timeline::allow_merging(bool allowed) {
    merging_allowed_ = allowed;
    forget_step_ends();
}

LogPlace Timeline::place_for_command(LogPlace wanted) const {
    return {std::clamp(wanted.time, last_command_.time, latest_),
            std::max(wanted.before_entry, last_command_.before_entry)};
}

void Timeline::add_command(LogPlace place, std::uint16_t players, ReaderCommand command) {
    last_command_ = place;
    stop_merging();
    if (log_.commands.full()) make_room(log_.commands, &LogProgress::command);
    log_.commands.append() = {place, players, std::move(command)};
}

void Timeline::clear_commands(std::uint64_t first, std::uint64_t end) {
    for (auto number = std::max(first, log_.commands.oldest()); number < end; ++number)
        log_.commands[number].command = PushContext{};
}

/// Whatever was pushed before a frame ended happened in that frame, whatever its stamp says.
void Timeline::pull_back() {
    forget_step_ends();
    const Time last = std::max(clock_.now - Time{1}, clock_.previous);
    const auto pull = [&](Time& time) {
        counters_.clamped_times += time > clock_.now ? 1 : 0;
        return std::exchange(time, std::min(time, last)) > last;
    };
    for (auto number = log_.entries.end(); number > log_.entries.oldest() && pull(log_.entries[number - 1].time);)
        --number;
    for (auto number = log_.commands.end();
         number > log_.commands.oldest() && pull(log_.commands[number - 1].place.time);)
        --number;
    last_command_.time = std::min(last_command_.time, last);
}

}  // namespace tiller::detail
