// How a ramp, a latch or a flick that is under way outlasts new tables that leave its binding as it was.

#include <algorithm>

#include "evaluate/values.hpp"

namespace tiller::detail {
namespace {

/// The binding in `next` that is the same in every way, or `no_index`.
Index same_binding(const Tables& old, const CompiledBinding& binding, const Tables& next) {
    for (const Index index : next.actions[binding.action].bindings) {
        const CompiledBinding& other = next.bindings[index];
        if (other.context == binding.context && *other.spec == *binding.spec &&
            std::ranges::equal(other.sources.of(next.sources), binding.sources.of(old.sources), {}, &Source::control,
                               &Source::control)) {
            return index;
        }
    }
    return no_index;
}

}  // namespace

std::vector<Values::Kept> Values::keep_for(const Tables& next, const PluginState& filters) const {
    const Tables& old = *eval_.tables;
    std::vector<Kept> all;
    for (Index index = 0; index < bindings_.size(); ++index) {
        const CompiledBinding& binding = old.bindings[index];
        if (is_zero(bindings_[index].value) && !bindings_[index].moving) continue;
        const Index same = same_binding(old, binding, next);
        if (same == no_index || std::ranges::count(all, same, &Kept::binding) != 0) continue;
        Kept& kept = all.emplace_back(Kept{same, bindings_[index], shaper_.recency(index), filters.of(binding)});
        for (Index source = 0; source < binding.sources.count; ++source)
            kept.inputs.push_back(shaper_.input(binding.sources.first + source));
    }
    return all;
}

void Values::freeze(std::span<const Kept> all, PluginState& filters) {
    for (const Kept& kept : all) {
        BindingState& state = bindings_[kept.binding] = kept.state;
        state.frozen = true;
        if (state.moving) moving_.push_back(kept.binding);
        next_wake_ = std::min(next_wake_, state.wake);
        shaper_.set_recency(kept.binding, kept.recency);
        filters.set(eval_.tables->bindings[kept.binding], kept.filters);
    }
}

void Values::thaw(std::span<const Kept> all) {
    for (const Kept& kept : all) {
        bindings_[kept.binding].frozen = false;
        const Range sources = eval_.tables->bindings[kept.binding].sources;
        bool gets_the_same = true;
        for (Index place = 0; place < sources.count; ++place) {
            Shaper::Input& input = shaper_.input(sources.first + place);
            const Shaper::Input& before = kept.inputs[place];
            const bool is_level = eval_.source(sources.first + place).role == Role::level;
            if (input.keys == before.keys && input.open == before.open && (!is_level || input.level == before.level)) {
                input = before;
            } else {
                gets_the_same = false;
            }
        }
        if (!gets_the_same) start_afresh(kept.binding);
    }
    reroute_latches();
}

}  // namespace tiller::detail
