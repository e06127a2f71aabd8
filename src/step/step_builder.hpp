#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "base/append.hpp"
#include "compile/tables.hpp"
#include "step/step_access.hpp"

namespace tiller::detail {

/// What a reader says of the stretch of time that a step covers.
struct StepTiming {
    Time end{};
    std::int64_t number = 0;
    std::int64_t skipped = 0;
    float seconds = 0;
};

/// How a button action went up.
enum class Ending : std::uint8_t { released, cancelled };

/// Stands in for the evaluator until that sets `known` and `inside` itself.
inline Pointer with_flags(Pointer pointer) {
    if (pointer.known) return pointer;
    pointer.known = pointer.window != Vec2{};
    pointer.inside = pointer.window.x != 0 && pointer.window.y != 0 && pointer.unit.x != 1 && pointer.unit.y != 1;
    return pointer;
}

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
        if (!data().events.empty() || !touched_.empty()) clear();
        data().start = data().end;
    }

    /// When the step will end, which says how much a change weighs in its mean.
    void expect_end(Time end) { data().end = end; }

    /// Moves the step's start to `time`. Its edges and distances so far stay, and what its levels added up to goes.
    void restart(Time time);

    void finish(const StepTiming& timing, bool resumed) {
        data().number = timing.number;
        data().skipped = timing.skipped;
        data().seconds = timing.seconds;
        data().resumed = resumed;
        if (data().events.size() > event_capacity_) cut_list_short();
        if (!touched_.empty()) finish_touched();
    }

    void press(Index action, Time time, const Pointer& pointer) {
        ButtonData& button = data().buttons[action];
        ++button.presses;
        button.held = true;
        button.last_press_cancelled = false;
        button.pressed_at = time;
        button.pointer = with_flags(pointer);
        list({time, {action}, ActionEventType::pressed, pointer.window});
    }

    void end_press(Index action, Time time, Ending ending, Vec2 pointer) {
        ButtonData& button = data().buttons[action];
        const bool cancelled = ending == Ending::cancelled;
        ++(cancelled ? button.cancels : button.releases);
        button.held = false;
        button.last_press_cancelled = cancelled;
        list({time, {action}, cancelled ? ActionEventType::cancelled : ActionEventType::released, pointer});
    }

    [[nodiscard]] bool held(Index action) const { return StepAccess::data(step_).buttons[action].held; }
    void raise_progress(Index action, float progress);

    /// A time, and the share of the step that comes after it.
    struct Moment {
        Time time{};
        float share = 0;
    };
    [[nodiscard]] Moment moment(Time time) const {
        const StepData& step = StepAccess::data(step_);
        if (step.end <= step.start) return {time, 1};
        return {time,
                static_cast<float>((step.end - time).count()) / static_cast<float>((step.end - step.start).count())};
    }

    /// An axis or a vector jumps to `level`; for an amount or a motion it is the speed.
    void set_level(Index action, Time time, Vec2 level);
    /// It went there in a straight line between two times.
    void glide_to(Index action, Time from, Time to, Vec2 level);

    /// `set_level` for an axis whose level is known to be new.
    void set_axis(Index action, Moment moment, float level) {
        ValueData& axis = data().values[action];
        const float mean = axis.mean.x + ((level - axis.value.x) * moment.share);
        const float at_most_one = mean < 1 ? mean : 1;
        axis.mean.x = at_most_one > -1 ? at_most_one : -1;
        axis.value.x = level;
        list({moment.time, {action}, ActionEventType::changed, {level, 0}});
    }

    void set_speed(Index action, Time time, Vec2 speed) {
        Track& track = touch(action);
        track.excess = track.excess + ((track.speed - speed) * static_cast<float>((time - data().start).count()));
        track.speed = speed;
    }

    void add_travel(Index action, Vec2 travel) {
        Track& track = touch(action);
        track.travel = track.travel + travel;
    }

    void set_pointer(Index action, const Pointer& pointer);

private:
    /// What an action that is `touched` needs at the step's end or the next one's start.
    struct Track {
        Vec2 speed{};
        Vec2 excess{};  ///< Speed times nanoseconds so far, beyond what the present speed would have given.
        Vec2 travel{};
        Pointer pointer{};         ///< Of a position.
        int unlisted_presses = 0;  ///< Used only while mending a list that was cut short.
        ActionType type = ActionType::button;
        bool touched = false;
    };

    [[nodiscard]] StepData& data() { return StepAccess::data(step_); }

    Track& touch(Index action) {
        Track& track = tracks_[action];
        if (!std::exchange(track.touched, true)) append_if_room(touched_, action);
        return track;
    }

    void list(const ActionEvent& event) { append_if_room(data().events, event); }

    bool move_level(Index action, Time time, Vec2 level);

    void clear();
    void finish_touched();
    void cut_list_short();

    Step step_;
    std::vector<Track> tracks_;
    std::vector<Index> touched_;

    std::size_t event_capacity_;
};

}  // namespace tiller::detail
