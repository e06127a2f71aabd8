#include "action/values.hpp"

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

std::int64_t negated(std::int64_t value) {
    return static_cast<std::int64_t>(0 - static_cast<std::uint64_t>(value));
}

}  // namespace

Distance Values::steer_one_way(Distance distance, Part part, Part lane) {
    std::int64_t amount = part == Part::x || part == Part::left || part == Part::right ? distance.x : distance.y;
    if (part == Part::left || part == Part::down) amount = negated(amount);
    if (amount < 0) return {};
    if (lane == Part::left || lane == Part::down) amount = negated(amount);
    return lane == Part::y || lane == Part::up || lane == Part::down ? Distance{0, amount} : Distance{amount, 0};
}

Values::Values(const Scope& scope, const Router& router, StepBuilder& builder)
    : scope_(scope), router_(router), builder_(builder), shaper_(scope) {
    reset();
}

void Values::reset() {
    const Tables& tables = *scope_.tables;
    shaper_.reset();
    bindings_.assign(tables.bindings.size(), {});
    actions_.assign(tables.actions.size(), {});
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
    store(binding, value);
    builder_.set_level(compiled.action, scope_.now, combined(compiled.action));
}

void Values::store(Index binding, Vec2 value) {
    const Vec2 was = std::exchange(bindings_[binding].value, value);
    actions_[scope_.tables->bindings[binding].action].active += (value != Vec2{} ? 1 : 0) - (was != Vec2{} ? 1 : 0);
}

/// What `refresh` does, for a value of one dimension. Usually no other binding of the action is active.
TILLER_HOT void Values::set_plain(const Source& source, float value) {
    const float was = std::exchange(bindings_[source.binding].value.x, value);
    if (value == was) return;
    ActionState& action = actions_[source.action];
    const int others = action.active - (was != 0 ? 1 : 0);
    action.active = others + (value != 0 ? 1 : 0);
    if (others == 0 && action.gain == 1) [[likely]] {
        builder_.change_level(source.action, scope_.now, {value, 0});
    } else {
        builder_.set_level(source.action, scope_.now, combined(source.action));
    }
}

/// Takes note of what a binding with a memory has done, and of when it next needs looking at.
void Values::remember(Index binding) {
    const CompiledBinding& compiled = scope_.tables->bindings[binding];
    if (const float turn = shaper_.take_turn(compiled); turn != 0) {
        builder_.add_travel(compiled.action, {turn * compiled.factor.x * actions_[compiled.action].gain, 0});
    }
    if (shaper_.wake(compiled) == never) return;
    next_wake_ = std::min(next_wake_, shaper_.wake(compiled));
    if (std::exchange(bindings_[binding].moving, true)) return;
    moving_.push_back(binding);
    glided_until_ = scope_.now;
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
    if (actions_[action].gain != 1) all = bounded ? clamp_length(all * actions_[action].gain) : all * actions_[action].gain;
    return all + Vec2{};  // No -0.
}

void Values::on_level(ControlKey control, Vec2 level, Axes moved) {
    const std::uint64_t devices = scope_.slots[static_cast<std::size_t>(kind_of(control))];
    const bool one_device = (devices & (devices - 1)) == 0;
    const Source* const sources = scope_.tables->sources.data();
    for (const Index index : scope_.tables->streamed(control)) {
        const Source& source = sources[index];
        if ((source.sees & moved) == 0 || shaper_.gate(index).open == 0) continue;
        if (source.plain && one_device) [[likely]] {
            const float raw = source.part == Part::x ? level.x : level.y;
            set_plain(source, (rescale_signed(raw, source.zone) * source.factor) + 0.0F);  // No -0.
        } else {
            refresh(source.binding, Occasion::input);
        }
    }
}

void Values::take_level(ControlKey control) {
    for (const Index index : scope_.tables->streamed(control)) {
        if (scope_.source(index).role == Role::level) refresh(scope_.source(index).binding, Occasion::reset);
    }
}

void Values::take_levels(const DeviceLevels& device) {
    const ControlKey first = key_of({device.attachment.kind});
    for (ControlKey control = first; index_of(control) < device.levels.size(); ++control) {
        if (device[control] != Vec2{}) take_level(control);
    }
}

void Values::on_gyro(const Entry& entry) {
    for (const Index index : scope_.tables->streamed(entry.control)) {
        const Source& source = scope_.source(index);
        if (shaper_.gate(index).open == 0) continue;
        const Binding& spec = *scope_.binding(source).spec;
        const Vec2 rate = gyro_aim(entry.value, scope_.device(entry.slot).up, spec.space);
        const Vec2 degrees = smooth_gyro(smoothing_[source.filter], rate, entry.duration, spec.smooth_below);
        on_travel(index, source, Distance::from(degrees));
    }
}

TILLER_HOT void Values::flush_binding(Index binding) {
    const Distance pending = std::exchange(bindings_[binding].pending, {});
    if (pending == Distance{}) return;
    const CompiledBinding& compiled = scope_.tables->bindings[binding];
    builder_.add_travel(compiled.action, pending.units() * compiled.factor * actions_[compiled.action].gain);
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
    builder_.set_pointer(source.action, scope_.world->pointer(slot));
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
            store(binding, shaper_.measure(tables.bindings[binding], Occasion::reset));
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
    actions_[action].gain = gain_of(action);
    builder_.set_level(action, scope_.now, combined(action));
}

void Values::glide_moving() {
    for (const Index binding : moving_) {
        store(binding, shaper_.measure(scope_.tables->bindings[binding], Occasion::time));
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
        if (shaper_.wake(compiled) <= scope_.now) refresh(binding, Occasion::input);
        next_wake_ = std::min(next_wake_, shaper_.wake(compiled));
        bindings_[binding].moving = shaper_.wake(compiled) != never;
        return !bindings_[binding].moving;
    });
}

}  // namespace tiller::detail
