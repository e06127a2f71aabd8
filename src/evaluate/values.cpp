#include "evaluate/values.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiller::detail {
namespace {

/// `Combine::override` for one component: `later` is from a binding listed after those that gave `so_far`.
float overriding(float so_far, float later) {
    constexpr float deflected = 0.1F;
    return std::fabs(later) > deflected || std::fabs(later) > std::fabs(so_far) ? later : so_far;
}

/// Puts a distance where it goes in a binding's value.
Vec2 in_lane(float amount, Part lane) {
    if (lane == Part::x) return {amount, 0};
    if (lane == Part::y) return {0, amount};
    const float one_way = std::max(amount, 0.0F) * (lane == Part::left || lane == Part::down ? -1.0F : 1.0F);
    return lane == Part::left || lane == Part::right ? Vec2{one_way, 0} : Vec2{0, one_way};
}

}  // namespace

Values::Values(const Evaluation& eval, PluginState& state, const Router& router, ActionFeed& feed, StepBuilder& builder)
    : eval_(eval), router_(router), feed_(feed), builder_(builder), shaper_(eval, state) {
    reset();
}

void Values::reset() {
    const Tables& tables = *eval_.tables;
    shaper_.reset();
    bindings_.assign(tables.bindings.size(), {});
    scales_.resize(tables.actions.size());
    smoothing_.assign(tables.streamed(key_of(pad::gyro)).size(), {});
    stale_.reserve(tables.bindings.size());
    moving_.clear();
    moving_.reserve(tables.bindings.size());
    next_wake_ = never;
}

/// Works out a binding's value, and takes note of when it next needs looking at. True if it changed.
inline bool Values::shape(Index binding, Cause cause) {
    if (cause == Cause::reset && bindings_[binding].frozen) return false;
    const CompiledBinding& compiled = eval_.tables->bindings[binding];
    Shaping shaping{*compiled.spec, eval_.tables->actions[compiled.action].type, compiled.factor, eval_.now, cause};
    const Vec2 value = shaper_.shape(binding, shaping) + Vec2{};  // No -0.
    BindingState& state = bindings_[binding];
    if (!is_zero(shaping.travel)) {
        builder_.add_travel(compiled.action, shaping.travel * compiled.factor * (state.gain * games_scale(compiled)));
    }
    state.reason = shaping.reason;
    if (shaping.wake != never || state.wake != never) set_wake(binding, shaping.wake, cause);
    return !same_bits(std::exchange(state.value, value), value);
}

void Values::set_wake(Index binding, Time wanted, Cause cause) {
    BindingState& state = bindings_[binding];
    // A sample must not put off a timer that is due, and a timer must not keep time from passing.
    const bool is_due = cause == Cause::time && state.wake <= eval_.now;
    state.wake = is_due ? eval_.now : std::max(wanted, cause == Cause::timer ? eval_.now + Time{1} : eval_.now);
    next_wake_ = std::min(next_wake_, state.wake);
    if (state.wake != never && !std::exchange(state.moving, true)) {
        moving_.push_back(binding);
        glided_until_ = eval_.now;
    }
}

inline void Values::refresh(Index binding, Cause cause) {
    if (shape(binding, cause)) combine(eval_.tables->bindings[binding].action, cause);
}

inline void Values::combine(Index action, Cause cause) {
    const CompiledAction& compiled = eval_.tables->actions[action];
    const Vec2 value = combined(action);
    if (compiled.type != ActionType::position) builder_.set_level(action, eval_.now, value);
    if (compiled.is_read()) feed_.post({action, value, cause != Cause::reset});
}

/// One binding may have keys and a d-pad, and then goes by the one that pulls hardest.
float Values::games_scale(const CompiledBinding& binding) const {
    if (binding.sources.count == 0) return 1;
    return scales_[binding.action][scale_source(shaper_.strongest_source(binding).control)];
}

/// For an amount, a motion or a position, this is a speed.
Vec2 Values::combined(Index action) const {
    const CompiledAction& compiled = eval_.tables->actions[action];
    const bool bounded = is_deflection(compiled.type);
    const bool unscaled = scales_[action].all_one();
    Vec2 all;
    Vec2 strongest;
    float gain = 1;  // It applies after the clamping, so a bounded action takes that of its strongest binding.
    for (const Index binding : compiled.bindings) {
        const BindingState& state = bindings_[binding];
        if (is_zero(state.value)) continue;
        const Vec2 value = unscaled ? state.value : state.value * games_scale(eval_.tables->bindings[binding]);
        if (!bounded) {
            all = all + (value * state.gain);
            continue;
        }
        if (stronger(value, strongest)) {
            strongest = value;
            gain = state.gain;
        }
        switch (compiled.combine) {
            case Combine::strongest:
            case Combine::each: all = strongest; break;
            case Combine::sum: all = all + value; break;
            case Combine::override: all = {overriding(all.x, value.x), overriding(all.y, value.y)}; break;
        }
    }
    if (bounded) all = gain == 1 ? clamp_length(all) : clamp_length(clamp_length(all) * gain);
    return all + Vec2{};  // No -0.
}

void Values::hold_key(Index source, bool down, Cause cause) {
    glide();
    shaper_.input(source).keys += down ? 1 : -1;
    refresh(eval_.source(source).binding, cause);
}

/// A binding may have several of these sources, and must not act on some of them moved and the others not.
void Values::reread(std::span<const Index> sources, Cause cause) {
    for (const Index index : sources) {
        Shaper::Input& input = shaper_.input(index);
        if (input.open == 0) continue;
        const Source& source = eval_.source(index);
        if (source.role != Role::level) continue;
        const Vec2 level = shaper_.read(source, input.open);
        if (level == input.level) continue;
        glide();
        input.level = level;
        if (!std::exchange(bindings_[source.binding].stale, true)) stale_.push_back(source.binding);
    }
    for (const Index binding : stale_) {
        bindings_[binding].stale = false;
        refresh(binding, cause);
    }
    stale_.clear();
}

void Values::add_travel(const Source& source, Shaper::Input& input, Vec2 distance) {
    const CompiledBinding& binding = eval_.binding(source);
    if (is_deflection(eval_.tables->actions[source.action].type)) {
        glide();
        input.level =
            clamp_length(input.level + (masked(distance, input.open) * (1 / std::max(binding.spec->radius, 1e-6F))));
        return refresh(source.binding, Cause::input);
    }
    const Vec2 travel = source.part == Part::whole ? masked(distance, input.open)
                                                   : in_lane(read_part(distance, source.part), source.lane);
    const float gain = bindings_[source.binding].gain * scales_[source.action][scale_source(source.control)];
    builder_.add_travel(source.action, travel * binding.factor * gain);
}

void Values::flush_motion() {
    has_motion_ = false;
    const Vec2 distance = std::exchange(motion_, {}).counts();
    for (const Index source : eval_.tables->streamed(key_of(mouse::motion))) on_travel(source, distance);
}

void Values::on_gyro(const Entry& entry) {
    const std::span<const Index> sources = eval_.tables->streamed(entry.control);
    for (std::size_t place = 0; place < sources.size(); ++place) {
        if (!is_open(sources[place])) continue;
        const Binding& spec = *eval_.binding(eval_.source(sources[place])).spec;
        const Vec2 rate = gyro_aim(entry.value, eval_.device(entry.port).up, spec.space);
        on_travel(sources[place], smooth_gyro(smoothing_[place], rate, entry.duration, spec.smooth_below));
    }
}

void Values::on_position(Port port, ControlKey control) {
    for (const Index index : eval_.tables->streamed(control)) {
        if (eval_.pointer(port).known) shaper_.input(index).moved = eval_.now;
        if (is_open(index)) builder_.set_pointer(eval_.source(index).action, eval_.pointer(port));
    }
}

void Values::reroute(std::span<const Index> sources) {
    for (const Index index : sources) {
        const Source& source = eval_.source(index);
        Axes open = 0;
        for (const Axes axis : {x_axis, y_axis}) {
            if ((source.axes & axis) != 0 && router_.judge_now(source, axis).acts()) open |= axis;
        }
        if (open == shaper_.input(index).open) continue;
        flush();
        glide();
        shaper_.input(index) = {.open = open};
        if (source.role == Role::level) shaper_.input(index).level = shaper_.read(source, open);
        if (source.role == Role::level || eval_.binding(source).spec->radius > 0) refresh(source.binding, Cause::reset);
        if (source.role == Role::gyro) {
            const std::span<const Index> gyros = eval_.tables->streamed(source.control);
            smoothing_[static_cast<std::size_t>(std::ranges::find(gyros, index) - gyros.begin())] = {};
        }
        const Port pointer = eval_.world->latest_pointer;
        if (source.role == Role::position && open != 0 && eval_.owns(pointer) &&
            eval_.device(pointer).attachment.kind == kind_of(source.control)) {
            builder_.set_pointer(source.action, eval_.pointer(pointer));
        }
    }
}

void Values::on_device_lost(DeviceKind kind) {
    if (kind == DeviceKind::mouse) flush();
    for (Index index = 0; index < eval_.tables->sources.size(); ++index) {
        const Source& source = eval_.source(index);
        const bool latched = source.role == Role::key && eval_.binding(source).spec->toggle;
        const bool pushed = source.role != Role::level && shaper_.input(index).level != Vec2{};
        if (kind_of(source.control) != kind || !(latched || pushed)) continue;
        glide();
        shaper_.input(index).level = {};
        refresh(source.binding, Cause::reset);
    }
}

void Values::start_afresh(Index binding) {
    glide();
    refresh(binding, Cause::reset);
}

void Values::reroute_latches() {
    for (const Index binding : eval_.tables->latching) {
        if (bindings_[binding].value == Vec2{} || router_.reaches(eval_.tables->bindings[binding])) continue;
        start_afresh(binding);
    }
}

void Values::refresh_all() {
    const Tables& tables = *eval_.tables;
    flush();
    glide();
    for (Index action = 0; action < tables.actions.size(); ++action) {
        if (tables.actions[action].type == ActionType::button) continue;
        for (const Index binding : tables.actions[action].bindings) shape(binding, Cause::reset);
        update_gains(action);
        combine(action, Cause::reset);
    }
}

void Values::update_gains(Index action) {
    constexpr float largest = 1e6F;  // Many factors together could otherwise reach infinity.
    for (const Index binding : eval_.tables->actions[action].bindings) {
        float& gain = bindings_[binding].gain = 1;
        for (const Scaling scaling : eval_.tables->bindings[binding].scalings.of(eval_.tables->scalings)) {
            if (eval_.actions.levels[scaling.button].value.x != 0)
                gain = std::clamp(gain * scaling.factor, -largest, largest);
        }
    }
}

void Values::rescale(Index action) {
    flush();
    glide();
    update_gains(action);
    combine(action, Cause::input);
}

void Values::set_scale(Index action, ScaleSource source, float factor) {
    flush();
    glide();
    scales_[action].set(source, factor);
    combine(action, Cause::input);
}

void Values::glide_moving() {
    for (const Index binding : moving_) shape(binding, Cause::time);
    for (const Index binding : moving_) {
        const Index action = eval_.tables->bindings[binding].action;
        if (eval_.tables->actions[action].type == ActionType::position) continue;
        builder_.glide_to(action, glided_until_, eval_.now, combined(action));
    }
    glided_until_ = eval_.now;
}

void Values::wake() {
    glide();
    for (const Index binding : moving_) {
        if (bindings_[binding].wake > eval_.now) continue;
        // Those who read an action hear of a glide only here, at times that are the same for every reader.
        const Index action = eval_.tables->bindings[binding].action;
        if (shape(binding, Cause::timer) || eval_.tables->actions[action].is_read()) combine(action, Cause::timer);
    }
    next_wake_ = never;
    std::erase_if(moving_, [this](Index binding) {
        BindingState& state = bindings_[binding];
        next_wake_ = std::min(next_wake_, state.wake);
        state.moving = state.wake != never;
        return !state.moving;
    });
}

}  // namespace tiller::detail
