#include "compile/control_index.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiller::detail {
namespace {

void group_sources(Tables& tables) {
    const auto group = [&tables](const Source& source) -> Range& {
        ControlBindings& users = tables.by_control[source.control];
        return has_press(source.role) ? users.pressed : users.streamed;
    };
    for (const Source& source : tables.sources) ++group(source).count;
    Index taken = 0;
    for (ControlBindings& users : tables.by_control) {
        for (Range* range : {&users.pressed, &users.streamed}) {
            range->first = taken;
            taken += std::exchange(range->count, 0);
        }
    }
    tables.users.resize(taken);
    for (Index index = 0; index < tables.sources.size(); ++index) {
        Range& range = group(tables.sources[index]);
        tables.users[range.first + range.count++] = index;
    }
}

void mark_contested(Tables& tables, ControlKey control) {
    bool gated = false;
    bool shared = false;
    Index context = no_index;
    for (const Index user : tables.all(control)) {
        const Source& source = tables.sources[user];
        if (source.role == Role::modifier) continue;
        const bool exact = tables.profile->contexts[source.context].modifiers == Modifiers::exact;
        tables.has_exact_context |= exact;
        gated |= exact || source.modifiers.count > 0 || tables.bindings[source.binding].unless != no_index;
        shared |= context != no_index && context != source.context;
        context = source.context;
    }
    for (const Index user : tables.all(control)) tables.sources[user].contested = gated || shared;
    for (const Index user : tables.streamed(control)) {
        tables.streams.push_back(user);
        if (gated) tables.gated_streams.push_back(user);
    }
}

void list_plain_buttons(Tables& tables, ControlKey control) {
    const auto is_plain = [&tables](Index index) {
        const Source& source = tables.sources[index];
        return source.role == Role::button && !source.analog && !source.contested && source.needs == 0 &&
               tables.bindings[source.binding].on == On::press && tables.actions[source.action].scales.empty();
    };
    // Shift and its kin matter to an exact context, whatever they are bound to.
    if (modifier_key(control) != 0 || !std::ranges::all_of(tables.pressed(control), is_plain)) return;
    ControlBindings& users = tables.by_control[control];
    users.plain_buttons = {static_cast<Index>(tables.plain_buttons.size()), users.pressed.count};
    for (const Index index : tables.pressed(control)) {
        users.plain_context = tables.sources[index].context;
        tables.plain_buttons.push_back({index, tables.sources[index].action});
    }
}

void list_plain_levels(Tables& tables, ControlKey control) {
    const auto is_plain = [&tables](Index index) {
        const Source& source = tables.sources[index];
        const CompiledBinding& binding = tables.bindings[source.binding];
        const bool needs_clamping = !is_distance(tables.actions[source.action].type) && std::fabs(binding.factor.x) > 1;
        return source.role == Role::level && source.zone.shape == DeadzoneShape::scaled_axial && source.needs == 0 &&
               source.part >= Part::x && binding.one_control && !binding.reshaped && !needs_clamping;
    };
    ControlBindings& users = tables.by_control[control];
    users.levels_are_plain = std::ranges::all_of(tables.streamed(control), is_plain);
    if (!users.levels_are_plain) return;
    for (const auto& [range, part] : {std::pair{&users.plain_x, Part::x}, {&users.plain_y, Part::y}}) {
        range->first = static_cast<Index>(tables.plain_levels.size());
        for (const Index index : tables.streamed(control)) {
            const Source& source = tables.sources[index];
            if (source.part != part) continue;
            tables.plain_levels.push_back({source.zone.inner, source.zone.outer - source.zone.inner,
                                           tables.bindings[source.binding].factor.x, index, source.binding,
                                           source.action});
            ++range->count;
        }
    }
}

}  // namespace

void index_by_control(Tables& tables, std::size_t kinds) {
    tables.by_control.resize(kinds * keys_per_kind);
    group_sources(tables);
    for (std::size_t key = 0; key < tables.by_control.size(); ++key) {
        const auto control = static_cast<ControlKey>(key);
        mark_contested(tables, control);
        list_plain_buttons(tables, control);
        list_plain_levels(tables, control);
    }
}

}  // namespace tiller::detail
