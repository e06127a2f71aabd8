#include "log/timeline.hpp"

#include <algorithm>

namespace tiller::detail {
namespace {

constexpr std::size_t least_capacity = 16;
constexpr std::size_t command_capacity = 128;

}  // namespace

Timeline::Timeline(const std::shared_ptr<const Tables>& tables, std::size_t capacity, const Observers& observers,
                   Counters& counters)
    : observers_(observers),
      counters_(counters),
      log_{Ring<Entry>{std::max(capacity, least_capacity)}, Ring<Command>{command_capacity}},
      frames_(log_, tables, std::max(capacity, least_capacity)) {}

void Timeline::clamp_time(Time time) {
    ++counters_.clamped_times;
    latest_ = std::clamp(time, latest_, last_time);
}

template <class Item>
void Timeline::make_room(Ring<Item>& ring, std::uint64_t (Cursor::*number)() const) {
    const auto forget_what_all_have_read = [&] {
        std::uint64_t oldest = (frames_.*number)();
        for (const auto& reader : readers_) oldest = std::min(oldest, (reader->cursor().*number)());
        ring.forget_before(oldest);
    };
    forget_what_all_have_read();
    if (!ring.full()) return;

    // Nothing is thrown away: whoever is behind reads the older half now.
    bool overflowed = (frames_.*number)() < ring.middle();
    while ((frames_.*number)() < ring.middle()) frames_.read_one({});
    for (const auto& reader : readers_) {
        while ((reader->cursor().*number)() < ring.middle()) overflowed = reader->read_early() || overflowed;
    }
    counters_.overflows += overflowed ? 1 : 0;
    forget_what_all_have_read();
}

void Timeline::make_room_for_entry() {
    if (log_.entries.full()) make_room(log_.entries, &Cursor::entry_number);
}

void Timeline::allow_merging(bool allowed) {
    merging_allowed_ = allowed;
    close_merges();
}

/// The next place where some reader's step may end.
Time Timeline::next_boundary() const {
    Time next = last_time;
    for (const auto& reader : readers_) {
        const std::optional<StepGrid>& grid = reader->grid();
        next = std::min(next, grid ? grid->start_of(grid->step_at(latest_) + 1) : Time{});
    }
    return next;
}

void Timeline::add_motion(Distance distance) {
    make_room_for_entry();
    start_motion(latest_, distance);
    close_quick_motion();
}

void Timeline::move_mouse(Vec2 position) {
    make_room_for_entry();
    open_merges();
    if (open_position_ == nullptr) open_position_ = &place(EntryType::position, mouse_port, key_of(mouse::position));
    open_position_->value = {position.x, position.y};
}

Time Timeline::time_of(When when) const {
    // All readers must take commands in one order, so a later one is never put before an earlier.
    return when == When::latest ? latest_ : std::clamp(reading().clock(), last_command_time_, latest_);
}

void Timeline::command(When when, std::uint16_t players, Order order) {
    if (const auto* tables = std::get_if<std::shared_ptr<const Tables>>(&order)) {
        frames_.make_room_for(**tables);
        for (const auto& reader : readers_) reader->cursor().make_room_for(**tables);
    }
    last_command_time_ = time_of(when);
    last_command_entry_ =
        when == When::latest ? log_.entries.end() : std::max(last_command_entry_, reading().entry_number());
    close_merges();
    if (log_.commands.full()) make_room(log_.commands, &Cursor::command_number);
    log_.commands.append() = {last_command_time_, last_command_entry_, players, std::move(order)};
}

/// Whatever was pushed before a frame ended happened in that frame, whatever its stamp says.
void Timeline::pull_back_to(Time now) {
    const Time last = std::max(now - Time{1}, clock_.previous);
    const auto pull_back = [&](auto& ring) {
        for (auto number = ring.end(); number > ring.first() && ring[number - 1].time > last; --number) {
            counters_.clamped_times += ring[number - 1].time > now ? 1 : 0;
            ring[number - 1].time = last;
        }
    };
    pull_back(log_.entries);
    pull_back(log_.commands);
    last_command_time_ = std::min(last_command_time_, last);
    if (frames_.clock() > now) {  // It had to read a wild time early.
        frames_.pause();
        frames_.resume(never, clock_.previous);
    }
}

PacedCursor& Timeline::add_reader(std::optional<StepGrid> grid, Time catch_up) {
    close_merges();
    return *readers_.emplace_back(std::make_unique<PacedCursor>(frames_, clock_, observers_, grid, catch_up));
}

void Timeline::remove_reader(PacedCursor& reader) {
    if (reading_ == &reader) reading_ = nullptr;
    std::erase_if(readers_, [&reader](const auto& each) { return each.get() == &reader; });
}

}  // namespace tiller::detail
