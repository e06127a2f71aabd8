#pragma once

#include <cstdint>
#include <vector>

#include "evaluate/action_feed.hpp"
#include "evaluate/router.hpp"
#include "evaluate/shaper.hpp"
#include "log/entry.hpp"
#include "step/step_builder.hpp"

namespace tiller::detail {

/// One player's actions of every type but `button`: it combines the bindings' values, and adds up distances.
class Values {
public:
    /// All that is known of a binding that is away from rest.
    struct Kept {
        Index binding = 0;  ///< In the new tables.
        BindingState state{};
        std::vector<SourceState> sources{};
        std::vector<std::uint64_t> filters{};
    };

    Values(const Evaluation& eval, PluginState& state, const Router& router, ActionFeed& feed, StepBuilder& builder);

    // These are in values_reload.cpp.

    /// Starts again on new tables. Call `flush` before they change, and `refresh_all` after.
    void reset();
    /// The bindings that can go on in `next`. Give them to `freeze` after `reset`, and to `thaw` after `refresh_all`.
    [[nodiscard]] std::vector<Kept> keep_for(const Tables& next, const PluginState& filters) const;
    void freeze(std::span<const Kept> all, PluginState& filters);
    void thaw(std::span<const Kept> all);
    /// For a new reader, before anything else.
    void copy_scales(const Values& other);

    /// A key that is routed to a binding goes down or up.
    void hold_key(const Source& source, bool down, Cause cause);
    [[nodiscard]] ControlSources& of(ControlKey control) { return controls_[group_of_[control]]; }
    /// An analog control has moved.
    void move(const ControlSources& control) {
        if (control.first_open != nullptr) move(control.first_open);
    }
    /// The controls of these sources may be somewhere new, without having moved there.
    void find_again(SourceList sources);
    void on_travel(const Source& source, Vec2 distance);
    /// The mouse's motion is added up exactly, and shared out only when the step ends or its routing or scale changes,
    /// so that how it was merged leaves no trace.
    void add_motion(Distance distance) {
        motion_ += distance;
        has_motion_ = true;
    }
    /// Hands the mouse's motion so far to the step. True if there was any.
    bool flush() {
        if (!has_motion_) return false;
        flush_motion();
        return true;
    }
    void on_gyro(const GyroSample& sample);
    void on_position(Port port, ControlKey control);
    /// A device of this kind was lost, so what it left latched or pushed over goes back to rest.
    void on_device_lost(DeviceKind kind);

    /// Asks the router again about these sources, none of which has a press.
    void reroute(SourceList sources);
    /// Ends the latched directions that are blocked.
    void reroute_latches();
    [[nodiscard]] bool is_open(const Source& source) const { return sources_[source.index].open != 0; }
    /// Whether a distance with a `radius` has left its stick off centre.
    [[nodiscard]] bool is_pushed_over(const Source& source) const {
        return source.role != Role::level && sources_[source.index].level != Vec2{};
    }
    /// When the source's control last moved, since it was last blocked or unblocked; or `never`.
    [[nodiscard]] Time moved(const Source& source) const;

    /// Works out every value afresh, with nothing easing in or out.
    void refresh_all();
    /// A button that `scale_while` names went down or up.
    void rescale(Index action);
    void set_scale(Index action, ScaleSource source, float factor);

    /// When `wake` is next due.
    [[nodiscard]] Time next_wake() const { return next_wake_; }
    void wake();
    /// Brings ramps and their like up to now. Only what changes a value does so, and the end of a step: any other
    /// sample would change the rounding of their sums.
    void glide() {
        if (!moving_.empty() && glided_until_ != eval_.now) [[unlikely]]
            glide_moving();
    }

    /// What the binding's filters say that they are doing, or null.
    [[nodiscard]] const char* reason(const CompiledBinding& binding) const {
        if (binding.value_index == no_index) return nullptr;
        const std::optional<Shaping>& shaping = bindings_[binding.value_index].shaping;
        return shaping ? shaping->reason : nullptr;
    }

private:
    /// By its place in the tables.
    [[nodiscard]] BindingState& state_of(Index binding) {
        return bindings_[eval_.tables->bindings[binding].value_index];
    }
    void note_move(ControlSources& control, Vec2 distance) const;
    void move(SourceState* first);
    bool read_again(SourceState& state);
    bool shape_inline(BindingState& binding, Cause cause);
    bool shape(BindingState& binding, Cause cause);
    void heed(BindingState& binding, Cause cause);
    void refresh(BindingState& binding, Cause cause);
    void start_afresh(BindingState& binding);
    void combine_inline(const ActionState& action, Cause cause);
    void combine(const ActionState& action, Cause cause);
    void travel(SourceState& state, Vec2 distance);
    void push_stick(SourceState& state, Vec2 distance);
    void list_open(ControlKey control);
    TILLER_RARE void list_active(ActionState& action);
    void update_gains(Index action);
    TILLER_RARE void glide_moving();
    void flush_motion();

    const Evaluation& eval_;
    const Router& router_;
    ActionFeed& feed_;
    StepBuilder& builder_;
    Shaper shaper_;
    std::vector<SourceState> sources_;
    std::vector<BindingState> bindings_;  // By `value_index`.
    std::vector<ActionState> actions_;
    std::vector<ControlSources> controls_;     // As `Tables::groups`.
    const std::uint16_t* group_of_ = nullptr;  // The tables'.
    ControlSources* mouse_ = nullptr;
    ControlSources* gyro_ = nullptr;
    Distance motion_{};
    bool has_motion_ = false;
    std::vector<BindingState*> moving_;  // Those that change with time alone.
    Time glided_until_{};
    Time next_wake_ = never;
};

}  // namespace tiller::detail
