#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/same_bits.hpp"
#include "step/step_access.hpp"
#include "tiller/detail/action_types.hpp"
#include "tiller/detail/inlining.hpp"

namespace tiller::detail {

/// What a reader says of the stretch of time that a step covers.
struct StepTiming {
    Time end{};
    std::int64_t number = 0;
    float seconds = 0;
};

/// How a button action went up.
enum class Ending : std::uint8_t { released, cancelled };

/// The one writer of steps: it adds up what one player's actions do, and visits only those that did something. Live,
/// scripted, unpacked and replayed steps all come from it, so a game cannot tell them apart. Open a step, say what
/// happens in it, and finish it.
class StepBuilder {
public:
    using Index = std::uint32_t;

    /// For a reader. It never allocates for an event: beyond `event_capacity`, the list is cut short.
    explicit StepBuilder(std::size_t event_capacity) : event_capacity_(event_capacity), room_(event_capacity) {}
    /// It lists every event, and allocates if a step has more than `usual_events`.
    StepBuilder(const ActionList& actions, std::size_t usual_events) : room_(usual_events) { grow(actions); }

    /// Makes room for these actions, while the game is not reading the step. Their number never falls, and their
    /// types never change.
    void grow(const ActionList& actions);
    void reserve_events(std::size_t count);

    [[nodiscard]] const Step& step() const { return step_; }
    [[nodiscard]] const StepData& data() const { return step_.data_; }
    [[nodiscard]] Index action_count() const { return static_cast<Index>(tracks_.size()); }
    [[nodiscard]] ActionType type(Index action) const { return tracks_[action].type; }
    void link(std::span<const Step* const> players) { step_.players_ = players; }

    /// Starts the next step where the finished one ended. Holds and levels go on; edges and distances do not.
    void open() {
        if (written_) clear();
        step_.data_.span.start = data().span.end;
    }
    /// The same for a step whose times are known from its start. `finish()` ends it.
    void open(const StepSpan& span);

    /// When the step will end, which says how much a change weighs in its mean.
    void expect_end(Time end) { step_.data_.span.end = end; }
    /// The same, with all else that it will say of its time.
    void expect(const StepTiming& timing) {
        StepSpan& span = step_.data_.span;
        span.number = timing.number;
        span.end = timing.end;
        span.seconds = timing.seconds;
    }
    /// Steps before this one were left out.
    void note_skipped(std::int64_t count) { rewrite().skipped += count; }
    /// A pause has ended. The steps that it left out were not skipped.
    void note_resumed() {
        rewrite().resumed = true;
        rewrite().skipped = 0;
    }

    /// Moves the step's start to `time`. Its edges and distances so far stay, and what its levels added up to goes.
    void restart(Time time);
    /// Leaves out what sticks and keys have added to distances before `time`.
    void forget_rates(Time time);

    /// `rate_time` is how long a stick's or a key's rate counts, if not for as long as the step lasts.
    void finish(Time rate_time = {}) {
        if (written_) finish_touched(rate_time);
    }

    /// A press, a release or a cancel. The caller sees to it that they alternate.
    TILLER_INLINE void add_edge(Index action, Time time, ActionEventType type, const Pointer& pointer) {
        touch(action);
        ButtonData& button = step_.data_.buttons[action];
        button.held = type == ActionEventType::pressed;
        button.last_press_cancelled = type == ActionEventType::cancelled;
        if (button.held) {
            ++button.presses;
            button.pressed_at = time;
            button.pointer = pointer;
        } else {
            ++(button.last_press_cancelled ? button.cancels : button.releases);
        }
        list(time, action, type, pointer.window);
    }

    [[nodiscard]] bool held(Index action) const { return data().buttons[action].held; }
    void raise_progress(Index action, float progress);

    /// An axis or a vector jumps to `level`, which is never -0.
    TILLER_INLINE void set_level(Index action, Time time, Vec2 level) {
        if (move_level(action, time, level)) list(time, action, ActionEventType::changed, level);
    }
    /// The same for the speed of an amount or a motion.
    TILLER_INLINE void set_speed(Index action, Time time, Vec2 speed) {
        if (same_bits(speed, tracks_[action].speed)) return;
        Track& track = touch(action);
        track.excess = track.excess + ((track.speed - speed) * static_cast<float>((time - data().span.start).count()));
        track.speed = speed;
    }
    /// Either of those went there in a straight line between two times.
    void glide_to(Index action, Time from, Time to, Vec2 level);

    void add_travel(Index action, Vec2 travel) {
        Track& track = touch(action);
        track.travel = track.travel + travel;
    }

    void set_pointer(Index action, const Pointer& pointer);

    /// Gives an axis, a vector or a position its value and mean for the whole step, as from its start.
    void set_result(Index action, const ValueData& result);

    /// For a step that is copied from another or decoded. The caller keeps its counts and its list in agreement.
    [[nodiscard]] StepData& rewrite() {
        written_ = rewritten_ = true;
        return step_.data_;
    }

private:
    /// What an action that did something, and so is `touched`, needs at the step's end or the next one's start.
    struct Track {
        Vec2 speed{};
        Vec2 excess{};  ///< Speed times nanoseconds so far, beyond what the present speed would have given.
        Vec2 travel{};
        Pointer pointer{};         ///< Of a position.
        int unlisted_presses = 0;  ///< Used only while mending a list that was cut short.
        ActionType type = ActionType::button;
        bool touched = false;
        bool has_progress = false;
        bool unlisted = false;  ///< The list may not end with its level.
    };

    TILLER_INLINE Track& touch(Index action) {
        Track& track = tracks_[action];
        if (!track.touched) {
            written_ = track.touched = true;
            touched_[touched_count_++] = action;
        }
        return track;
    }
    [[nodiscard]] std::span<const Index> touched() const { return {touched_.data(), touched_count_}; }

    TILLER_INLINE void list(Time time, Index action, ActionEventType type, Vec2 value) {
        std::vector<ActionEvent>& events = step_.data_.events;
        if (events.size() == events.capacity()) [[unlikely]]
            return list_beyond_room(time, action, type, value);
        events.push_back({time, {action}, type, value});
    }
    TILLER_RARE void list_beyond_room(Time time, Index action, ActionEventType type, Vec2 value);

    /// True if it changed.
    TILLER_INLINE bool move_level(Index action, Time time, Vec2 level) {
        ValueData& result = step_.data_.values[action];
        if (same_bits(level, result.value)) return false;
        touch(action);
        const StepSpan& span = data().span;
        const float share_left = span.end <= span.start ? 1
                                                        : static_cast<float>((span.end - time).count()) /
                                                              static_cast<float>((span.end - span.start).count());
        result.mean = result.mean + ((level - result.value) * share_left);
        result.value = level;
        return true;
    }

    void clear();
    TILLER_RARE void clear_all();
    void clear_result(Index action);
    void finish_distance(Index action, float nanoseconds, Time rate_time);
    void finish_level(Index action);
    void finish_touched(Time rate_time);
    TILLER_RARE void drop_levels();
    TILLER_RARE void cut_list_short();

    Step step_;
    std::vector<Track> tracks_;
    std::vector<Index> touched_;  // It has room for all, of which the first few are.
    std::size_t touched_count_ = 0;

    std::size_t event_capacity_ = SIZE_MAX;
    std::size_t room_;                  // For this many events, and one for each action, nothing allocates.
    std::optional<std::size_t> edges_;  // Once levels have been dropped: this many events at the front are edges.
    bool written_ = false;              // Anything is touched or rewritten.
    bool rewritten_ = false;            // Any action may have changed.
};

}  // namespace tiller::detail
