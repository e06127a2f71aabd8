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

Values::Values(const Evaluation& scope, const Router& router, StepBuilder& builder)
    : scope_(scope), router_(router), builder_(builder), shaper_(scope) {
    reset();
}

void Values::reset() {
    const Tables& tables = *scope_.tables;
    shaper_.reset();
    values_.assign(tables.bindings.size(), {});
    is_moving_.assign(tables.bindings.size(), false);
    gains_.assign(tables.actions.size(), 1);
    activity_.clear();
    for (const CompiledAction& action : tables.actions) activity_.push_back({.is_distance = is_distance(action.type)});
    smoothing_.assign(tables.filter_count, {});

    moving_.clear();
    moving_.reserve(tables.memory_count);
    next_wake_ = never;
}

void Values::refresh(Index binding, Cause cause) {
    const CompiledBinding& compiled = scope_.tables->bindings[binding];
    const Vec2 value = shaper_.measure(compiled, cause);
    if (compiled.memory != no_index) remember(binding);
    if (value == values_[binding]) return;
    store(binding, value);
    combine(compiled.action);
}

void Values::store(Index binding, Vec2 value) {
    const Vec2 was = std::exchange(values_[binding], value + Vec2{});  // No -0.
    activity_[scope_.tables->bindings[binding].action].count += (value != Vec2{} ? 1 : 0) - (was != Vec2{} ? 1 : 0);
}

void Values::combine(Index action) {
    builder_.set_level(action, scope_.now, combined(action));
}

/// Takes note of what a binding with a memory has done, and of when it next needs looking at.
void Values::remember(Index binding) {
    const CompiledBinding& compiled = scope_.tables->bindings[binding];
    if (const float turn = shaper_.take_turn(compiled); turn != 0) {
        builder_.add_travel(compiled.action, {turn * compiled.factor.x * gains_[compiled.action], 0});
    }
    if (shaper_.wake(compiled) == never) return;
    next_wake_ = std::min(next_wake_, shaper_.wake(compiled));
    if (is_moving_[binding]) return;
    is_moving_[binding] = true;
    moving_.push_back(binding);
    glided_until_ = scope_.now;
}

Vec2 Values::combined(Index action) const {
    const CompiledAction& compiled = scope_.tables->actions[action];
    Vec2 all;
    for (const Index binding : compiled.bindings) {
        const Vec2 value = values_[binding];
        if (compiled.combine == Combine::strongest) {
            if (stronger(value, all)) all = value;
        } else if (compiled.combine == Combine::sum) {
            all = all + value;
        } else {
            all = {overriding(all.x, value.x), overriding(all.y, value.y)};
        }
    }
    const bool bounded = !is_distance(compiled.type);
    if (bounded && (compiled.combine != Combine::strongest || compiled.type == ActionType::vector))
        all = clamp_length(all);
    if (gains_[action] != 1) all = bounded ? clamp_length(all * gains_[action]) : all * gains_[action];
    return all + Vec2{};  // No -0.
}

void Values::refresh_levels(ControlKey control, Cause cause) {
    for (const Index index : scope_.tables->streamed(control)) {
        if (scope_.source(index).role == Role::level) refresh(scope_.source(index).binding, cause);
    }
}

void Values::take_levels(const DeviceLevels& device) {
    const ControlKey first = key_of({device.attachment.kind});
    for (ControlKey control = first; index_of(control) < device.levels.size(); ++control) {
        if (device[control] != Vec2{}) take_level(control);
    }
}

void Values::on_travel(Index index, Vec2 distance) {
    const Source& source = scope_.source(index);
    if (shaper_.gate(index).open == 0) return;
    const float gain = gains_[source.action];
    const Vec2 factor = scope_.binding(source).factor;
    if (source.part == Part::whole) {
        builder_.add_travel(source.action, masked(distance, shaper_.gate(index).open) * factor * gain);
    } else if (source.lane == Part::x) {
        builder_.add_travel(source.action, {read_part(distance, source.part) * factor.x * gain, 0});
    } else {
        builder_.add_travel(source.action, in_lane(read_part(distance, source.part), source.lane) * factor * gain);
    }
}

void Values::flush_motion() {
    has_motion_ = false;
    const Vec2 distance = std::exchange(motion_, {}).counts();
    for (const Index source : scope_.tables->streamed(key_of(mouse::motion))) on_travel(source, distance);
}

void Values::on_gyro(const Entry& entry) {
    for (const Index index : scope_.tables->streamed(entry.control)) {
        const Source& source = scope_.source(index);
        if (shaper_.gate(index).open == 0) continue;
        const Binding& spec = *scope_.binding(source).spec;
        const Vec2 rate = gyro_aim(entry.value, scope_.device(entry.port).up, spec.space);
        const Vec2 degrees = smooth_gyro(smoothing_[source.filter], rate, entry.duration, spec.smooth_below);
        on_travel(index, degrees);
    }
}

void Values::on_position(Port port, ControlKey control) {
    for (const Index index : scope_.tables->streamed(control)) {
        if (shaper_.gate(index).open != 0)
            builder_.set_pointer(scope_.source(index).action, scope_.world->pointer(port));
    }
}

void Values::reroute(std::span<const Index> sources, Cause cause) {
    for (const Index index : sources) {
        const Source& source = scope_.source(index);
        Axes open = 0;
        for (const Axes axis : {x_axis, y_axis}) {
            if ((source.axes & axis) != 0 && router_.judge_now(source, axis).acts()) open |= axis;
        }
        if (open == shaper_.gate(index).open) continue;
        flush();
        shaper_.gate(index).open = open;
        if (source.role == Role::level)
            refresh(source.binding, scope_.binding(source).spec->flick ? Cause::reset : cause);
        if (source.role == Role::gyro) smoothing_[source.filter] = {};
        const Port pointer = scope_.world->latest_pointer;
        if (source.role == Role::position && open != 0 && scope_.owns(pointer) &&
            scope_.device(pointer).attachment.kind == kind_of(source.control)) {
            builder_.set_pointer(source.action, scope_.world->pointer(pointer));
        }
    }
}

void Values::refresh_all() {
    const Tables& tables = *scope_.tables;
    for (Index action = 0; action < tables.actions.size(); ++action) {
        const ActionType type = tables.actions[action].type;
        if (type == ActionType::button || type == ActionType::position) continue;
        for (const Index binding : tables.actions[action].bindings) {
            store(binding, shaper_.measure(tables.bindings[binding], Cause::reset));
            if (tables.bindings[binding].memory != no_index) remember(binding);
        }
        rescale(action);
    }
}

float Values::gain_of(Index action) const {
    constexpr float largest = 1e6F;  // Many factors together could otherwise reach infinity.
    float gain = 1;
    for (const auto& scaling : scope_.tables->actions[action].scaled_by) {
        if (builder_.held(scaling.button)) gain = std::clamp(gain * scaling.factor, -largest, largest);
    }
    return gain;
}

void Values::rescale(Index action) {
    flush();
    const float was = std::exchange(gains_[action], gain_of(action));
    activity_[action].count += (gains_[action] != 1 ? 1 : 0) - (was != 1 ? 1 : 0);
    combine(action);
}

void Values::glide() {
    for (const Index binding : moving_) {
        store(binding, shaper_.measure(scope_.tables->bindings[binding], Cause::time));
        remember(binding);
    }
    for (const Index binding : moving_) {
        const Index action = scope_.tables->bindings[binding].action;
        builder_.glide_to(action, glided_until_, scope_.now, combined(action));
    }
    glided_until_ = scope_.now;
}

void Values::wake() {
    next_wake_ = never;
    std::erase_if(moving_, [this](Index binding) {
        const CompiledBinding& compiled = scope_.tables->bindings[binding];
        if (shaper_.wake(compiled) <= scope_.now) refresh(binding, Cause::input);
        next_wake_ = std::min(next_wake_, shaper_.wake(compiled));
        is_moving_[binding] = shaper_.wake(compiled) != never;
        return !is_moving_[binding];
    });
}

}  // namespace tiller::detail
