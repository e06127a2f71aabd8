#pragma once

#include <vector>

#include "action/step_access.hpp"
#include "action/tables.hpp"

namespace tiller::detail {

/// What a reader says of the stretch of time that a step covers.
struct StepTiming {
    Time end{};
    std::int64_t number = 0;
    std::int64_t skipped = 0;
    float seconds = 0;
    bool resumed = false;
};

/// How a button action went up.
enum class Ending : std::uint8_t { released, cancelled };

/// Adds up what one player's actions do into a `Step`. It visits only the actions that did something.
class StepBuilder {
public:
    explicit StepBuilder(std::size_t event_capacity) : event_capacity_(event_capacity) {}

    /// Makes room for these actions. Their number never falls, and their types never change.
    void grow(const Tables& tables);

    [[nodiscard]] const Step& step() const { return step_; }
    void link(std::span<const Step* const> players) { StepAccess::link(step_, players); }

    /// Clears the finished step and starts the next where it ended.
    void open() {
        if (!data().events.empty() || touched_count_ != 0 || !progressing_.empty()) clear();
        data().start = data().end;
    }

    /// Moves the step's start to `time`. Its edges and distances so far stay, and what its levels added up to goes.
    void restart(Time time);

    void finish(const StepTiming& timing) {
        data().end = timing.end;
        data().number = timing.number;
        data().skipped = timing.skipped;
        data().seconds = timing.seconds;
        data().resumed = timing.resumed;
        if (data().events_dropped) list_final_states();
        if (touched_count_ != 0) finish_values();
    }

    TILLER_HOT void press(Index action, Time time, const Pointer& pointer) {
        ButtonData& button = data().buttons[action];
        ++button.presses;
        button.held = true;
        button.last_press_cancelled = false;
        button.pressed_at = time;
        button.pointer = pointer;
        list({time, {action}, ActionEventType::pressed, pointer.window});
    }

    TILLER_HOT void end_press(Index action, Time time, Ending ending, Vec2 pointer) {
        ButtonData& button = data().buttons[action];
        const bool cancelled = ending == Ending::cancelled;
        ++(cancelled ? button.cancels : button.releases);
        button.held = false;
        button.last_press_cancelled = cancelled;
        list({time, {action}, cancelled ? ActionEventType::cancelled : ActionEventType::released, pointer});
    }

    [[nodiscard]] bool held(Index action) const { return StepAccess::data(step_).buttons[action].held; }
    void raise_progress(Index action, float progress);

    /// An axis or a vector jumps to `level`; for an amount or a motion it is the speed.
    void set_level(Index action, Time time, Vec2 level) {
        if (level != tracks_[action].level) change_level(action, time, level);
    }

    /// The same, for a level that is known to be new.
    TILLER_HOT void change_level(Index action, Time time, Vec2 level) {
        Track& track = move_level(action, time, level);
        if (!track.is_distance && list({time, {action}, ActionEventType::changed, level})) track.listed = level;
    }

    /// It went to `level` in a straight line between two times, which adds up as a jump half way does.
    void glide_to(Index action, Time from, Time to, Vec2 level) { move_level(action, from + ((to - from) / 2), level); }

    void add_travel(Index action, Vec2 travel) {
        Track& track = touch(action);
        track.travel = track.travel + travel;
    }

    void set_pointer(Index action, const Pointer& pointer);

private:
    /// The running account of an action that is not a button.
    struct Track {
        Vec2 level{};
        Vec2 excess{};  ///< Level times nanoseconds so far, beyond what the present level would have given.
        Vec2 travel{};
        Vec2 listed{};  ///< The value that the events so far leave it at.
        int unlisted_presses = 0;  ///< For a button: used only while mending a list that was cut short.
        ActionType type = ActionType::button;
        bool is_distance = false;
        bool touched = false;
    };

    [[nodiscard]] StepData& data() { return StepAccess::data(step_); }

    TILLER_HOT Track& touch(Index action) {
        Track& track = tracks_[action];
        if (!track.touched) {
            track.touched = true;
            touched_[touched_count_++] = action;
        }
        return track;
    }

    TILLER_HOT Track& move_level(Index action, Time time, Vec2 level) {
        Track& track = touch(action);
        track.excess = track.excess + ((track.level - level) * static_cast<float>((time - data().start).count()));
        track.level = level;
        return track;
    }

    /// False if the list is full.
    TILLER_HOT bool list(const ActionEvent& event) {
        if (--room_ < 0) [[unlikely]] {
            data().events_dropped = true;
            return false;
        }
        data().events.push_back(event);
        return true;
    }

    void clear();
    void finish_values();
    void list_final_states();

    Step step_;
    std::vector<Track> tracks_;
    std::vector<Index> touched_;  // With room for every action, of which this many are in use:
    std::size_t touched_count_ = 0;
    std::vector<Index> progressing_;
    std::size_t event_capacity_;
    std::ptrdiff_t room_ = static_cast<std::ptrdiff_t>(event_capacity_);
};

}  // namespace tiller::detail
