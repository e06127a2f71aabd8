#pragma once

#include <algorithm>
#include <variant>

#include "evaluate/presses.hpp"
#include "log/snapshot.hpp"

namespace tiller::detail {

/// Turns entries of the log into one player's actions, for one reader.
class Evaluator {
public:
    Evaluator(std::shared_ptr<const Tables> tables, const World& world, std::size_t event_capacity);
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;
    ~Evaluator() = default;

    /// For a new reader: takes the contexts, devices and latches that another has, as they stand at `now`.
    void start_like(const Evaluator& other, Time now);

    /// Fires the timers up to and including `time`, which becomes the time of what follows.
    void run_timers(Time time) {
        if (holds_.next_timer() <= time || values_.next_wake() <= time) [[unlikely]]
            run_due_timers(time);
        scope_.now = time;
    }
    /// The same, and brings smooth changes up to then.
    void run_until(Time time) {
        if (holds_.next_timer() <= time || values_.gliding()) [[unlikely]]
            return run_and_glide(time, time);
        scope_.now = time;
    }
    /// The same for the end of a step: timers that are due right then belong to the next.
    void catch_up(Time end) {
        if (holds_.next_timer() < end || values_.gliding()) [[unlikely]]
            return run_and_glide(end, end - Time{1});
        scope_.now = end;
    }
    [[nodiscard]] Time next_timer() const { return std::min(holds_.next_timer(), values_.next_wake()); }

    // Each of these comes after the world has been brought up to date.
    void on_press(Port port, ControlKey control) {
        holds_.press(port, control);
        settle_routing(control);
    }
    void on_release(Port port, ControlKey control) {
        holds_.release(port, control);
        settle_routing(control);
    }
    void on_motion(const Entry& entry) {
        if (!scope_.tables->motion_has_direction) return values_.add_motion(entry.distance);
        on_travel(entry);
    }

    void on_level(Port port, ControlKey control, Vec2 level) {
        const ControlBindings& users = scope_.tables->by_control[control];
        if (users.pressed.count != 0) {
            holds_.move(port, control, level);
            settle_routing(control);
        }
        values_.on_level(control);
    }
    void on_found(ControlKey control);
    void on_travel(const Entry& entry);
    void on_gyro(const Entry& entry) { values_.on_gyro(entry); }
    void on_position(Port port, ControlKey control) { values_.on_position(port, control); }
    void on_cancel(Port port, std::optional<ControlKey> control);
    void on_attach(Port port, bool owned);

    void apply(const ReaderCommand& order);
    [[nodiscard]] std::uint64_t take_ignored_presses() { return holds_.take_ignored(); }
    void snapshot_presses(Snapshot& snapshot) const;
    void snapshot_latches(Snapshot& snapshot, Player player) const;
    void set_paused(bool paused);

    /// Moves the clock, and the start of the step that is being built.
    void restart(Time time);
    void finish(const StepTiming& timing, bool resumed) {
        catch_up(timing.end);
        values_.flush();
        if (scope_.tables->has_holds) holds_.report_progress(builder_);
        builder_.finish(timing, resumed);
    }

    [[nodiscard]] StepBuilder& builder() { return builder_; }
    [[nodiscard]] const StepBuilder& builder() const { return builder_; }
    [[nodiscard]] const Evaluation& scope() const { return scope_; }
    [[nodiscard]] const Router& router() const { return router_; }
    [[nodiscard]] const Buttons& buttons() const { return buttons_; }
    [[nodiscard]] const Holds& holds() const { return holds_; }

private:
    void run_due_timers(Time time);
    void run_and_glide(Time time, Time last_timer);
    void use(std::shared_ptr<const Tables> tables);
    void reroute();
    void settle_routing(ControlKey control);
    Evaluation scope_;
    StepBuilder builder_;
    Router router_{scope_};
    Values values_{scope_, router_, builder_};
    Buttons buttons_{scope_, values_, builder_};
    Holds holds_{scope_, router_, values_, buttons_};
};

}  // namespace tiller::detail
