#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/same_bits.hpp"
#include "evaluate/action_feed.hpp"
#include "evaluate/router.hpp"
#include "evaluate/shaper.hpp"
#include "log/entry.hpp"
#include "log/source_scales.hpp"
#include "step/step_builder.hpp"

namespace tiller::detail {

/// One player's actions of every type but `button`: it combines the bindings' values, and adds up distances.
class Values {
public:
    struct BindingState {
        Vec2 value{};
        float gain = 1;       ///< From `scale_while`.
        bool moving = false;  ///< It is in `moving_`.
        bool stale = false;   ///< It is in `stale_`.
        bool frozen = false;  ///< It keeps its value while its controls are found again in new tables.
        Time wake = never;
        const char* reason = nullptr;
    };

    /// All that is known of a binding that is away from rest.
    struct Kept {
        Index binding = 0;  ///< In the new tables.
        BindingState state{};
        std::array<Shaper::Recency, 2> recency{};
        std::vector<std::uint64_t> filters{};
        std::vector<Shaper::Input> inputs{};
    };

    Values(const Evaluation& eval, PluginState& state, const Router& router, ActionFeed& feed, StepBuilder& builder);

    /// Starts again on new tables. Call `flush` before they change, and `refresh_all` after.
    void reset();
    /// The bindings that can go on in `next`. Give them to `freeze` after `reset`, and to `thaw` after `refresh_all`.
    [[nodiscard]] std::vector<Kept> keep_for(const Tables& next, const PluginState& filters) const;
    void freeze(std::span<const Kept> all, PluginState& filters);
    void thaw(std::span<const Kept> all);

    /// A key that is routed to a binding goes down or up.
    void hold_key(Index source, bool down, Cause cause);
    /// The controls of these sources may be somewhere new: with `Cause::reset`, without having moved there.
    void reread(std::span<const Index> sources, Cause cause);
    void on_travel(Index index, Vec2 distance) {
        const Source& source = eval_.source(index);
        Shaper::Input& input = shaper_.input(index);
        if (masked(distance, source.axes) != Vec2{}) input.moved = eval_.now;
        if (input.open != 0) add_travel(source, input, distance);
    }
    /// The mouse's motion is added up exactly, and shared out only when the step ends or its routing or scale changes,
    /// so that how it was merged leaves no trace.
    void add_motion(Distance distance) {
        motion_ += distance;
        has_motion_ = true;
    }
    /// Hands the mouse's motion so far to the step.
    void flush() {
        if (has_motion_) flush_motion();
    }
    void on_gyro(const Entry& entry);
    void on_position(Port port, ControlKey control);
    /// A device of this kind was lost, so what it left latched or pushed over goes back to rest.
    void on_device_lost(DeviceKind kind);

    /// Asks the router again about these sources, none of which has a press.
    void reroute(std::span<const Index> sources);
    /// Ends the latched directions that are blocked.
    void reroute_latches();
    [[nodiscard]] bool is_open(Index source) const { return shaper_.input(source).open != 0; }
    /// When the source's control last moved, since it was last blocked or unblocked; or `never`.
    [[nodiscard]] Time moved(Index source) const { return shaper_.input(source).moved; }

    /// Works out every value afresh, with nothing easing in or out.
    void refresh_all();
    /// A button that `scale_while` names went down or up.
    void rescale(Index action);
    void set_scale(Index action, ScaleSource source, float factor);
    /// For a new reader, before anything else.
    void copy_scales(const Values& other) { scales_ = other.scales_; }

    /// When `wake` is next due.
    [[nodiscard]] Time next_wake() const { return next_wake_; }
    void wake();
    /// Brings ramps and their like up to now. Only what changes a value does so, and the end of a step: any other
    /// sample would change the rounding of their sums.
    void glide() {
        if (!moving_.empty() && glided_until_ != eval_.now) glide_moving();
    }

    /// What the binding's filters say that they are doing, or null.
    [[nodiscard]] const char* reason(Index binding) const { return bindings_[binding].reason; }

private:
    bool shape(Index binding, Cause cause);
    void set_wake(Index binding, Time wanted, Cause cause);
    void refresh(Index binding, Cause cause);
    void start_afresh(Index binding);
    void combine(Index action, Cause cause);
    [[nodiscard]] Vec2 combined(Index action) const;
    [[nodiscard]] float games_scale(const CompiledBinding& binding) const;
    void add_travel(const Source& source, Shaper::Input& input, Vec2 distance);
    void update_gains(Index action);
    void glide_moving();
    void flush_motion();

    const Evaluation& eval_;
    const Router& router_;
    ActionFeed& feed_;
    StepBuilder& builder_;
    Shaper shaper_;
    std::vector<BindingState> bindings_;
    std::vector<SourceScales> scales_;      // By action.
    std::vector<GyroSmoothing> smoothing_;  // In the order of the gyro's sources.
    Distance motion_{};
    bool has_motion_ = false;
    std::vector<Index> stale_;   // The bindings whose sources have changed since their value was worked out.
    std::vector<Index> moving_;  // The bindings that change with time alone.
    Time glided_until_{};
    Time next_wake_ = never;
};

}  // namespace tiller::detail
