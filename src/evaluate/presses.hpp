#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "evaluate/buttons.hpp"
#include "evaluate/notch_counter.hpp"
#include "evaluate/sequences.hpp"
#include "evaluate/trigger_runner.hpp"
#include "evaluate/values.hpp"

namespace tiller::detail {

/// Follows one player's presses from down to up: it asks the router who gets each, and hands it to a trigger, a
/// direction or a chord. Presses are named by index, since one that lingers is added while others are being worked on.
class Presses {
public:
    /// What a modifier has changed that calls for routing again.
    enum class Dirty : std::uint8_t { nothing, streams, everything };

    Presses(const Evaluation& eval, PluginState& state, Router& router, Values& values, Buttons& buttons);

    void press(Port port, ControlKey control);
    void release(Port port, ControlKey control);
    /// An analog control that is used as a button has moved.
    void move(Port port, ControlKey control);
    /// Ends the presses of a control that is no longer far enough down for them.
    void end_slack(Port port, ControlKey control, Ending ending);
    /// A pointer has moved, or a locked mouse by these `counts`.
    void watch_pointer(Vec2 counts = {});
    /// A wheel has turned, for one source that pulses once a notch.
    void turn(const Source& wheel, Port port, Vec2 notches);
    /// Ends the presses of one control of a device, or of all its controls, without a release.
    void cancel(Port port, std::optional<ControlKey> control = std::nullopt);

    [[nodiscard]] Time next_timer() const { return next_timer_; }
    /// Fires the timers that are due now. Nothing else happens before `quiet_until`.
    void fire_timers(Time quiet_until);
    void report_progress(StepBuilder& builder) {
        if (may_have_progress_) ask_for_progress(builder);
    }

    // These are in press_routing.cpp.

    /// Takes note of what is already down on the player's devices. Directions act; buttons wait for a fresh press.
    void adopt();
    /// Asks the router again about every press.
    void reroute();
    /// Before the tables change: cancels the presses whose binding is not in the next.
    void keep_for(const Tables& next);
    /// After they have.
    void reset();

    [[nodiscard]] bool is_dirty() const { return dirty_ != Dirty::nothing; }
    [[nodiscard]] Dirty take_dirty() { return std::exchange(dirty_, Dirty::nothing); }
    /// How many presses would have reached a button, had the reader not been paused.
    [[nodiscard]] std::uint64_t take_ignored() { return std::exchange(ignored_, 0); }

    [[nodiscard]] std::span<const ActivePress> all() const { return list_; }
    [[nodiscard]] const Outcome& outcome(const Source& source) const { return outcomes_[source.index]; }
    [[nodiscard]] const Sequences& sequences() const { return sequences_; }
    /// Whether the source's next press depends on those before it.
    [[nodiscard]] bool remembers(const Source& source) const;

private:
    [[nodiscard]] bool has_press(const Source& source, Port port) const;
    [[nodiscard]] static float deflection(const Source& source, Vec2 level);
    void add(const Source& source, Port port);
    void sweep();
    void end_slack(Ending ending);
    void set_timer(Time time);
    void ask_for_progress(StepBuilder& builder);

    void begin(std::size_t index, Cause cause);
    TILLER_RARE void stop_waiting(std::size_t index);
    void follow_lingering(ActivePress& press);
    void start_trigger(ActivePress& press);
    void tell_trigger(ActivePress& press, TriggerType::Signal signal);
    void spend_modifiers(const Source& chord);
    void end_taps(Port port, ControlKey control);
    template <class Test>
    void let_go(Test is_let_go);
    TILLER_RARE void linger(ActivePress& press);
    void cancel_press(std::size_t index);
    void lift(std::size_t index, Ending ending);
    void end_chords(Index modifier, Ending ending);
    void fire(std::size_t index, Time quiet_until);
    void note_modifier_change(const Source& source);

    void route_from(std::size_t first);
    [[nodiscard]] Route judge(const ActivePress& press, bool may_be_hidden) const;
    [[nodiscard]] Route judge_contest(const ActivePress& press, bool may_be_hidden) const;
    void set_route(ActivePress& press, Route route);
    void settle_chords(std::size_t first);
    void reroute_press(std::size_t index);
    bool hand_over(ActivePress& press, Route lost);

    const Evaluation& eval_;
    Router& router_;
    Values& values_;
    Buttons& buttons_;
    PressList list_;
    std::vector<Outcome> outcomes_;  // By source, as is the next.
    std::vector<NotchCounter> notches_;
    TriggerRunner triggers_;
    Sequences sequences_{eval_};
    std::uint64_t press_number_ = 0;
    std::uint64_t ignored_ = 0;
    Time next_timer_ = never;
    bool may_have_progress_ = false;  // If not, no press has any, and the list needs no search.
    bool may_linger_ = false;         // The same for presses that linger.
    Dirty dirty_ = Dirty::nothing;
};

}  // namespace tiller::detail
