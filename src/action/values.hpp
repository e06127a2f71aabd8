#pragma once

#include <utility>
#include <vector>

#include "action/router.hpp"
#include "action/shaper.hpp"
#include "action/step_builder.hpp"

namespace tiller::detail {

/// One player's actions of every type but `button`: it combines the bindings' values, and adds up distances.
class Values {
public:
    Values(const Scope& scope, const Router& router, StepBuilder& builder);

    /// Starts again on the scope's new tables. Call `flush` before they change, and `refresh_all` after.
    void reset();

    /// A key that is routed to a binding goes down or up.
    void hold_key(Index source, bool down, Occasion occasion) {
        shaper_.gate(source).keys += down ? 1 : -1;
        refresh(scope_.source(source).binding, occasion);
    }

    /// A stick, trigger or axis has moved to `level` along these of its axes.
    void on_level(ControlKey control, Vec2 level, Axes moved);
    /// One is somewhere new, but did not move there.
    void take_level(ControlKey control);
    /// The same for every control that is away from rest on a device that the player has gained or lost.
    void take_levels(const DeviceLevels& device);
    TILLER_HOT void on_travel(Index index, const Source& source, Distance distance) {
        const Axes open = shaper_.gate(index).open;
        if ((open & x_axis) == 0) distance.x = 0;
        if ((open & y_axis) == 0) distance.y = 0;
        if (source.part != Part::whole) distance = steer(distance, source.part, source.lane);
        BindingState& state = bindings_[source.binding];
        state.pending += distance;
        if (!std::exchange(state.travelled, true)) travelled_.push_back(source.binding);
    }
    void on_gyro(const Entry& entry);
    void on_position(Slot slot, ControlKey control);

    /// Asks the router again about these sources, none of which has a press.
    void reroute(std::span<const Index> sources, Occasion occasion);
    [[nodiscard]] Axes open_axes(Index source) const { return shaper_.gate(source).open; }

    /// Works out every value afresh, with nothing easing in or out.
    void refresh_all();
    /// A button that `scale_while` names went down or up.
    void rescale(Index action);

    /// When `glide` and `wake` are next due.
    [[nodiscard]] Time next_wake() const { return next_wake_; }
    /// Brings ramps and their like up to now. It must come before any input at this time.
    void glide() {
        if (!moving_.empty()) glide_moving();
    }
    void wake();

    /// Hands the distances so far to the step.
    void flush() {
        if (!travelled_.empty()) flush_travelled();
    }

private:
    struct BindingState {
        Vec2 value{};
        Distance pending{};
        bool travelled = false;
        bool moving = false;
    };

    struct ActionState {
        float gain = 1;
        int active = 0;  ///< How many of its bindings are away from rest.
    };

    /// Moves the part of a distance that a source reads to where it goes in the binding's value.
    [[nodiscard]] static Distance steer(Distance distance, Part part, Part lane) {
        if (part < Part::x || lane < Part::x) return steer_one_way(distance, part, lane);
        const std::int64_t amount = part == Part::x ? distance.x : distance.y;
        return lane == Part::x ? Distance{amount, 0} : Distance{0, amount};
    }
    [[nodiscard]] static Distance steer_one_way(Distance distance, Part part, Part lane);

    void set_plain(const Source& source, float value);
    void store(Index binding, Vec2 value);
    void refresh(Index binding, Occasion occasion);
    void remember(Index binding);
    [[nodiscard]] Vec2 combined(Index action) const;
    [[nodiscard]] float gain_of(Index action) const;
    
    void flush_binding(Index binding);
    void flush_travelled();
    void glide_moving();
    void point(const Source& source, Slot slot);

    const Scope& scope_;
    const Router& router_;
    StepBuilder& builder_;
    Shaper shaper_;
    std::vector<BindingState> bindings_;
    std::vector<ActionState> actions_;
    std::vector<GyroSmoothing> smoothing_;
    std::vector<Index> travelled_;  // Bindings.
    std::vector<Index> moving_;
    Time glided_until_{};
    Time next_wake_ = never;
};

}  // namespace tiller::detail
