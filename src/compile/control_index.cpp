#include "compile/control_index.hpp"

#include <algorithm>
#include <string_view>
#include <tuple>

namespace tiller::detail {
namespace {

/// Where one action has several triggers on one control, which of them hears first can change how many presses there
/// are. That must not hang on the order in which they were listed.
void order_triggers(std::span<const Source*> pressed) {
    for (auto first = pressed.begin(); first != pressed.end();) {
        const auto last = std::find_if(first, pressed.end(), [first](const Source* source) {
            return source->action != (*first)->action || source->context != (*first)->context;
        });
        std::ranges::sort(first, last, {}, [](const Source* source) {
            const Binding& binding = *source->binding->spec;
            return std::tuple{std::string_view{binding.on.name}, binding.toggle, source->index};
        });
        first = last;
    }
}

void mark_contested(Tables& tables, ControlKey control) {
    bool gated = control == key_of(tab_key);
    bool shared = false;
    Index context = no_index;
    for (const Source* source : tables.all(control)) {
        if (source->role == Role::modifier) continue;
        const bool exact = tables.profile->contexts[source->context].modifiers == Modifiers::exact;
        tables.has_exact_context |= exact;
        gated |= exact || source->modifiers.count > 0 || source->binding->unless != no_index;
        shared |= context != no_index && context != source->context;
        context = source->context;
    }
    for (const Source* source : tables.all(control)) {
        tables.sources[source->index].gated = gated;
        tables.sources[source->index].shared = shared;
    }
    for (const Source* source : tables.streamed(control)) {
        tables.streams.push_back(source);
        if (gated) tables.gated_streams.push_back(source);
    }
}

}  // namespace

void index_by_control(Tables& tables) {
    // Every action has a place, since a press of one may come from a profile before this one.
    tables.group_of.resize(key_of_action(tables.actions.size()));
    tables.grouped.reserve(tables.sources.size());
    for (Source& source : tables.sources) {
        source.index = static_cast<Index>(tables.grouped.size());
        tables.grouped.push_back(&source);
    }
    std::ranges::sort(tables.grouped, {}, [](const Source* source) {
        return (std::uint64_t{source->control} << 33U) | (std::uint64_t{!is_pressed(source->role)} << 32U) |
               source->index;
    });

    tables.groups.emplace_back();
    const auto end = tables.grouped.end();
    for (auto first = tables.grouped.begin(); first != end;) {
        const ControlKey control = (*first)->control;
        const auto last = std::find_if(first, end, [control](const Source* it) { return it->control != control; });
        const auto streamed = std::find_if(first, last, [](const Source* it) { return !is_pressed(it->role); });
        order_triggers({first, streamed});
        tables.group_of[control] = static_cast<std::uint16_t>(tables.groups.size());
        tables.groups.push_back({{first, streamed}, {streamed, last}});
        tables.reads_gravity |= control == key_of(pad::tilt) || control == key_of(pad::accel);
        mark_contested(tables, control);
        first = last;
    }
}

}  // namespace tiller::detail
