#include "compile/control_index.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace tiller::detail {
namespace {

/// Those that have a source, in order.
std::vector<ControlKey> bound_controls(const Tables& tables) {
    std::vector<ControlKey> controls(tables.sources.size());
    std::ranges::transform(tables.sources, controls.begin(), &Source::control);
    std::ranges::sort(controls);
    controls.erase(std::unique(controls.begin(), controls.end()), controls.end());
    return controls;
}

void group_sources(Tables& tables) {
    const auto group = [&tables](const Source& source) -> Range& {
        ControlBindings& bound = tables.groups[tables.group_of[source.control]];
        return is_pressed(source.role) ? bound.pressed : bound.streamed;
    };
    for (const Source& source : tables.sources) ++group(source).count;
    Index taken = 0;
    for (ControlBindings& bound : tables.groups) {
        for (Range* range : {&bound.pressed, &bound.streamed}) {
            range->first = taken;
            taken += std::exchange(range->count, 0);
        }
    }
    tables.grouped.resize(taken);
    for (Index index = 0; index < tables.sources.size(); ++index) {
        Range& range = group(tables.sources[index]);
        tables.grouped[range.first + range.count++] = index;
    }
}

/// Where one action has several triggers on one control, which of them hears first can change how many presses there
/// are. That must not hang on the order in which they were listed.
void order_triggers(Tables& tables, Range pressed) {
    const auto end = tables.grouped.begin() + pressed.first + pressed.count;
    for (auto first = tables.grouped.begin() + pressed.first; first != end;) {
        const Source& source = tables.sources[*first];
        const auto last = std::find_if(first, end, [&](Index index) {
            return tables.sources[index].action != source.action || tables.sources[index].context != source.context;
        });
        std::ranges::stable_sort(first, last, {}, [&](Index index) {
            const Binding& binding = *tables.bindings[tables.sources[index].binding].spec;
            return std::pair{std::string_view{binding.on.name}, binding.toggle};
        });
        first = last;
    }
}

void mark_contested(Tables& tables, ControlKey control) {
    bool gated = control == key_of(tab_key);
    bool shared = false;
    Index context = no_index;
    for (const Index index : tables.all(control)) {
        const Source& source = tables.sources[index];
        if (source.role == Role::modifier) continue;
        const bool exact = tables.profile->contexts[source.context].modifiers == Modifiers::exact;
        tables.has_exact_context |= exact;
        gated |= exact || source.modifiers.count > 0 || tables.bindings[source.binding].unless != no_index;
        shared |= context != no_index && context != source.context;
        context = source.context;
    }
    for (const Index index : tables.all(control)) tables.sources[index].contested = gated || shared;
    for (const Index index : tables.streamed(control)) {
        tables.streams.push_back(index);
        if (gated) tables.gated_streams.push_back(index);
    }
}

}  // namespace

void index_by_control(Tables& tables) {
    // Every action has a place, since a press of one may come from a profile before this one.
    tables.group_of.resize(key_of_action(tables.actions.size()));
    const std::vector<ControlKey> controls = bound_controls(tables);
    tables.groups.resize(controls.size() + 1);
    std::uint16_t group = 0;
    for (const ControlKey control : controls) tables.group_of[control] = ++group;
    group_sources(tables);
    for (const ControlKey control : controls) {
        if (tables.pressed(control).size() > 1) order_triggers(tables, tables.groups[tables.group_of[control]].pressed);
        mark_contested(tables, control);
    }
}

}  // namespace tiller::detail
