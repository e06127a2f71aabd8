#include "reader/cursor.hpp"

#include <algorithm>

namespace tiller::detail {

TILLER_RARE Cursor::Cursor(const Log& log, const std::shared_ptr<const Tables>& tables, std::size_t event_capacity)
    : log_(log), event_capacity_(event_capacity) {
    for (int player = 0; player < tables->profile->players; ++player) add_player(tables);
}

TILLER_RARE Cursor::Cursor(const Cursor& other, Time start)
    : log_(other.log_),
      event_capacity_(other.event_capacity_),
      world_(other.world_),
      entry_(other.entry_),
      command_(other.command_),
      clock_(start) {
    other.for_all([&](const Evaluator& player) {
        add_player(player.evaluation().tables);
        players_[steps_.size() - 1]->start_like(player, start);
    });
}

TILLER_RARE void Cursor::add_player(const std::shared_ptr<const Tables>& tables) {
    const auto& added = players_[steps_.size()] = std::make_unique<Evaluator>(tables, world_, alarm_, event_capacity_);
    reads_gravity_ = reads_gravity_ || tables->reads_gravity;
    steps_.push_back(&added->builder().step());
    for_all([this](Evaluator& player) { player.builder().link(steps_); });
}

void Cursor::pause_players() {
    pausing_ = false;
    for_all([](Evaluator& player) { player.set_paused(true); });
}

void Cursor::restart(Time time) {
    clock_ = time;
    for_all([time](Evaluator& player) { player.restart(time); });
}

void Cursor::reset_alarm() {
    alarm_ = {};
    for_all([](const Evaluator& player) { player.set_alarm(); });
}

TILLER_NO_INLINE void Cursor::run_until(unsigned players, Time time) {
    for_players(players, [time](Evaluator& player) { player.run_until(time); });
    reset_alarm();
}

void Cursor::run_before(Time end) {
    for_all([end](Evaluator& player) { player.run_before(end); });
    reset_alarm();
}

void Cursor::catch_up(Time time) {
    run_before(time);
    for_all([](Evaluator& player) { player.glide(); });
}

TILLER_INLINE void Cursor::apply(const Entry& entry) {
    DeviceLevels& device = world_.devices[entry.port];
    if (clock_ >= alarm_.at) [[unlikely]]
        run_until(device.attachment.players, clock_);
    const auto for_owners = [&](auto visit) { for_owners_of(device, visit); };
    if (entry.type == EntryType::level) {
        device[entry.control] = {entry.level.calibrated, entry.level.raw.x, Level::State::known};
        for_owners([&](Evaluator& player) { player.on_level(entry.port, entry.control); });
    } else if (entry.type == EntryType::gravity) {
        device.up = entry.up;
        if (reads_gravity_) for_owners([&](Evaluator& player) { player.on_gravity(entry.port); });
    } else if (entry.type == EntryType::gyro) {
        for_owners([&](Evaluator& player) { player.on_gyro(entry.gyro); });
    } else if (entry.type == EntryType::motion) {
        for_owners([&](Evaluator& player) { player.on_motion(entry); });
    } else {
        apply_other(entry);
    }
}

/// The kinds of entry that do not come many times in every frame.
TILLER_NO_INLINE void Cursor::apply_other(const Entry& entry) {
    const Port port = entry.port;
    DeviceLevels& device = world_.devices[port];
    const auto for_owners = [&](auto visit) { for_owners_of(device, visit); };
    switch (entry.type) {
        case EntryType::press:
            world_.last_pressed = {entry.control, port};
            device[entry.control] = {.value = {1, 0}, .state = Level::State::known};
            return for_owners([&](Evaluator& player) { player.on_press(port, entry.control); });
        case EntryType::release:
            device[entry.control] = {};
            return for_owners([&](Evaluator& player) { player.on_release(port, entry.control); });
        case EntryType::found:
        case EntryType::held_over:
            device[entry.control] = {entry.level.calibrated, entry.level.raw.x,
                                     entry.type == EntryType::found ? Level::State::known : Level::State::held_over};
            return for_owners([&](Evaluator& player) { player.on_found(port, entry.control, Ending::released); });
        case EntryType::travel: return for_owners([&](Evaluator& player) { player.on_travel(entry); });
        case EntryType::position:
            world_.pointers[port] = world_.pointer_at(entry.value);
            world_.latest_pointer = port;
            return for_owners([=](Evaluator& player) { player.on_pointer_moved(port); });
        case EntryType::pointer_left:
            world_.pointers[port].inside = false;
            return for_owners([](Evaluator& player) { player.on_window_changed(); });
        case EntryType::pointer_lock: world_.pointer_locked = entry.value.x != 0; return;
        case EntryType::cancel:
        case EntryType::rest: return put_at_rest(entry);
        case EntryType::attach: return attach(entry);
        case EntryType::resize: return resize(entry.value);
        default: return;
    }
}

/// Those before the entry numbered `stop`. False if it came to `limit` first.
bool Cursor::read_entries(std::uint64_t stop, Time limit) {
    while (entry_ < stop) {
        const std::span<const Entry> entries = log_.entries.stretch(entry_, stop);
        for (const Entry& entry : entries) {
            if (entry.time >= limit) {
                entry_ += static_cast<std::uint64_t>(&entry - entries.data());
                return false;
            }
            advance_clock(entry.time);
            apply(entry);
        }
        entry_ += entries.size();
    }
    return true;
}

void Cursor::read_with_commands(Time limit) {
    for (; command_ != log_.commands.end(); ++command_) {
        const LoggedCommand& command = log_.commands[command_];
        if (!read_entries(command.place.before_entry, limit) || command.place.time >= limit) return;
        apply(command);
    }
    read_entries(log_.entries.end(), limit);
}

void Cursor::open_until(Time end) {
    open([end](StepBuilder& builder) { builder.expect_end(end); });
}

void Cursor::read_before(Time limit, Time end) {
    open_until(end);
    read_log(limit);
}

void Cursor::read_one(Time end) {
    open_until(end);
    if (command_is_next()) return apply(log_.commands[command_++]);
    read_entries(entry_ + 1, never);
}

void Cursor::skip_to(Time time, std::int64_t steps) {
    read_before(time, {});
    catch_up(time);
    restart(time);
    for_all([steps](Evaluator& player) { player.builder().note_skipped(steps); });
}

void Cursor::count_rates_from(Time time, Time end) {
    if (time <= clock_) return;
    read_before(time, end);
    clock_ = time;
    catch_up(time);
    for_all([time](Evaluator& player) { player.builder().forget_rates(time); });
}

void Cursor::pause() {
    pausing_ = pausing_ || !paused_;
    paused_ = true;
}

TILLER_RARE std::uint64_t Cursor::resume(Time limit, Time start) {
    read_before(limit, {});
    restart(start);
    paused_ = false;
    std::uint64_t ignored = 0;
    for_all([&ignored](Evaluator& player) {
        ignored += player.take_ignored_presses();
        player.builder().note_resumed();
        player.set_paused(false);
    });
    return ignored;
}

Time Cursor::next_unread() const {
    if (command_is_next()) return log_.commands[command_].place.time;
    return entry_ == log_.entries.end() ? never : log_.entries[entry_].time;
}

Time Cursor::next_timer() const {
    Time next = never;
    for_all([&](Evaluator& player) { next = std::min(next, player.next_timer()); });
    return next;
}

void Cursor::apply(const LoggedCommand& logged) {
    advance_clock(logged.place.time);
    for_players(logged.players, [&](Evaluator& player) {
        player.run_until(clock_);
        player.apply(logged.command);
        reads_gravity_ = reads_gravity_ || player.evaluation().tables->reads_gravity;
    });
}

TILLER_RARE void Cursor::put_at_rest(const Entry& entry) {
    DeviceLevels& device = world_.devices[entry.port];
    const unsigned players = device.attachment.players;
    run_until(players, clock_);
    if (entry.type == EntryType::cancel) {
        device[entry.control] = {};
        for_players(players, [&](Evaluator& player) { player.on_cancel(entry.port, entry.control); });
        return;
    }
    // To its players, that is the same as losing the device and getting it back untouched.
    for_players(players, [&](Evaluator& player) { player.on_attach(entry.port, false); });
    std::ranges::fill(device.levels, Level{});
    device.up = {};
    if (world_.last_pressed.second == entry.port) world_.last_pressed = {0, port_count};
    for_players(players, [&](Evaluator& player) { player.on_attach(entry.port, true); });
}

TILLER_RARE void Cursor::attach(const Entry& entry) {
    DeviceLevels& device = world_.devices[entry.port];
    const unsigned had = device.attachment.players;
    const unsigned has = entry.attachment.players;
    run_until(had, clock_);
    for_players(had & ~has, [&](Evaluator& player) { player.on_attach(entry.port, false); });
    device.attachment = entry.attachment;
    device.port = entry.port;
    device.levels.resize(entry.attachment.controls);
    for_players(has, [&](Evaluator& player) {
        player.run_until(clock_);
        player.on_attach(entry.port, true);
    });
}

void Cursor::snapshot_presses(Snapshot& snapshot) const {
    for_all([&](Evaluator& player) { player.snapshot_presses(snapshot); });
}

void Cursor::snapshot_latches(Snapshot& snapshot) const {
    for (int number = 1; number <= std::ssize(steps_); ++number) {
        players_[Player{number}.index()]->snapshot_latches(snapshot, Player{number});
    }
}

TILLER_RARE void Cursor::resize(Vec2 window) {
    for_all([&](Evaluator& player) { player.run_until(clock_); });
    world_.window = window;
    for (const Port port : {mouse_port, touch_port}) {
        Pointer& pointer = world_.pointers[port];
        const Pointer was = pointer;
        if (was.known) pointer = world_.pointer_at(was.window);
        pointer.inside = pointer.inside && was.inside;
    }
    for_all([&](Evaluator& player) { player.on_window_changed(); });
}

}  // namespace tiller::detail
