#pragma once

#include <bit>
#include <cmath>
#include <utility>
#include <vector>

#include "evaluate/router.hpp"
#include "evaluate/shaper.hpp"
#include "log/entry.hpp"
#include "step/step_builder.hpp"

namespace tiller::detail {

/// One player's actions of every type but `button`: it combines the bindings' values, and adds up distances.
class Values {
public:
    Values(const Evaluation& scope, const Router& router, StepBuilder& builder);

    /// Starts again on the scope's new tables. Call `flush` before they change, and `refresh_all` after.
    void reset();

    /// A key that is routed to a binding goes down or up.
    void hold_key(Index source, bool down, Cause cause) {
        shaper_.gate(source).keys += down ? 1 : -1;
        refresh(scope_.source(source).binding, cause);
    }

    /// A stick, trigger or axis has moved.
    void on_level(ControlKey control) { refresh_levels(control, Cause::input); }
    /// One is somewhere new, but did not move there.
    void take_level(ControlKey control) { refresh_levels(control, Cause::reset); }
    /// The same for every control that is away from rest on a device that the player has gained or lost.
    void take_levels(const DeviceLevels& device);
    void on_travel(Index index, Vec2 distance);
    /// The mouse's motion is added up exactly, and shared out only when the step ends or its routing or scale changes,
    /// so that how it was merged leaves no trace.
    void add_motion(Distance distance) {
        motion_ += distance;
        has_motion_ = true;
    }

    void on_gyro(const Entry& entry);
    void on_position(Port port, ControlKey control);

    /// Asks the router again about these sources, none of which has a press.
    void reroute(std::span<const Index> sources, Cause cause);
    [[nodiscard]] Axes open_axes(Index source) const { return shaper_.gate(source).open; }

    /// Works out every value afresh, with nothing easing in or out.
    void refresh_all();
    /// A button that `scale_while` names went down or up.
    void rescale(Index action);

    /// When `glide` and `wake` are next due.
    [[nodiscard]] Time next_wake() const { return next_wake_; }
    /// Brings ramps and their like up to now. It must come before any input at this time.
    void glide();
    [[nodiscard]] bool gliding() const { return !moving_.empty(); }
    void wake();

    /// Hands the mouse's motion so far to the step.
    void flush() {
        if (has_motion_) flush_motion();
    }

private:
    struct Activity {
        int count = 0;  ///< How many of an action's bindings are away from rest, and one more while it is scaled.
        bool is_distance = false;
    };

    void combine(Index action);
    void refresh_levels(ControlKey control, Cause cause);

    void store(Index binding, Vec2 value);
    void refresh(Index binding, Cause cause);
    void remember(Index binding);
    [[nodiscard]] Vec2 combined(Index action) const;
    [[nodiscard]] float gain_of(Index action) const;

    void flush_motion();

    const Evaluation& scope_;
    const Router& router_;
    StepBuilder& builder_;
    Shaper shaper_;
    std::vector<Vec2> values_;  // By binding, as is the next.
    std::vector<bool> is_moving_;
    std::vector<Activity> activity_;  // By action, as is the next.
    std::vector<float> gains_;
    std::vector<GyroSmoothing> smoothing_;
    Distance motion_{};
    bool has_motion_ = false;
    std::vector<Index> moving_;  // Bindings.
    Time glided_until_{};
    Time next_wake_ = never;
};

}  // namespace tiller::detail
