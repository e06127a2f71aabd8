#pragma once

#include <bit>
#include <cmath>
#include <utility>
#include <vector>

#include "evaluate/router.hpp"
#include "evaluate/shaper.hpp"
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

    /// A stick, trigger or axis has moved to `level` along these of its axes.
    void on_level(const ControlBindings& users, ControlKey control, Vec2 level, Axes moved) {
        const std::uint64_t devices = scope_.ports[static_cast<std::size_t>(kind_of(control))];
        if (!users.levels_are_plain || (devices & (devices - 1)) != 0) return refresh_levels(control, Cause::input);
        if ((moved & x_axis) != 0) set_plain(users.plain_x, level.x);
        if ((moved & y_axis) != 0) set_plain(users.plain_y, level.y);
    }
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

    /// What `refresh` does, for plain levels. Usually nothing else is acting on the action.
    void set_plain(Range levels, float raw) {
        const StepBuilder::Moment moment = builder_.moment(scope_.now);
        const float sign = raw < 0 ? -1 : 1;
        for (const PlainLevel& level : levels.of(scope_.tables->plain_levels)) {
            if (shaper_.gate(level.source).open == 0) continue;
            const float stretched = (std::fabs(raw) - level.inner) / level.width;
            const float value = stretched > 0 ? ((stretched < 1 ? stretched : 1) * sign * level.factor) + 0.0F : 0;
            // Without -0 or NaN, the bits say as much as the numbers, and are quicker to compare.
            const auto bits = std::bit_cast<std::uint32_t>(value);
            const auto old_bits = std::bit_cast<std::uint32_t>(std::exchange(values_[level.binding].x, value));
            if (bits == old_bits) continue;
            Activity& activity = activity_[level.action];
            const int others = activity.count - (old_bits != 0 ? 1 : 0);
            activity.count = others + (bits != 0 ? 1 : 0);
            if (others != 0) [[unlikely]] {
                combine(level.action);
            } else if (activity.is_distance) {
                builder_.set_speed(level.action, moment.time, {value, 0});
            } else {
                builder_.set_axis(level.action, moment, value);
            }
        }
    }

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
