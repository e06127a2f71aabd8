#include "action/timeline.hpp"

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

void Timeline::stamp_wild(Time time) {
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
    while ((frames_.*number)() < ring.middle()) frames_.read_one();
    for (const auto& reader : readers_) {
        while ((reader->cursor().*number)() < ring.middle()) overflowed = reader->read_early() || overflowed;
    }
    counters_.overflows += overflowed ? 1 : 0;
    forget_what_all_have_read();
}

template void Timeline::make_room(Ring<Entry>&, std::uint64_t (Cursor::*)() const);

void Timeline::allow_merging(bool allowed) {
    merging_allowed_ = allowed;
    close_merges();
}

/// Reports may be merged up to the next place where some reader's step ends.
void Timeline::open_merges() {
    if (latest_ < merge_until_) return;
    open_motion_ = open_position_ = nullptr;
    merge_until_ = merging_allowed_ ? last_time : Time{};
    for (const auto& reader : readers_) {
        const std::optional<StepGrid>& grid = reader->grid();
        merge_until_ = std::min(merge_until_, grid ? grid->start_of(grid->step_at(latest_) + 1) : Time{});
    }
}

void Timeline::add_motion(Distance distance) {
    open_merges();
    if (open_motion_ == nullptr) {
        open_motion_ = &place(EntryType::travel, mouse_slot, key_of(mouse::motion));
        open_motion_->distance = {};
    }
    open_motion_->distance += distance;
}

void Timeline::move_mouse(Vec2 position) {
    open_merges();
    if (open_position_ == nullptr) open_position_ = &place(EntryType::position, mouse_slot, key_of(mouse::position));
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

const Step& Timeline::end_frame(Time now) {
    if (now < clock_.now || now > last_time) {
        ++counters_.clamped_times;
        now = std::clamp(now, clock_.now, last_time);
    }
    clock_ = {now, clock_.now};
    if (latest_ >= now) pull_back_to(now);
    latest_ = now;
    reading_ = nullptr;
    close_merges();
    observers_.tell(&Observer::on_frame, now);

    frames_.read_before(never);
    return frames_.finish({now, frame_number_++, 0, static_cast<float>(to_seconds(now - clock_.previous))});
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
