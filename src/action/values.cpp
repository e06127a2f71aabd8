#include "action/values.hpp"

#include <algorithm>
#include <cmath>

namespace tiller::detail {
namespace {

/// `Combine::override` for one component: `later` is from a binding listed after those that gave `so_far`.
float overriding(float so_far, float later) {
    constexpr float deflected = 0.1F;
    return std::fabs(later) > deflected || std::fabs(later) > std::fabs(so_far) ? later : so_far;
}

std::int64_t negated(std::int64_t value) {
    return static_cast<std::int64_t>(0 - static_cast<std::uint64_t>(value));
}

/// Moves the part of a distance that a source reads to where it goes in the binding's value.
Distance steer(Distance distance, Part part, Part lane) {
    if (part == Part::whole) return distance;
    std::int64_t amount = part == Part::x || part == Part::left || part == Part::right ? distance.x : distance.y;
    if (part == Part::left || part == Part::down) amount = negated(amount);
    const bool signed_throughout = part >= Part::x && lane >= Part::x;
    if (amount < 0 && !signed_throughout) return {};
    if (lane == Part::left || lane == Part::down) amount = negated(amount);
    return lane == Part::y || lane == Part::up || lane == Part::down ? Distance{0, amount} : Distance{amount, 0};
}

}  // namespace

Values::Values(const Scope& scope, const Router& router, StepBuilder& builder)
    : scope_(scope), router_(router), builder_(builder), shaper_(scope) {
    reset();
}

void Values::reset() {
    const Tables& tables = *scope_.tables;
    shaper_.reset();
    bindings_.assign(tables.bindings.size(), {});
    gains_.assign(tables.actions.size(), 1);
    smoothing_.assign(tables.filter_count, {});
    travelled_.reserve(tables.bindings.size());
    moving_.clear();
    moving_.reserve(tables.memory_count);
    next_wake_ = never;
}

void Values::refresh(Index binding, Occasion occasion) {
    const CompiledBinding& compiled = scope_.tables->bindings[binding];
    const Vec2 value = shaper_.measure(compiled, occasion);
    if (compiled.memory != no_index) remember(binding);
    if (value == bindings_[binding].value) return;
    bindings_[binding].value = value;
    builder_.set_level(compiled.action, scope_.now, combined(compiled.action));
}

/// Takes note of what a binding with a memory has done, and of when it next needs looking at.
void Values::remember(Index binding) {
    const CompiledBinding& compiled = scope_.tables->bindings[binding];
    if (const float turn = shaper_.take_turn(compiled); turn != 0) {
        builder_.add_travel(compiled.action, static_cast<double>(turn) * compiled.factor.x * gains_[compiled.action],
                            0);
    }
    if (shaper_.wake(compiled) == never) return;
    next_wake_ = std::min(next_wake_, shaper_.wake(compiled));
    if (!bindings_[binding].moving) moving_.push_back(binding);
    bindings_[binding].moving = true;
}

Vec2 Values::combined(Index action) const {
    const CompiledAction& compiled = scope_.tables->actions[action];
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
    if (bounded && (compiled.combine != Combine::strongest || compiled.type == ActionType::vector))
        all = clamp_length(all);
    if (gains_[action] != 1) all = bounded ? clamp_length(all * gains_[action]) : all * gains_[action];
    return all + Vec2{};  // No -0.
}

void Values::on_level(ControlKey control, Axes moved, Occasion occasion) {
    for (const Index index : scope_.tables->streamed(control)) {
        const Source& source = scope_.source(index);
        const bool sees_one_axis = source.zone.shape == DeadzoneShape::scaled_axial && source.filter == no_index;
        if (shaper_.gate(index).open == 0 || (sees_one_axis && (source.axes & moved) == 0)) continue;
        refresh(source.binding, occasion);
    }
}

void Values::take_levels(const DeviceLevels& device) {
    const ControlKey first = key_of({device.attachment.kind});
    for (ControlKey control = first; index_of(control) < device.levels.size(); ++control) {
        if (device[control] != Vec2{}) on_level(control, x_axis | y_axis, Occasion::reset);
    }
}

void Values::on_travel(Index source, Distance distance) {
    const Axes open = shaper_.gate(source).open;
    if (open == 0) return;
    add_distance(scope_.source(source), {(open & x_axis) != 0 ? distance.x : 0, (open & y_axis) != 0 ? distance.y : 0});
}

void Values::on_gyro(const Entry& entry) {
    for (const Index index : scope_.tables->streamed(entry.control)) {
        const Source& source = scope_.source(index);
        if (shaper_.gate(index).open == 0) continue;
        const Binding& spec = *scope_.binding(source).spec;
        const Vec2 rate = gyro_aim(entry.value, scope_.device(entry.slot).up, spec.space);
        const Vec2 degrees = smooth_gyro(smoothing_[source.filter], rate, entry.duration, spec.smooth_below);
        on_travel(index, Distance::from(degrees));
    }
}

void Values::add_distance(const Source& source, Distance distance) {
    BindingState& state = bindings_[source.binding];
    state.pending += steer(distance, source.part, source.lane);
    if (!state.travelled) travelled_.push_back(source.binding);
    state.travelled = true;
}

void Values::flush_binding(Index binding) {
    Distance& pending = bindings_[binding].pending;
    if (pending == Distance{}) return;
    const CompiledBinding& compiled = scope_.tables->bindings[binding];
    const double gain = gains_[compiled.action];
    builder_.add_travel(compiled.action, static_cast<double>(pending.x) / Distance::per_unit * compiled.factor.x * gain,
                        static_cast<double>(pending.y) / Distance::per_unit * compiled.factor.y * gain);
    pending = {};
}

void Values::flush_travelled() {
    for (const Index binding : travelled_) {
        flush_binding(binding);
        bindings_[binding].travelled = false;
    }
    travelled_.clear();
}

void Values::on_position(Slot slot, ControlKey control) {
    for (const Index index : scope_.tables->streamed(control)) {
        if (shaper_.gate(index).open != 0) point(scope_.source(index), slot);
    }
}

void Values::point(const Source& source, Slot slot) {
    const Vec2 position = scope_.world->pointer(slot);
    builder_.set_pointer(scope_.binding(source).action, {position, scope_.world->unit(position)});
}

void Values::reroute(std::span<const Index> sources, Occasion occasion) {
    for (const Index index : sources) {
        const Source& source = scope_.source(index);
        Axes open = 0;
        for (const Axes axis : {x_axis, y_axis}) {
            if ((source.axes & axis) != 0 && router_.judge_now(source, axis).acts()) open |= axis;
        }
        if (open == shaper_.gate(index).open) continue;
        shaper_.gate(index).open = open;
        if (source.role == Role::level)
            refresh(source.binding, scope_.binding(source).spec->flick ? Occasion::reset : occasion);
        if (source.role == Role::gyro) smoothing_[source.filter] = {};
        const Slot pointer = scope_.world->latest_pointer;
        if (source.role == Role::position && open != 0 && scope_.owns(pointer) &&
            scope_.device(pointer).attachment.kind == kind_of(source.control)) {
            point(source, pointer);
        }
    }
}

void Values::refresh_all() {
    const Tables& tables = *scope_.tables;
    for (Index action = 0; action < tables.actions.size(); ++action) {
        const ActionType type = tables.actions[action].type;
        if (type == ActionType::button || type == ActionType::position) continue;
        for (const Index binding : tables.actions[action].bindings) {
            bindings_[binding].value = shaper_.measure(tables.bindings[binding], Occasion::reset);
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
    for (const Index binding : scope_.tables->actions[action].bindings) flush_binding(binding);
    gains_[action] = gain_of(action);
    builder_.set_level(action, scope_.now, combined(action));
}

void Values::glide_moving() {
    for (const Index binding : moving_) {
        bindings_[binding].value = shaper_.measure(scope_.tables->bindings[binding], Occasion::time);
        remember(binding);
    }
    for (const Index binding : moving_) {
        const Index action = scope_.tables->bindings[binding].action;
        builder_.glide_to(action, scope_.now, combined(action));
    }
}

void Values::wake() {
    next_wake_ = never;
    std::erase_if(moving_, [this](Index binding) {
        const CompiledBinding& compiled = scope_.tables->bindings[binding];
        if (shaper_.wake(compiled) <= scope_.now) refresh(binding, Occasion::input);
        next_wake_ = std::min(next_wake_, shaper_.wake(compiled));
        bindings_[binding].moving = shaper_.wake(compiled) != never;
        return !bindings_[binding].moving;
    });
}

}  // namespace tiller::detail
