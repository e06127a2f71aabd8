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
        add_player(player->scope().tables);
        players_.back()->start_like(*player, start);
    }
}

void Cursor::add_player(const std::shared_ptr<const Tables>& tables) {
    players_.push_back(std::make_unique<Evaluator>(tables, world_, event_capacity_));
    first_player_ = players_.front().get();
    everyone_ = (everyone_ << 1U) | 1U;
    steps_.push_back(&players_.back()->builder().step());
    for (const auto& player : players_) player->builder().link(steps_);
}

void Cursor::make_room_for(const Tables& tables) {
    for (const auto& player : players_) player->builder().grow(tables);
}

/// Does what was put off while the game could be looking at the step.
void Cursor::open(Time end) {
    const bool finished = std::exchange(finished_, false);
    for_players(everyone_, [=](Evaluator& player) {
        if (finished) player.builder().open();
        player.builder().expect_end(end);
    });
    if (!pausing_) [[likely]]
        return;
    pausing_ = false;
    for (const auto& player : players_) player->set_paused(true);
}

void Cursor::restart(Time time) {
    clock_ = time;
    for (const auto& player : players_) player->restart(time);
}

void Cursor::set_level(Port port, ControlKey control, Vec2 level) {
    DeviceLevels& device = world_.devices[port];
    const Vec2 was = std::exchange(device[control], level);
    // Comparing bits may take -0 for a move, which does no harm.
    const auto differ = [](float a, float b) {
        return std::bit_cast<std::uint32_t>(a) != std::bit_cast<std::uint32_t>(b);
    };
    const auto moved = static_cast<Axes>((differ(level.x, was.x) ? x_axis : 0) | (differ(level.y, was.y) ? y_axis : 0));

    for_players(device.attachment.players, [=](Evaluator& player) { player.on_level(port, control, level, moved); });
}

void Cursor::apply(const Entry& entry, Time time) {
    clock_ = time;
    if (entry.type > EntryType::motion) return apply_other(entry);
    const Port port = entry.port;
    const ControlKey control = entry.control;
    DeviceLevels& device = world_.devices[port];
    const unsigned players = device.attachment.players;
    if (entry.type == EntryType::motion) {
        mouse_travel_ += entry.distance;
        // It is merged differently from one frame rate to the next, so it must not add points to a ramp.
        return for_players(players, [&](Evaluator& player) {
            player.run_timers(time);
            player.on_motion(entry);
        });
    }
    if (entry.type == EntryType::level) {
        for_players(players, [=](Evaluator& player) { player.run_until(time); });
        return set_level(port, control, {entry.value.x, entry.value.y});
    }
    if (entry.type == EntryType::press) {
        world_.last_pressed = {control, port};
        device[control].x = 1;
        return for_players(players, [=](Evaluator& player) { player.on_press(time, port, control); });
    }
    device[control].x = 0;
    for_players(players, [=](Evaluator& player) { player.on_release(time, port, control); });
}

void Cursor::read_entries(Time limit) {
    while (true) {
        const bool commands_wait = command_ != log_.commands.end();
        const std::uint64_t stop = commands_wait ? log_.commands[command_].before_entry : log_.entries.end();
        while (entry_ < stop) {
            const std::span<const Entry> run = log_.entries.run(entry_, stop);
            for (const Entry& entry : run) {
                if (entry.time >= limit) {
                    entry_ += static_cast<std::uint64_t>(&entry - run.data());
                    return;
                }
                apply(entry, std::max(clock_, entry.time));
            }
            entry_ += run.size();
        }
        if (!commands_wait || log_.commands[command_].time >= limit) return;
        obey(log_.commands[command_++]);
    }
}

void Cursor::read_before(Time limit, Time end) {
    open(end);
    if (!paused_) return read_entries(limit);
    while (next_unread() < limit) read_one(end);
}

const Step& Cursor::step_until(Time limit, const StepTiming& timing) {
    open(timing.end);
    if (entry_ != log_.entries.end() || command_ != log_.commands.end()) read_entries(limit);
    const bool resumed = std::exchange(resumed_, false);
    for_players(everyone_, [&](Evaluator& player) { player.finish(timing, resumed); });
    clock_ = timing.end;
    finished_ = true;
    return step();
}

void Cursor::read_one(Time end) {
    open(end);
    if (command_is_next()) {
        obey(log_.commands[command_++]);
    } else {
        const Entry& entry = log_.entries[entry_++];
        apply(entry, time_for(entry.time));
    }
}

void Cursor::skip_to(Time time) {
    read_before(time, {});
    for (const auto& player : players_) player->catch_up(time);
    restart(time);
}

void Cursor::pause() {
    pausing_ = pausing_ || !paused_;
    paused_ = true;
}

void Cursor::resume(Time limit, Time start) {
    read_before(limit, {});
    restart(start);
    paused_ = false;
    resumed_ = true;
    for (const auto& player : players_) player->set_paused(false);
}

Time Cursor::next_unread() const {
    if (command_is_next()) return log_.commands[command_].time;
    return entry_ == log_.entries.end() ? never : log_.entries[entry_].time;
}

Time Cursor::next_timer() const {
    Time next = never;
    for (const auto& player : players_) next = std::min(next, player->next_timer());
    return next;
}

void Cursor::obey(const Command& command) {
    clock_ = time_for(command.time);
    for_players(command.players, [&](Evaluator& player) {
        player.run_until(clock_);
        player.obey(command.order);
    });
}

void Cursor::apply_other(const Entry& entry) {
    DeviceLevels& device = world_.devices[entry.port];
    const unsigned players = device.attachment.players;
    if (entry.type == EntryType::position) {  // Merged as motion is.
        for_players(players, [this](Evaluator& player) { player.run_timers(clock_); });
    } else {
        for_players(players, [this](Evaluator& player) { player.run_until(clock_); });
    }

    switch (entry.type) {
        case EntryType::press:
        case EntryType::release:
        case EntryType::level:
        case EntryType::motion: break;
        case EntryType::travel: for_players(players, [&](Evaluator& player) { player.on_travel(entry); }); break;
        case EntryType::found:
            device[entry.control] = {entry.value.x, entry.value.y};
            for_players(players, [&](Evaluator& player) { player.on_found(entry.control); });
            break;
        case EntryType::position:
            world_.move_pointer(entry.port, {entry.value.x, entry.value.y});
            world_.latest_pointer = entry.port;
            for_players(players, [&](Evaluator& player) { player.on_position(entry.port, entry.control); });
            break;
        case EntryType::gyro: for_players(players, [&](Evaluator& player) { player.on_gyro(entry); }); break;
        case EntryType::gravity:
            device.up = entry.value;
            set_level(entry.port, key_of(pad::accel), clamp_length({entry.value.x, entry.value.y}));
            set_level(entry.port, key_of(pad::tilt), tilt_from_gravity(entry.value));
            break;
        case EntryType::cancel:
        case EntryType::rest: put_at_rest(entry); break;
        case EntryType::attach: attach(entry); break;
        case EntryType::resize: resize({entry.value.x, entry.value.y}); break;
    }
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
    std::ranges::fill(device.levels, Vec2{});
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

void Cursor::resize(Vec2 window) {
    world_.window = window;
    for (const Port port : {mouse_port, touch_port}) world_.move_pointer(port, world_.pointer(port).window);
    const Port port = world_.latest_pointer;
    const ControlKey control = key_of(port == mouse_port ? mouse::position : touch::position);
    for_players(world_.devices[port].attachment.players, [=](Evaluator& player) { player.on_position(port, control); });
}

}  // namespace tiller::detail
