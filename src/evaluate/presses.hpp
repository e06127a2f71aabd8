#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "evaluate/buttons.hpp"
#include "evaluate/router.hpp"
#include "evaluate/values.hpp"

namespace tiller::detail {

/// One control that is down on one device, for one source. Every source of the control gets one, whether or not the
/// press reaches it, which is how a context that comes up later knows that the press is not fresh.
struct Hold {
    Index source = 0;
    ControlKey control = 0;
    Port port = 0;
    bool matched = false;  ///< Its chord was complete at the press, and still is.
    bool down = false;     ///< It is keeping an action, a direction or a modifier down.
    bool lifted = false;   ///< The control is up: this is a tap that waits to see whether another follows.
    bool second = false;   ///< It came soon after such a tap.
    bool spent = false;    ///< It was a step of a sequence that it did not complete.
    bool gone = false;     ///< It is about to be removed.
    Route ruling{};
    Pointer pointer{};
    Time since{};
    Time due = never;
};

/// Follows one player's presses from down to up. holds.cpp decides who gets each, and triggers.cpp what it then does.
class Holds {
public:
    /// What has changed that calls for routing again.
    enum class Dirty : std::uint8_t { nothing, streams, everything };

    Holds(const Evaluation& scope, Router& router, Values& values, Buttons& buttons);

    void press(Port port, ControlKey control);
    void release(Port port, ControlKey control);
    /// An analog control that is used as a button has moved.
    void move(Port port, ControlKey control, Vec2 level);
    /// A wheel has turned, for one source that pulses once a notch.
    void turn(Index source, Port port, Vec2 notches);

    /// Ends the holds of one control of a device, or of all its controls, without a release.
    void cancel(Port port, std::optional<ControlKey> control = std::nullopt);
    /// Takes note of what is already down on the player's devices. Directions act; buttons wait for a fresh press.
    void adopt();
    /// Asks the router again about every hold.
    void reroute();

    [[nodiscard]] Dirty take_upset() { return std::exchange(upset_, Dirty::nothing); }

    [[nodiscard]] std::uint64_t take_ignored() { return std::exchange(ignored_, 0); }

    /// Before the scope takes new tables: cancels the holds whose binding is not in them.
    void carry_over(const Tables& next);
    /// After it has.
    void reset();

    [[nodiscard]] Time next_timer() const { return next_timer_; }
    /// Fires the timers that are due now. Nothing else happens before `quiet_until`.
    void fire_timers(Time quiet_until);
    void report_progress(StepBuilder& builder) const;

    [[nodiscard]] std::span<const Hold> all() const { return holds_; }
    /// What became of a source's latest press.
    [[nodiscard]] Route outcome(Index source) const { return outcomes_[source]; }

private:
    /// Which steps of a sequence the latest press of one of its controls may have been.
    struct Progress {
        std::uint64_t steps = 0;
        std::uint64_t steps_before = 0;
        std::uint64_t press = 0;
        Time at{};
    };

    void add(Index source, Port port);
    void route_from(std::size_t first);
    [[nodiscard]] Route judge(const Hold& hold, bool may_be_hidden) const;
    [[nodiscard]] bool has_hold(Index source, Port port) const;
    void settle_chords(std::size_t first);
    void reroute_hold(Hold& hold);
    bool hand_over(Hold& hold, Route lost);
    void rule(Hold& hold, Route ruling);
    void sweep();

    void begin(std::size_t index, Cause cause);
    void start_trigger(std::size_t index);
    bool advance_sequence(const Hold& hold);
    void let_go(std::size_t index);
    void end_trigger(std::size_t index);
    [[nodiscard]] Time longest_tap(const Hold& hold) const;
    void linger(std::size_t index, Time until);
    void put_down(Hold& hold);
    void lift(std::size_t index, Ending ending);
    void end_chords(Index modifier, Ending ending);
    void schedule(Hold& hold, Time due);
    void fire(std::size_t index, Time quiet_until);
    void note_modifier_change(const Source& source);

    const Evaluation& scope_;
    Router& router_;
    Values& values_;
    Buttons& buttons_;
    std::vector<Hold> holds_;
    std::vector<Route> outcomes_;           // By source.
    std::vector<Progress> sequences_;       // By the binding's memory.
    std::vector<std::int64_t> remainders_;  // Of a notch, by the source's filter.
    std::uint64_t ignored_ = 0;
    std::uint64_t presses_ = 0;
    Time next_timer_ = never;
    Dirty upset_ = Dirty::nothing;
};

}  // namespace tiller::detail
