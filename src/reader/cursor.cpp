#include "reader/cursor.hpp"

#include <utility>

namespace tiller::detail {

Cursor::Cursor(const Log& log, const std::shared_ptr<const Tables>& tables, std::size_t event_capacity)
    : log_(log), event_capacity_(event_capacity) {
    for (int player = 0; player < tables->profile->players; ++player) add_player(tables);
}

Cursor::Cursor(const Cursor& other, Time start)
    : log_(other.log_),
      event_capacity_(other.event_capacity_),
      world_(other.world_),
      entry_(other.entry_),
      command_(other.command_),
      clock_(start) {
    for (const auto& player : other.players_) {
        add_player(player->evaluation().tables);
        players_.back()->start_like(*player, start);
    }
}

void Cursor::add_player(const std::shared_ptr<const Tables>& tables) {
    players_.push_back(std::make_unique<Evaluator>(tables, world_, event_capacity_));
    steps_.push_back(&players_.back()->builder().step());
    for (const auto& player : players_) player->builder().link(steps_);
}

/// Does what was put off while the game could be looking at the step.
inline void Cursor::open(Time end) {
    const bool finished = std::exchange(finished_, false);
    for (const auto& player : players_) {
        if (finished) player->builder().open();
        player->builder().expect_end(end);
    }
    if (!pausing_) [[likely]]
        return;
    pausing_ = false;
    for (const auto& player : players_) player->set_paused(true);
}

void Cursor::restart(Time time) {
    clock_ = time;
    for (const auto& player : players_) player->restart(time);
}

inline void Cursor::apply(const Entry& entry, Time time) {
    constexpr Level::State known = Level::State::known;
    clock_ = time;
    const Port port = entry.port;
    const ControlKey control = entry.control;
    DeviceLevels& device = world_.devices[port];
    const auto for_owners = [&](auto visit) { for_players(device.attachment.players, visit); };
    for_owners([=](Evaluator& player) { player.run_until(time); });
    const Vec2 value{entry.value.x, entry.value.y};

    switch (entry.type) {
        case EntryType::press:
            world_.last_pressed = {control, port};
            device[control] = {.value = {1, 0}, .state = known};
            return for_owners([=](Evaluator& player) { player.on_press(port, control); });
        case EntryType::release:
            device[control] = {};
            return for_owners([=](Evaluator& player) { player.on_release(port, control); });
        case EntryType::level:
            device[control] = {value, entry.raw.x, known};
            return for_owners([=](Evaluator& player) { player.on_level(port, control); });
        case EntryType::found:
        case EntryType::held_over:
            device[control] = {value, entry.raw.x, entry.type == EntryType::found ? known : Level::State::held_over};
            return for_owners([=](Evaluator& player) { player.on_found(port, control, Ending::released); });
        case EntryType::motion: return for_owners([&](Evaluator& player) { player.on_motion(entry); });
        case EntryType::travel: return for_owners([&](Evaluator& player) { player.on_travel(entry); });
        case EntryType::position:
            device.pointer = world_.pointer_at(value);
            world_.latest_pointer = port;
            return for_owners([=](Evaluator& player) { player.on_pointer_moved(port); });
        case EntryType::pointer_left:
            device.pointer.inside = false;
            return for_owners([](Evaluator& player) { player.on_window_changed(); });
        case EntryType::pointer_lock: world_.pointer_locked = value.x != 0; return;
        case EntryType::gyro: return for_owners([&](Evaluator& player) { player.on_gyro(entry); });
        case EntryType::gravity:
            device.up = entry.value;
            device[key_of(pad::accel)] = {.value = clamp_length(value), .state = known};
            device[key_of(pad::tilt)] = {.value = tilt_from_gravity(entry.value), .state = known};
            return for_owners([=](Evaluator& player) {
                for (const Control sensor : {pad::accel, pad::tilt}) player.on_level(port, key_of(sensor));
            });
        case EntryType::cancel:
        case EntryType::rest: return put_at_rest(entry);
        case EntryType::attach: return attach(entry);
        case EntryType::resize: return resize(value);
    }
}

/// Those before the entry numbered `stop`. False if it came to `limit` first.
bool Cursor::read_entries(std::uint64_t stop, Time limit) {
    for (; entry_ < stop; ++entry_) {
        const Entry& entry = log_.entries[entry_];
        if (entry.time >= limit) return false;
        apply(entry, time_for(entry.time));
    }
    return true;
}

inline void Cursor::read_log(Time limit) {
    for (; command_ != log_.commands.end(); ++command_) {
        const LoggedCommand& command = log_.commands[command_];
        if (!read_entries(command.place.before_entry, limit) || command.place.time >= limit) return;
        apply(command);
    }
    if (entry_ != log_.entries.end()) read_entries(log_.entries.end(), limit);
}

void Cursor::read_before(Time limit, Time end) {
    open(end);
    read_log(limit);
}

const Step& Cursor::step_until(Time limit, const StepTiming& timing) {
    open(timing.end);
    read_log(limit);
    const bool resumed = std::exchange(resumed_, false);
    for (const auto& player : players_) player->finish(timing, resumed);
    clock_ = timing.end;
    finished_ = true;
    return step();
}

void Cursor::read_one(Time end) {
    open(end);
    if (command_is_next()) return apply(log_.commands[command_++]);
    read_entries(entry_ + 1, never);
}

void Cursor::skip_to(Time time) {
    read_before(time, {});
    for (const auto& player : players_) player->catch_up(time);
    restart(time);
}

void Cursor::count_rates_from(Time time, Time end) {
    if (time <= clock_) return;
    read_before(time, end);
    clock_ = time;
    for (const auto& player : players_) {
        player->catch_up(time);
        player->builder().forget_rates(time);
    }
}

void Cursor::pause() {
    pausing_ = pausing_ || !paused_;
    paused_ = true;
}

std::uint64_t Cursor::resume(Time limit, Time start) {
    read_before(limit, {});
    restart(start);
    paused_ = false;
    resumed_ = true;
    std::uint64_t ignored = 0;
    for (const auto& player : players_) {
        ignored += player->take_ignored_presses();
        player->set_paused(false);
    }
    return ignored;
}

Time Cursor::next_unread() const {
    if (command_is_next()) return log_.commands[command_].place.time;
    return entry_ == log_.entries.end() ? never : log_.entries[entry_].time;
}

Time Cursor::next_timer() const {
    Time next = never;
    for (const auto& player : players_) next = std::min(next, player->next_timer());
    return next;
}

void Cursor::apply(const LoggedCommand& logged) {
    clock_ = time_for(logged.place.time);
    for_players(logged.players, [&](Evaluator& player) {
        player.run_until(clock_);
        player.apply(logged.command);
    });
}

void Cursor::put_at_rest(const Entry& entry) {
    DeviceLevels& device = world_.devices[entry.port];
    const unsigned players = device.attachment.players;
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

void Cursor::attach(const Entry& entry) {
    DeviceLevels& device = world_.devices[entry.port];
    const unsigned had = device.attachment.players;
    const unsigned has = entry.attachment.players;
    for_players(had & ~has, [&](Evaluator& player) { player.on_attach(entry.port, false); });
    device.attachment = entry.attachment;
    device.levels.resize(entry.attachment.controls);
    for_players(has, [&](Evaluator& player) {
        player.run_until(clock_);
        player.on_attach(entry.port, true);
    });
}

void Cursor::snapshot_presses(Snapshot& snapshot) const {
    for (const auto& player : players_) player->snapshot_presses(snapshot);
}

void Cursor::snapshot_latches(Snapshot& snapshot) const {
    for (int number = 1; number <= std::ssize(players_); ++number) {
        players_[Player{number}.index()]->snapshot_latches(snapshot, Player{number});
    }
}

void Cursor::resize(Vec2 window) {
    for (const auto& player : players_) player->run_until(clock_);
    world_.window = window;
    for (const Port port : {mouse_port, touch_port}) {
        Pointer& pointer = world_.devices[port].pointer;
        const Pointer was = pointer;
        if (was.known) pointer = world_.pointer_at(was.window);
        pointer.inside = pointer.inside && was.inside;
    }
    for (const auto& player : players_) player->on_window_changed();
}

}  // namespace tiller::detail
