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
    void open();
    /// Moves the step's start to `time`. Its edges and distances so far stay, and what its levels added up to goes.
    void restart(Time time);
    void finish(const StepTiming& timing);

    void press(Index action, Time time, Pointer pointer) {
        ButtonData& button = touch_button(action);
        ++button.presses;
        button.held = true;
        button.last_press_cancelled = false;
        button.pressed_at = time;
        button.pointer = pointer;
        list({time, {action}, ActionEventType::pressed, pointer.window}, {1, 0});
    }

    void end_press(Index action, Time time, Ending ending, Vec2 pointer) {
        ButtonData& button = touch_button(action);
        const bool cancelled = ending == Ending::cancelled;
        ++(cancelled ? button.cancels : button.releases);
        button.held = false;
        button.last_press_cancelled = cancelled;
        list({time, {action}, cancelled ? ActionEventType::cancelled : ActionEventType::released, pointer}, {});
    }

    [[nodiscard]] bool held(Index action) const { return StepAccess::data(step_).buttons[action].held; }
    void raise_progress(Index action, float progress);

    /// An axis or a vector jumps to `level`; for an amount or a motion it is the speed.
    void set_level(Index action, Time time, Vec2 level) {
        Track& track = tracks_[action];
        if (level == track.level) return;
        touch_value(action);
        settle(track, time, track.level);
        track.level = level;
        if (!is_distance(track.type)) list({time, {action}, ActionEventType::changed, level}, level);
    }

    /// The same, but it got there in a straight line from where it was last set.
    void glide_to(Index action, Time time, Vec2 level);
    void add_travel(Index action, double x, double y);
    void set_pointer(Index action, Pointer pointer);

private:
    struct Sum {
        double x = 0;
        double y = 0;
    };

    /// One action's running account.
    struct Track {
        Vec2 level{};
        Vec2 listed{};  ///< The state that the events so far leave it in.
        Time since{};
        Sum area{};  ///< Level times nanoseconds, up to `since`.
        Sum travel{};
        ActionType type = ActionType::button;
        bool touched = false;
    };

    [[nodiscard]] StepData& data() { return StepAccess::data(step_); }

    ButtonData& touch_button(Index action) {
        if (!tracks_[action].touched) {
            tracks_[action].touched = true;
            touched_buttons_.push_back(action);
        }
        return data().buttons[action];
    }

    Track& touch_value(Index action) {
        Track& track = tracks_[action];
        if (!track.touched) {
            track.touched = true;
            track.since = data().start;
            touched_values_.push_back(action);
        }
        return track;
    }

    static void settle(Track& track, Time time, Vec2 mean_level) {
        const auto nanoseconds = static_cast<double>((time - track.since).count());
        track.area.x += static_cast<double>(mean_level.x) * nanoseconds;
        track.area.y += static_cast<double>(mean_level.y) * nanoseconds;
        track.since = time;
    }

    void list(const ActionEvent& event, Vec2 state) {
        if (room_ == 0) {
            data().events_dropped = true;
            return;
        }
        --room_;
        data().events.push_back(event);
        tracks_[event.action.index].listed = state;
    }

    void finish_value(Index action);

    Step step_;
    std::vector<Track> tracks_;
    std::vector<Index> touched_buttons_;
    std::vector<Index> touched_values_;
    std::size_t event_capacity_;
    std::size_t room_ = event_capacity_;
};

}  // namespace tiller::detail
