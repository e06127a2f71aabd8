#include "evaluate/values.hpp"

#include <algorithm>
#include <utility>

#include "evaluate/combining.hpp"

namespace tiller::detail {

Values::Values(const Evaluation& eval, PluginState& state, const Router& router, ActionFeed& feed, StepBuilder& builder)
    : eval_(eval), router_(router), feed_(feed), builder_(builder), shaper_(eval, state) {
    reset();
}

/// Works out a binding's value. True if it changed.
TILLER_INLINE bool Values::shape_inline(BindingState& binding, Cause cause) {
    if (binding.frozen && cause == Cause::reset) return false;
    const Vec2 value = shaper_.shape(binding, cause);
    if (binding.shaping && (!is_zero(binding.shaping->travel) || binding.shaping->wake != never || binding.moving))
        [[unlikely]]
        heed(binding, cause);
    const Vec2 before = std::exchange(binding.value, value);
    if (same_bits(before, value)) return false;
    if (is_zero(before) || is_zero(value)) list_active(*binding.action);
    return true;
}

TILLER_INLINE void Values::combine_inline(const ActionState& action, Cause cause) {
    Vec2 value;
    if (is_deflection(action.type)) {
        value = combined_level(action);
        builder_.set_level(action.index, eval_.now, value);
    } else {
        value = combined_speed(action);
        if (action.type != ActionType::position) builder_.set_speed(action.index, eval_.now, value);
    }
    if (action.is_read) feed_.post({action.index, value, cause != Cause::reset});
}

// Only `move` runs often enough to have its own copy of those two.
TILLER_NO_INLINE bool Values::shape(BindingState& binding, Cause cause) {
    return shape_inline(binding, cause);
}
TILLER_NO_INLINE void Values::combine(const ActionState& action, Cause cause) {
    combine_inline(action, cause);
}

void Values::refresh(BindingState& binding, Cause cause) {
    if (shape(binding, cause)) combine(*binding.action, cause);
}

/// Takes the filters' distance, and note of when they next need applying.
TILLER_NO_INLINE void Values::heed(BindingState& binding, Cause cause) {
    const Shaping shaping = *binding.shaping;
    binding.shaping->travel = {};
    binding.shaping->wake = never;
    const ActionState& action = *binding.action;
    const Vec2 travel = Vec2{shaping.travel.x, has_one_axis(action.type) ? 0 : shaping.travel.y} + Vec2{};  // No -0.
    if (is_distance(action.type) && Shaper::is_sane(shaping.travel) && !is_zero(travel))
        builder_.add_travel(action.index, travel * binding.compiled->factor * (binding.gain * games_scale(binding)));

    // A sample must not put off a timer that is due, and a timer must not keep time from passing.
    const bool is_due = cause == Cause::time && binding.wake <= eval_.now;
    binding.wake = is_due ? eval_.now : std::max(shaping.wake, cause == Cause::timer ? eval_.now + Time{1} : eval_.now);
    next_wake_ = std::min(next_wake_, binding.wake);
    eval_.alarm->set(binding.wake);
    if (binding.wake != never && !std::exchange(binding.moving, true)) {
        moving_.push_back(&binding);
        glided_until_ = eval_.now;
    }
}

void Values::list_active(ActionState& action) {
    BindingState** link = &action.first_active;
    for (const Index index : eval_.tables->actions[action.index].bindings) {
        BindingState& binding = state_of(index);
        if (is_zero(binding.value)) continue;
        *link = &binding;
        link = &binding.next_active;
    }
    *link = nullptr;
}

void Values::list_open(ControlKey control) {
    SourceState** link = &of(control).first_open;
    for (const Source* source : eval_.tables->streamed(control)) {
        if (!is_open(*source) || source->role == Role::notch) continue;
        *link = &sources_[source->index];
        link = &sources_[source->index].next_open;
    }
    *link = nullptr;
}

TILLER_NO_INLINE void Values::hold_key(const Source& source, bool down, Cause cause) {
    glide();
    SourceState& state = sources_[source.index];
    state.keys += down ? 1 : -1;
    refresh(*state.binding, cause);
}

/// True if the source's level changed.
TILLER_INLINE bool Values::read_again(SourceState& state) {
    const Vec2 level = Shaper::read(state);
    if (same_bits(level, state.level)) return false;
    glide();
    state.level = level;
    return true;
}

/// A binding may have several of these sources, and must not act on some of them moved and the others not.
void Values::move(SourceState* first) {
    SourceState* state = first;
    bool changed = false;
    do {
        BindingState& binding = *state->binding;
        changed |= read_again(*state);
        state = state->next_open;
        if (state != nullptr && state->binding == &binding) continue;
        if (std::exchange(changed, false) && shape_inline(binding, Cause::input))
            combine_inline(*binding.action, Cause::input);
    } while (state != nullptr);
}

void Values::find_again(SourceList sources) {
    for (const Source* source : sources) {
        SourceState& state = sources_[source->index];
        if (source->role == Role::level && state.open != 0 && read_again(state)) state.binding->stale = true;
    }
    for (const Source* source : sources) {
        BindingState* binding = sources_[source->index].binding;
        if (source->role == Role::level && std::exchange(binding->stale, false)) refresh(*binding, Cause::reset);
    }
}

void Values::reroute(SourceList sources) {
    for (const Source* each : sources) {
        const Source& source = *each;
        SourceState& state = sources_[source.index];
        Axes open = 0;
        for (const Axes axis : {x_axis, y_axis}) {
            if ((source.axes & axis) != 0 && router_.judge_now(source, axis).acts()) open |= axis;
        }
        if (open == state.open) continue;
        flush();
        glide();
        state.open = open;
        state.level = source.role == Role::level && open != 0 ? Shaper::read(state) : Vec2{};
        state.moved_before = of(source.control).moved;
        state.smoothing = {};
        list_open(source.control);
        if (source.role == Role::level || source.binding->spec->radius > 0) refresh(*state.binding, Cause::reset);
        const Port pointer = eval_.world->latest_pointer;
        if (source.role == Role::position && open != 0 && eval_.devices.has(pointer) &&
            eval_.device(pointer).attachment.kind == source.kind) {
            builder_.set_pointer(source.action, eval_.pointer(pointer));
        }
    }
}

TILLER_RARE void Values::on_device_lost(DeviceKind kind) {
    if (kind == DeviceKind::mouse) flush();
    for (SourceState& state : sources_) {
        const Source& source = *state.source;
        const bool latched = source.role == Role::key && source.binding->spec->toggle;
        if (source.kind != kind || !(latched || is_pushed_over(source))) continue;
        glide();
        state.level = {};
        refresh(*state.binding, Cause::reset);
    }
}

void Values::start_afresh(BindingState& binding) {
    glide();
    refresh(binding, Cause::reset);
}

void Values::reroute_latches() {
    for (const Index index : eval_.tables->latching) {
        BindingState& binding = state_of(index);
        if (!is_zero(binding.value) && !router_.reaches(*binding.compiled)) start_afresh(binding);
    }
}

TILLER_RARE void Values::refresh_all() {
    flush();
    glide();
    for (const ActionState& action : actions_) {
        if (action.type == ActionType::button) continue;
        for (const Index binding : eval_.tables->actions[action.index].bindings) shape(state_of(binding), Cause::reset);
        update_gains(action.index);
        combine(action, Cause::reset);
    }
}

void Values::update_gains(Index action) {
    constexpr float largest = 1e6F;  // Many factors together could otherwise reach infinity.
    ActionState& state = actions_[action];
    state.is_scaled = !state.scales.all_one();
    for (const Index index : eval_.tables->actions[action].bindings) {
        BindingState& binding = state_of(index);
        binding.gain = 1;
        for (const Scaling scaling : binding.compiled->scalings.of(eval_.tables->scalings)) {
            if (is_zero(eval_.actions.levels[scaling.button].value)) continue;
            binding.gain = std::clamp(binding.gain * scaling.factor, -largest, largest);
            state.is_scaled = true;
        }
    }
}

void Values::rescale(Index action) {
    flush();
    glide();
    update_gains(action);
    combine(actions_[action], Cause::input);
}

void Values::set_scale(Index action, ScaleSource source, float factor) {
    flush();
    glide();
    actions_[action].scales.set(source, factor);
    update_gains(action);
    combine(actions_[action], Cause::input);
}

void Values::glide_moving() {
    for (BindingState* binding : moving_) shape(*binding, Cause::time);
    for (const BindingState* binding : moving_) {
        const ActionState& action = *binding->action;
        if (action.type != ActionType::position)
            builder_.glide_to(action.index, glided_until_, eval_.now,
                              is_deflection(action.type) ? combined_level(action) : combined_speed(action));
    }
    glided_until_ = eval_.now;
}

void Values::wake() {
    glide();
    for (BindingState* binding : moving_) {
        if (binding->wake > eval_.now) continue;
        // Those who read an action hear of a glide only here, at times that are the same for every reader.
        if (shape(*binding, Cause::timer) || binding->action->is_read) combine(*binding->action, Cause::timer);
    }
    next_wake_ = never;
    std::erase_if(moving_, [this](BindingState* binding) {
        next_wake_ = std::min(next_wake_, binding->wake);
        binding->moving = binding->wake != never;
        return !binding->moving;
    });
}

}  // namespace tiller::detail
