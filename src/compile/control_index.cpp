#include "compile/control_index.hpp"

#include <algorithm>
#include <utility>

namespace tiller::detail {
namespace {

void group_sources(Tables& tables) {
    const auto group = [&tables](const Source& source) -> Range& {
        ControlBindings& bound = tables.by_control[source.control];
        return is_pressed(source.role) ? bound.pressed : bound.streamed;
    };
    for (const Source& source : tables.sources) ++group(source).count;
    Index taken = 0;
    for (ControlBindings& bound : tables.by_control) {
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

void mark_contested(Tables& tables, ControlKey control) {
    bool gated = false;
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

void index_by_control(Tables& tables, std::size_t kinds) {
    tables.by_control.resize(kinds * keys_per_kind);
    group_sources(tables);
    for (std::size_t key = 0; key < tables.by_control.size(); ++key) {
        const auto control = static_cast<ControlKey>(key);
        mark_contested(tables, control);
    }
}

}  // namespace tiller::detail
