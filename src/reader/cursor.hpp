#pragma once

#include <array>
#include <bit>
#include <memory>
#include <vector>

#include "evaluate/evaluator.hpp"
#include "log/log.hpp"

namespace tiller::detail {

/// One reader's place in the log, and all that it has made of what came before.
class Cursor {
public:
    /// At the start of an empty log.
    Cursor(const Log& log, const std::shared_ptr<const Tables>& tables, std::size_t event_capacity);
    /// Where `other` is, with a step that starts at `start`.
    Cursor(const Cursor& other, Time start);
    Cursor(const Cursor&) = delete;
    Cursor& operator=(const Cursor&) = delete;
    ~Cursor() = default;

    /// Reads all that happened before `limit` into the step that is being built, which will end at `end`. Where that
    /// is not known yet, zero will do: means then count each change from the step's start.
    void read_before(Time limit, Time end);
    /// Reads the next command or entry, of which there must be one.
    void read_one(Time end);

    /// Reads all before `time`, with its timers, and starts the step again from there. With that it stands for `steps`
    /// more.
    void skip_to(Time time, std::int64_t steps);
    /// Leaves out of the step that will end at `end` what sticks and keys added to distances before `time`.
    void count_rates_from(Time time, Time end);
    /// Reads all before `limit`, and ends the step, which must not end before `clock()`. `rate_time` is as for
    /// `StepBuilder::finish`.
    TILLER_INLINE const Step& step_until(Time limit, const StepTiming& timing, Time rate_time = {}) {
        open([&](StepBuilder& builder) { builder.expect(timing); });
        read_log(limit);
        if (alarm_.at < timing.end) run_before(timing.end);
        for_all([&](Evaluator& player) { player.finish(timing.end, rate_time); });
        clock_ = timing.end;
        finished_ = true;
        return step();
    }

    /// While paused it keeps up with the devices and the commands, but nothing acts and no time passes.
    void pause();
    /// Reads all before `limit` while still paused, and goes on with a step that starts at `start`. Gives how
    /// many presses it ignored.
    std::uint64_t resume(Time limit, Time start);
    [[nodiscard]] bool paused() const { return paused_; }

    /// The time of the latest thing that it has read, or the end of its latest step.
    [[nodiscard]] Time clock() const { return clock_; }
    /// The time of the next command or entry, or `never`.
    [[nodiscard]] Time next_unread() const;
    [[nodiscard]] Time next_timer() const;
    [[nodiscard]] LogProgress progress() const { return {entry_, command_}; }
    [[nodiscard]] LogPlace place() const { return {clock_, entry_}; }

    [[nodiscard]] const Step& step() const { return players_.front()->builder().step(); }
    [[nodiscard]] Time step_start() const { return finished_ ? step().end_time() : step().start_time(); }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Evaluator& player(std::size_t index) const { return *players_[index]; }

    /// Before the devices' snapshot: asks for the history that it needs.
    void snapshot_presses(Snapshot& snapshot) const;
    /// After it.
    void snapshot_latches(Snapshot& snapshot) const;

private:
    void add_player(const std::shared_ptr<const Tables>& tables);
    /// Does what was put off while the game could be looking at the step.
    template <class Describe>
    TILLER_INLINE void open(Describe describe) {
        for_all([&](Evaluator& player) {
            if (finished_) player.builder().open();
            describe(player.builder());
        });
        finished_ = false;
        if (pausing_) pause_players();
    }
    void open_until(Time end);
    TILLER_INLINE void read_log(Time limit) {
        if (command_ != log_.commands.end()) return read_with_commands(limit);
        if (entry_ != log_.entries.end()) read_entries(log_.entries.end(), limit);
    }
    TILLER_RARE void pause_players();
    void run_until(unsigned players, Time time);
    void run_before(Time end);
    void catch_up(Time time);
    void reset_alarm();
    bool read_entries(std::uint64_t stop, Time limit);
    void read_with_commands(Time limit);
    void restart(Time time);
    [[nodiscard]] bool command_is_next() const {
        return command_ != log_.commands.end() && log_.commands[command_].place.before_entry <= entry_;
    }
    void advance_clock(Time time) {
        if (time > clock_ && !paused_) clock_ = time;
    }
    void apply(const LoggedCommand& logged);
    void apply(const Entry& entry);
    void apply_other(const Entry& entry);
    void put_at_rest(const Entry& entry);
    void attach(const Entry& entry);
    void resize(Vec2 window);

    template <class Visit>
    TILLER_INLINE void for_players(unsigned players, Visit visit) {
        for (; players != 0; players &= players - 1) visit(*players_[static_cast<unsigned>(std::countr_zero(players))]);
    }
    /// No timer of theirs must be due.
    template <class Visit>
    TILLER_INLINE void for_owners_of(const DeviceLevels& device, Visit visit) {
        for (unsigned left = device.attachment.players; left != 0; left &= left - 1) {
            Evaluator& player = *players_[static_cast<unsigned>(std::countr_zero(left))];
            player.set_now(clock_);
            visit(player);
        }
    }
    template <class Visit>
    TILLER_INLINE void for_all(Visit visit) const {
        const std::unique_ptr<Evaluator>* player = players_.data();
        do visit(**player);
        while (*++player != nullptr);
    }

    const Log& log_;
    std::size_t event_capacity_;
    World world_;
    Alarm alarm_;
    std::array<std::unique_ptr<Evaluator>, limits::players + 1> players_;  // At least one, and then null.
    std::vector<const Step*> steps_;
    std::uint64_t entry_ = 0;
    std::uint64_t command_ = 0;
    Time clock_{};
    bool finished_ = false;       // The game may be looking at the step.
    bool reads_gravity_ = false;  // Some player does, or did.
    bool paused_ = false;
    bool pausing_ = false;  // The players have yet to be told.
};

}  // namespace tiller::detail
