#pragma once

#include <algorithm>
#include <optional>

#include "log/snapshot.hpp"
#include "log/timeline.hpp"
#include "reader/cursor.hpp"
#include "reader/step_clock.hpp"

namespace tiller::detail {

/// What every reader of an `Input` shares.
struct ReaderSetting {
    const FrameClock& frames;
    const Observers& observers;
    Counters& counters;
    /// The latest long frame counts a stick's rate only from here on, so that the view does not lurch after a stall.
    Time stall_counts_from{};
};

/// After a stall, a stick's or a key's rate counts for this long at most.
inline constexpr Time longest_rate = std::chrono::milliseconds{250};

/// A fixed or manual reader: a cursor, and the rules for when it steps, skips and pauses.
class PacedReader {
public:
    /// Starts where the frame reader is. Without a rate the game chooses where steps end.
    PacedReader(const Cursor& frames, const ReaderSetting& setting, std::optional<int> rate, Time catch_up);

    [[nodiscard]] Cursor& cursor() { return cursor_; }
    [[nodiscard]] const std::optional<StepClock>& clock() const { return clock_; }
    [[nodiscard]] std::int64_t next_number() const { return game_.number(); }
    /// 0..1: how far the latest frame is into that step.
    [[nodiscard]] float fraction() const;
    /// When the latest step fell due.
    [[nodiscard]] Time last_due() const { return last_due_; }
    /// Whether it has given a step since the latest frame, which the game may still be looking at.
    [[nodiscard]] bool just_stepped() const { return last_stepped_ == frames_.now; }
    /// Whether it is paused, or will count as paused when it is next read.
    [[nodiscard]] bool ignores_input() const { return paused_by_game_ || timed_out(frames_.now); }

    /// The game is about to take steps. Deals with whatever stall or pause came before.
    void begin_read() {
        if (paused_by_game_) return;
        const Time now = frames_.now;
        // A full log can force this reader past the current frame, if an event had a stamp far in the future.
        if (cursor_.paused() || timed_out(frames_.previous) || cursor_.clock() > now) [[unlikely]]
            end_pause();
        last_read_ = now;
        if (!clock_ || due_ > now) return;
        clock_->forget_before(last_due_);
        if (clock_->shown_at(now) - game_.end() >= catch_up_) [[unlikely]]
            skip_steps();
    }
    /// Null if no whole step has gone by.
    [[nodiscard]] const Step* next_fixed() { return due_ > frames_.now || cursor_.paused() ? nullptr : &give_step(); }
    [[nodiscard]] const Step& advance_to(Time end);
    void skip_to(std::int64_t number);

    void pause();
    void resume();
    void set_patience(Time patience);
    void set_time_scale(const TimeScale& change);

    /// Reads one command or entry ahead of time, because the log needs its place. False if that costs nothing
    /// because the reader is paused.
    bool read_early();

    void snapshot(Snapshot& snapshot) const;

private:
    /// In a stall no frames go by either, so this is asked of the frame before.
    [[nodiscard]] bool timed_out(Time at) const { return at - std::max(last_read_, due_) > patience_; }
    void move_to(std::int64_t number);
    void set_number(std::int64_t number);
    TILLER_RARE void tell_gap(Time until, bool paused);
    TILLER_RARE void end_pause();
    TILLER_RARE void skip_steps();
    [[nodiscard]] const Step& give_step();

    const ReaderSetting& setting_;
    const FrameClock& frames_ = setting_.frames;
    std::optional<StepClock> clock_;
    std::int64_t most_steps_ = 0;  // In one frame at a scale of 1,
    Time catch_up_ = never;        // and how long they are.
    float seconds_ = 0;            // Of each.
    Time patience_;
    Time last_read_;
    Time last_stepped_ = never;
    std::int64_t manual_number_ = 0;
    // A manual reader has no use for these.
    GridWalk game_;             // The next step in game time,
    Time due_{};                // and when it ends for the player.
    bool has_skipped_ = false;  // Since the latest step,
    Time last_due_;             // which ended then.
    bool paused_by_game_ = false;
    bool unread_ = false;  // It is paused because it timed out.
    Cursor cursor_;
};

}  // namespace tiller::detail
