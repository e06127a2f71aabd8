#include "reader/readers.hpp"

#include <algorithm>

namespace tiller::detail {

TILLER_RARE Readers::Readers(Timeline& timeline, const std::shared_ptr<const Tables>& tables,
                             std::size_t event_capacity, const Observers& observers, Counters& counters)
    : timeline_(timeline),
      setting_{timeline.clock(), observers, counters},
      frames_(timeline.log(), tables, event_capacity) {
    timeline.set_readers(*this);
}

void Readers::mend_frame() {
    const auto [now, previous] = timeline_.clock();
    if (frames_.clock() > now) {  // A full log forced it past this frame, as an event had a stamp far in the future.
        frames_.pause();
        frames_.resume(never, previous);
    }
    if (now - previous > longest_rate) {
        setting_.stall_counts_from = now - longest_rate;
        frames_.count_rates_from(setting_.stall_counts_from, now);
    }
}

TILLER_RARE PacedReader& Readers::add(std::optional<int> rate, Time catch_up) {
    timeline_.forget_step_ends();
    return *paced_.emplace_back(std::make_unique<PacedReader>(frames_, setting_, rate, catch_up));
}

TILLER_RARE void Readers::remove(PacedReader& reader) {
    if (reading_ == &reader) reading_ = nullptr;
    std::erase_if(paced_, [&reader](const auto& each) { return each.get() == &reader; });
}

Time Readers::time_for_scale(const PacedReader& reader) const {
    return reading_ == &reader ? reader.last_due() : timeline_.now();
}

void Readers::snapshot_clocks(Snapshot& snapshot) const {
    for (const auto& reader : paced_) reader->snapshot(snapshot);
}

TILLER_RARE std::uint64_t Readers::pass_commands(std::uint64_t end) {
    end = std::min(end, frames_.progress().command);
    for (const auto& reader : paced_) {
        while (reader->cursor().progress().command < end && reader->ignores_input()) reader->read_early();
    }
    return slowest().command;
}

LogProgress Readers::slowest() const {
    LogProgress slowest = frames_.progress();
    for (const auto& reader : paced_) {
        const LogProgress each = reader->cursor().progress();
        slowest = {std::min(slowest.entry, each.entry), std::min(slowest.command, each.command)};
    }
    return slowest;
}

TILLER_RARE void Readers::read_early(LogProgress goal) {
    bool overflowed = false;
    while (!steps_protected_ && !frames_.progress().reached(goal)) {
        frames_.read_one({});
        overflowed = true;
    }
    for (const auto& reader : paced_) {
        if (steps_protected_ && reader->just_stepped()) continue;
        while (!reader->cursor().progress().reached(goal)) overflowed = reader->read_early() || overflowed;
    }
    setting_.counters.overflows += overflowed ? 1 : 0;
}

Time Readers::next_step_end(Time time) const {
    Time next = last_time;
    for (const auto& reader : paced_) {
        if (!reader->clock()) return time;
        next = std::min(next, reader->clock()->grid().end_after(time));
    }
    return next;
}

}  // namespace tiller::detail
