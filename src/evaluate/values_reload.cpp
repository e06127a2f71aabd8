// How `Values` starts on new tables, and how a ramp, a latch or a flick that is under way outlasts those that leave its
// binding as it was.

#include <algorithm>

#include "evaluate/values.hpp"

namespace tiller::detail {
namespace {

/// The binding in `next` that is the same in every way, or `no_index`.
Index same_binding(const Tables& old, const CompiledBinding& binding, const Tables& next) {
    for (const Index index : next.actions[binding.action].bindings) {
        const CompiledBinding& other = next.bindings[index];
        if (other.is_same(binding) &&
            std::ranges::equal(other.sources.of(next.sources), binding.sources.of(old.sources), {}, &Source::control,
                               &Source::control)) {
            return index;
        }
    }
    return no_index;
}

}  // namespace

void Values::reset() {
    const Tables& tables = *eval_.tables;
    actions_.resize(tables.actions.size());
    bindings_ = std::vector<BindingState>(tables.value_bindings);
    sources_.assign(tables.sources.size(), {});
    for (Index index = 0; index < actions_.size(); ++index) {
        const CompiledAction& action = tables.actions[index];
        const SourceScales scales = actions_[index].scales;
        actions_[index] = {nullptr, index, action.type, action.combine, action.is_read, !scales.all_one(), scales};
    }
    for (const Source& source : tables.sources) {
        SourceState& state = sources_[source.index];
        state.source = &source;
        state.devices = &eval_.devices.of(source.kind);
        if (source.binding->value_index != no_index) state.binding = &bindings_[source.binding->value_index];
        state.adds = source.filters.count == 0 && tables.actions[source.action].combine == Combine::sum;
    }
    for (const CompiledBinding& binding : tables.bindings) {
        if (binding.value_index == no_index) continue;
        BindingState& state = bindings_[binding.value_index];
        state.compiled = &binding;
        state.action = &actions_[binding.action];
        state.sources = std::span{sources_}.subspan(binding.sources.first, binding.sources.count);
        state.value_filters = binding.value_filters.of(tables.filters);
        state.has_games_filter = !binding.spec->filter.empty();
        const auto is_filtered = [](const Source& source) { return source.filters.count != 0; };
        if (binding.value_filters.count != 0 || binding.key_filters.count != 0 ||
            std::ranges::any_of(binding.sources.of(tables.sources), is_filtered)) {
            state.shaping.emplace(Shaping{*binding.spec, state.action->type});
        }
        state.is_bounded = !state.shaping && state.action->combine != Combine::sum;
        if (Shaper::is_lone(state) && Shaper::has_zone(*state.sources.front().source))
            state.lone_level = &state.sources.front().level;
    }
    controls_.assign(tables.groups.size(), {});
    group_of_ = tables.group_of.data();
    for (std::size_t group = 0; group < controls_.size(); ++group)
        controls_[group].is_pressed = !tables.groups[group].pressed.empty();
    mouse_ = &of(key_of(mouse::motion));
    gyro_ = &of(key_of(pad::gyro));
    moving_.clear();
    moving_.reserve(bindings_.size());
    next_wake_ = never;
}

void Values::copy_scales(const Values& other) {
    for (ActionState& action : actions_) {
        action.scales = other.actions_[action.index].scales;
        action.is_scaled = !action.scales.all_one();
    }
}

std::vector<Values::Kept> Values::keep_for(const Tables& next, const PluginState& filters) const {
    std::vector<Kept> all;
    for (const BindingState& binding : bindings_) {
        if (is_zero(binding.value) && !binding.moving) continue;
        const Index same = same_binding(*eval_.tables, *binding.compiled, next);
        if (same == no_index || std::ranges::count(all, same, &Kept::binding) != 0) continue;
        all.push_back({same, binding, {binding.sources.begin(), binding.sources.end()}, filters.of(*binding.compiled)});
    }
    return all;
}

void Values::freeze(std::span<const Kept> all, PluginState& filters) {
    for (const Kept& kept : all) {
        BindingState& binding = state_of(kept.binding);
        binding.frozen = true;
        binding.moving = kept.state.moving;
        binding.gain = kept.state.gain;
        binding.action->is_scaled |= binding.gain != 1;
        binding.value = kept.state.value;
        binding.wake = kept.state.wake;
        if (binding.shaping) binding.shaping->reason = kept.state.shaping->reason;
        binding.recency = kept.state.recency;
        list_active(*binding.action);
        filters.set(*binding.compiled, kept.filters);
        if (!binding.moving) continue;
        moving_.push_back(&binding);
        next_wake_ = std::min(next_wake_, binding.wake);
    }
}

void Values::thaw(std::span<const Kept> all) {
    for (const Kept& kept : all) {
        BindingState& binding = state_of(kept.binding);
        binding.frozen = false;
        bool gets_the_same = true;
        for (std::size_t place = 0; place < binding.sources.size(); ++place) {
            SourceState& state = binding.sources[place];
            const SourceState& before = kept.sources[place];
            const bool is_level = state.source->role == Role::level;
            if (state.keys == before.keys && state.open == before.open && (!is_level || state.level == before.level)) {
                state.level = before.level;
            } else {
                gets_the_same = false;
            }
        }
        if (!gets_the_same) start_afresh(binding);
    }
    reroute_latches();
}

}  // namespace tiller::detail
