#pragma once

#include <algorithm>

#include "evaluate/presses.hpp"
#include "evaluate/stick_cursor.hpp"
#include "log/snapshot.hpp"

namespace tiller::detail {

/// Turns entries of the log into one player's actions, for one reader.
class Evaluator {
public:
    Evaluator(std::shared_ptr<const Tables> tables, const World& world, Alarm& alarm, std::size_t event_capacity);
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;
    ~Evaluator() = default;

    /// For a new reader: takes the contexts, devices and latches that another has, as they stand at `now`.
    void start_like(const Evaluator& other, Time now);

    /// Fires the timers up to and including `time`, which becomes the time of what follows.
    void run_until(Time time);
    /// The same for the end of a step: timers that are due right then belong to the next.
    void run_before(Time end);
    /// In place of either, before the alarm.
    void set_now(Time time) { eval_.now = time; }
    /// Sets the alarm for whatever is still to come.
    void set_alarm() const { eval_.alarm->set(cursor_.moving() ? -never : next_timer()); }
    /// Brings all that moves smoothly up to now.
    void glide() { values_.glide(); }
    [[nodiscard]] Time next_timer() const {
        return std::min({presses_.next_timer(), values_.next_wake(), cursor_.next_wake()});
    }

    // Each of these comes after the world has been brought up to date.
    void on_press(Port port, ControlKey control);
    void on_release(Port port, ControlKey control);
    TILLER_INLINE void on_level(Port port, ControlKey control) {
        move_control(port, control);
        settle();
    }
    void on_gravity(Port port);
    /// The control is somewhere new, but the player did not just move it there.
    void on_found(Port port, ControlKey control, Ending ending);
    void on_motion(const Entry& entry) {
        if (eval_.tables->motion_is_ordered || eval_.tables->watches_pointer) return on_travel(entry);
        values_.add_motion(entry.distance);
    }
    void on_travel(const Entry& entry);
    void on_gyro(const GyroSample& sample) {
        values_.on_gyro(sample);
        settle();
    }
    void on_pointer_moved(Port port);
    /// The pointer has left the window, or the window has a new size.
    void on_window_changed();
    void on_cancel(Port port, ControlKey control);
    void on_attach(Port port, bool owned);

    void apply(const ReaderCommand& command);
    void set_paused(bool paused);
    [[nodiscard]] std::uint64_t take_ignored_presses() { return presses_.take_ignored(); }

    /// Moves the clock, and the start of the step that is being built.
    void restart(Time time);
    /// The timers before the step's end must have fired.
    TILLER_INLINE void finish(Time end, Time rate_time) {
        eval_.now = end;
        values_.glide();
        if (values_.flush()) settle();
        presses_.report_progress(builder_);
        builder_.finish(rate_time);
    }

    /// Before the devices' snapshot: asks for the history of the controls that have something under way.
    void snapshot_presses(Snapshot& snapshot) const;
    /// After it.
    void snapshot_latches(Snapshot& snapshot, Player player) const;

    [[nodiscard]] StepBuilder& builder() { return builder_; }
    [[nodiscard]] const Evaluation& evaluation() const { return eval_; }
    [[nodiscard]] const Router& router() const { return router_; }
    [[nodiscard]] const Presses& presses() const { return presses_; }
    [[nodiscard]] const Values& values() const { return values_; }

private:
    void handle(const PushContext& command);
    void handle(const PopContext& command);
    void handle(const SetToggle& command);
    void handle(const SetScale& command);
    void handle(const Leave& command);
    void handle(const Withheld& command);
    void handle(const std::shared_ptr<const Tables>& tables);

    void set_time(Time time);
    void run_due_timers(Time time);
    void make_room();

    /// Last in all that may change an action: hands the changes to the bindings that read them.
    void settle() {
        if (!feed_.empty()) [[unlikely]]
            drain_feed();
    }
    void drain_feed();
    void deliver(const ActionFeed::Change& change);
    TILLER_INLINE void move_control(Port port, ControlKey control) {
        const ControlSources& sources = values_.of(control);
        if (sources.is_pressed) move_presses(port, control);
        values_.move(sources);
    }
    void move_presses(Port port, ControlKey control);
    void find_control(Port port, ControlKey control, Ending ending);
    void reroute();
    void settle_routing(ControlKey control) {
        if (presses_.is_dirty() || eval_.tables->has_exact_context) reroute_for_modifiers(control);
    }
    void reroute_for_modifiers(ControlKey control);
    void note_new_stack();

    Evaluation eval_;
    PluginState state_;
    StepBuilder builder_;
    Router router_{eval_};
    ActionFeed feed_;
    Values values_{eval_, state_, router_, feed_, builder_};
    Buttons buttons_{eval_, router_, feed_, builder_};
    StickCursor cursor_{eval_, router_, builder_};
    Presses presses_{eval_, state_, router_, values_, buttons_};

    // A snapshot has the stack before its latest change, so it can replay what the controls did from the one before.
    Time stack_changed_{};
    Time replayable_from_{};
};

}  // namespace tiller::detail
