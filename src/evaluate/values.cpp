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

/// Puts a distance where it goes in a binding's value, for any lane but x.
Vec2 in_lane(float amount, Part lane) {
    if (lane == Part::y) return {0, amount};
    const float one_way = std::max(amount, 0.0F) * (lane == Part::left || lane == Part::down ? -1.0F : 1.0F);
    return lane == Part::left || lane == Part::right ? Vec2{one_way, 0} : Vec2{0, one_way};
}

}  // namespace

Values::Values(const Evaluation& eval, PluginState& state, const Router& router, StepBuilder& builder)
    : eval_(eval), router_(router), builder_(builder), shaper_(eval, state) {
    reset();
}

void Values::reset() {
    const Tables& tables = *eval_.tables;
    shaper_.reset();
    bindings_.assign(tables.bindings.size(), {});
    gains_.assign(tables.actions.size(), 1);
    smoothing_.assign(tables.streamed(key_of(pad::gyro)).size(), {});
    moving_.clear();
    moving_.reserve(tables.bindings.size());
    next_wake_ = never;
}

/// Works out a binding's value, and takes note of when it next needs looking at. True if it changed.
bool Values::shape(Index binding, Cause cause) {
    const CompiledBinding& compiled = eval_.tables->bindings[binding];
    Shaping shaping{*compiled.spec, eval_.tables->actions[compiled.action].type, compiled.factor, eval_.now, cause};
    const Vec2 value = shaper_.shape(binding, shaping) + Vec2{};  // No -0.
    if (shaping.travel != Vec2{})
        builder_.add_travel(compiled.action, shaping.travel * compiled.factor * gains_[compiled.action]);

    BindingState& state = bindings_[binding];
    state.reason = shaping.reason;
    // A filter that asks to be woken now, as it is being woken, must not keep time from passing.
    state.wake = std::max(shaping.wake, cause == Cause::timer ? eval_.now + Time{1} : eval_.now);
    next_wake_ = std::min(next_wake_, state.wake);
    if (state.wake != never && !std::exchange(state.moving, true)) {
        moving_.push_back(binding);
        glided_until_ = eval_.now;
    }
    return std::exchange(state.value, value) != value;
}

void Values::refresh(Index binding, Cause cause) {
    if (shape(binding, cause)) combine(eval_.tables->bindings[binding].action);
}

void Values::combine(Index action) {
    builder_.set_level(action, eval_.now, combined(action));
}

Vec2 Values::combined(Index action) const {
    const CompiledAction& compiled = eval_.tables->actions[action];
    Vec2 all;
    for (const Index binding : compiled.bindings) {
        const Vec2 value = bindings_[binding].value;
        if (compiled.combine == Combine::strongest) {
            if (stronger(value, all)) all = value;
        } else if (compiled.combine == Combine::sum) {
            all = all + value;
        } else {
            all = {overriding(all.x, value.x), overriding(all.y, value.y)};
        }
    }
    const bool bounded = !is_distance(compiled.type);
    if (bounded) all = clamp_length(all);
    if (gains_[action] != 1) all = bounded ? clamp_length(all * gains_[action]) : all * gains_[action];
    return all + Vec2{};  // No -0.
}

void Values::hold_key(Index source, bool down, Cause cause) {
    shaper_.input(source).keys += down ? 1 : -1;
    refresh(eval_.source(source).binding, cause);
}

/// A binding may have several of these sources, and must not act on some of them moved and the others not.
void Values::reread(std::span<const Index> sources, Cause cause) {
    for (const Index index : sources) {
        if (!is_open(index) || eval_.source(index).role != Role::level) continue;
        const Vec2 level = shaper_.read(index);
        if (std::exchange(shaper_.input(index).level, level) != level)
            bindings_[eval_.source(index).binding].stale = true;
    }
    for (const Index index : sources) {
        const Index binding = eval_.source(index).binding;
        if (std::exchange(bindings_[binding].stale, false)) refresh(binding, cause);
    }
}

void Values::on_travel(Index index, Vec2 distance) {
    const Source& source = eval_.source(index);
    if (shaper_.input(index).open == 0) return;
    const float gain = gains_[source.action];
    const Vec2 factor = eval_.binding(source).factor;
    if (source.part == Part::whole) {
        builder_.add_travel(source.action, masked(distance, shaper_.input(index).open) * factor * gain);
    } else if (source.lane == Part::x) {
        builder_.add_travel(source.action, {read_part(distance, source.part) * factor.x * gain, 0});
    } else {
        builder_.add_travel(source.action, in_lane(read_part(distance, source.part), source.lane) * factor * gain);
    }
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
        shaper_.input(index).open = open;
        if (source.role == Role::level) {
            shaper_.input(index).level = shaper_.read(index);
            refresh(source.binding, Cause::reset);
        }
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

void Values::refresh_all() {
    const Tables& tables = *eval_.tables;
    for (Index action = 0; action < tables.actions.size(); ++action) {
        const ActionType type = tables.actions[action].type;
        if (type == ActionType::button || type == ActionType::position) continue;
        for (const Index binding : tables.actions[action].bindings) shape(binding, Cause::reset);
        rescale(action);
    }
}

float Values::gain_of(Index action) const {
    constexpr float largest = 1e6F;  // Many factors together could otherwise reach infinity.
    float gain = 1;
    for (const auto& scaling : eval_.tables->actions[action].scaled_by) {
        if (builder_.held(scaling.button)) gain = std::clamp(gain * scaling.factor, -largest, largest);
    }
    return gain;
}

void Values::rescale(Index action) {
    flush();
    gains_[action] = gain_of(action);
    combine(action);
}

void Values::glide_moving() {
    for (const Index binding : moving_) shape(binding, Cause::time);
    for (const Index binding : moving_) {
        const Index action = eval_.tables->bindings[binding].action;
        builder_.glide_to(action, glided_until_, eval_.now, combined(action));
    }
    glided_until_ = eval_.now;
}

void Values::wake() {
    for (const Index binding : moving_) {
        if (bindings_[binding].wake <= eval_.now) refresh(binding, Cause::timer);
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
