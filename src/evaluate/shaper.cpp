#include "evaluate/shaper.hpp"

#include <algorithm>
#include <utility>

#include "tiller/shape/snap.hpp"

namespace tiller::detail {
namespace {

/// Whatever changes smoothly is sampled on one grid of this spacing, so that its sum is the same at any frame rate.
constexpr Time tick = std::chrono::milliseconds{1};

}  // namespace

void Shaper::reset() {
    gates_.assign(scope_.tables->sources.size(), {});
    memories_.assign(scope_.tables->memory_count, {});
    filters_.assign(scope_.tables->filter_count, {});
}

float Shaper::take_turn(const CompiledBinding& binding) {
    return std::exchange(memories_[binding.memory].turn, 0.0F);
}

Vec2 Shaper::through_zone(const Source& source, Vec2 raw) {
    if (source.part == Part::whole) return apply_deadzone(raw, source.zone);
    if (source.zone.shape == DeadzoneShape::scaled_axial)
        return {apply_deadzone(read_part(raw, source.part), source.zone)};
    return {read_part(apply_deadzone_per_axis(raw, source.zone), source.part)};
}

Vec2 Shaper::measure_one_control(const CompiledBinding& binding) const {
    const Source& source = scope_.source(binding.sources.first);
    const Gate open = gates_[binding.sources.first];
    if (source.role == Role::key) return open.keys == 0 ? Vec2{} : finish(binding, {1, 0});

    Vec2 all;
    if (source.role != Role::level || open.open == 0) return all;
    // A part's dead zone sees the whole stick, though only one axis is its own.
    const Axes seen = source.part == Part::whole ? open.open : Axes{x_axis | y_axis};
    scope_.for_each_level(source, [&](Vec2 raw) {
        const Vec2 value = finish(binding, through_zone(source, masked(raw, seen)));
        if (all == Vec2{} || scope_.tables->actions[binding.action].combine == Combine::sum) {
            all = all + value;
        } else if (stronger(value, all)) {
            all = value;
        }
    });
    return all;
}

Vec2 Shaper::measure_composite(const CompiledBinding& binding, Cause cause) {
    const Binding& spec = *binding.spec;
    Memory none;
    Memory& memory = binding.memory == no_index ? none : memories_[binding.memory];
    memory.wake = never;
    if (spec.flick) return measure_flick(binding, memory, cause);

    std::array<Pull, 2> keys{};
    std::array<Pull, 2> analog{};
    const auto pull = [](Pull& axis, float amount) {
        axis = {std::max(axis.negative, -amount), std::max(axis.positive, amount)};
    };
    for (Index index = binding.sources.first; index < binding.sources.first + binding.sources.count; ++index) {
        const Source& source = scope_.source(index);
        if (source.role != Role::key && source.role != Role::level) continue;
        const bool is_key = source.role == Role::key;
        const Vec2 value = is_key ? Vec2{gates_[index].keys > 0 ? 1.0F : 0.0F} : read_analog(index, memory, cause);
        auto& [x, y] = is_key ? keys : analog;
        switch (source.lane) {
            case Part::whole: pull(y, value.y); [[fallthrough]];
            case Part::x: pull(x, value.x); break;
            case Part::y: pull(y, value.x); break;
            case Part::right: pull(x, std::max(value.x, 0.0F)); break;
            case Part::left: pull(x, -std::max(value.x, 0.0F)); break;
            case Part::up: pull(y, std::max(value.x, 0.0F)); break;
            case Part::down: pull(y, -std::max(value.x, 0.0F)); break;
        }
    }

    Vec2 value{resolve(spec, keys[0], analog[0], memory.axes[0], memory, cause),
               resolve(spec, keys[1], analog[1], memory.axes[1], memory, cause)};
    value = binding.joint_zone ? apply_deadzone(value, binding.zone) : clamp_length(value);
    if (spec.acceleration.boost == 0) return finish(binding, value);
    return finish(binding, value) * accelerate(spec.acceleration, length(value), memory);
}

Vec2 Shaper::measure_flick(const CompiledBinding& binding, Memory& memory, Cause cause) {
    const Vec2 stick = strongest_raw(binding.sources.first, memory, cause);
    if (cause == Cause::reset) memory.flick = flick_from(stick);
    memory.turn += flick_turn(memory.flick, stick, scope_.now, from_milliseconds(binding.spec->flick_ms));
    if (flick_turning(memory.flick)) wake_soon(memory, never);
    return {};
}

/// Of several devices, filters follow the one that is furthest out.
Vec2 Shaper::strongest_raw(Index index, Memory& memory, Cause cause) {
    const Source& source = scope_.source(index);
    Vec2 raw;
    if (gates_[index].open != 0) {
        const Axes seen = source.part == Part::whole ? gates_[index].open : Axes{x_axis | y_axis};
        scope_.for_each_level(source, [&](Vec2 level) {
            if (stronger(masked(level, seen), raw)) raw = masked(level, seen);
        });
    }
    if (source.filter == no_index) return raw;

    Filter& filter = filters_[source.filter];
    if (cause == Cause::reset) filter = {};
    // The filter's output jumps, so it waits until the time up to the jump has been accounted for.
    if (cause != Cause::time) filter.output = filter_snapback(filter.snapback, raw, scope_.now);
    memory.wake = std::min(memory.wake, snapback_deadline(filter.snapback));
    return filter.output;
}

Vec2 Shaper::read_analog(Index index, Memory& memory, Cause cause) {
    const Source& source = scope_.source(index);
    if (source.part == Part::whole || source.filter != no_index || gates_[index].open == 0) {
        return through_zone(source, strongest_raw(index, memory, cause));
    }
    Vec2 strongest;
    scope_.for_each_level(source, [&](Vec2 raw) {
        const Vec2 value = through_zone(source, raw);
        if (stronger(value, strongest)) strongest = value;
    });
    return strongest;
}

float Shaper::resolve(const Binding& spec, Pull keys, Pull analog, AxisMemory& axis, Memory& memory,
                      Cause cause) const {
    const Pull both{std::max(keys.negative, analog.negative), std::max(keys.positive, analog.positive)};
    if (both.negative > 0 && axis.pull.negative == 0) axis.positive_is_newer = false;
    if (both.positive > 0 && axis.pull.positive == 0) axis.positive_is_newer = true;
    axis.pull = both;
    const auto resolved = [&](Pull pull) {
        return resolve_opposite(pull.negative, pull.positive, axis.positive_is_newer, spec.opposite);
    };
    if (spec.ramp_ms == 0) return resolved(both);

    // Only keys ramp: a stick or a trigger in the same binding is already smooth.
    const Time full_travel = from_milliseconds(spec.ramp_ms);
    const float target = resolved(keys);
    axis.ramp = cause == Cause::reset ? Ramp{target, target} : ramp_towards(axis.ramp, target, scope_.now, full_travel);
    const Time end = ramp_end(axis.ramp, full_travel);
    if (scope_.now < end) wake_soon(memory, end);
    return std::clamp(ramp_value(axis.ramp, scope_.now, full_travel) + resolved(analog), -1.0F, 1.0F);
}

float Shaper::accelerate(const Acceleration& acceleration, float deflection, Memory& memory) const {
    if (deflection < acceleration.rim - 1e-6F) {
        memory.at_rim_since = never;
        return 1;
    }
    memory.at_rim_since = std::min(memory.at_rim_since, scope_.now);
    const Time end = memory.at_rim_since + acceleration_time(acceleration);
    if (scope_.now < end) wake_soon(memory, end);
    return acceleration_factor(acceleration, scope_.now - memory.at_rim_since);
}

Vec2 Shaper::finish(const CompiledBinding& binding, Vec2 value) const {
    if (binding.reshaped) {
        const Binding& spec = *binding.spec;
        value = value.y == 0 ? Vec2{apply_curve(value.x, spec.curve)} : apply_curve(value, spec.curve);
        if (spec.snap != 0) value = snap_direction(value, spec.snap);
        if (spec.digital) value = make_digital(value);
    }
    if (binding.factor == Vec2{1, 1}) return value;
    value = value * binding.factor;
    return is_distance(scope_.tables->actions[binding.action].type) ? value : clamp_length(value);
}

void Shaper::wake_soon(Memory& memory, Time by) const {
    memory.wake = std::min({memory.wake, by, scope_.now - (scope_.now % tick) + tick});
}

}  // namespace tiller::detail
