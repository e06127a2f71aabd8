// Who gets a press: when it goes down, and again when the contexts or the bindings change.

#include <algorithm>

#include "evaluate/presses.hpp"

namespace tiller::detail {
namespace {

/// Whether a press of one source can go on as a press of the other.
bool alike(const Tables& tables, const Source& a, const Source& b) {
    const CompiledBinding& first = tables.bindings[a.binding];
    const CompiledBinding& second = tables.bindings[b.binding];
    return a.role == b.role && a.part == b.part && first.action == second.action && first.trigger == second.trigger &&
           first.ms == second.ms && first.threshold == second.threshold &&
           first.spec->every_ms == second.spec->every_ms && first.spec->sequence == second.spec->sequence &&
           a.within == b.within && first.spec->toggle == second.spec->toggle &&
           std::ranges::equal(a.modifiers.of(tables.modifiers), b.modifiers.of(tables.modifiers), {},
                              &Modifier::identity, &Modifier::identity);
}

/// The source in `next` that is the same in every way as one in `old`, or `no_index`.
Index find_again(const Tables& old, const Source& source, const Tables& next) {
    const CompiledBinding& binding = old.bindings[source.binding];
    for (const Index index : next.pressed(source.control)) {
        const Source& other = next.sources[index];
        const CompiledBinding& candidate = next.bindings[other.binding];
        if (other.role == source.role && other.context == source.context && candidate.action == binding.action &&
            other.lane == source.lane && other.step == source.step && other.needs == source.needs &&
            next.names[other.name] == old.names[source.name] && *candidate.spec == *binding.spec) {
            return index;
        }
    }
    return no_index;
}

}  // namespace

void Presses::set_route(ActivePress& press, Route route) {
    press.route = route;
    outcomes_[press.source] = {route, press.since};
}

/// Routes all that one control's going down has added before any of them acts, since acting changes what the router
/// sees.
void Presses::route_from(std::size_t first) {
    const std::size_t end = list_.size();
    if (first == end) return;
    bool contested = false;
    bool ignored = false;
    ++press_number_;
    for (std::size_t index = first; index < end; ++index) {
        const Source& source = source_of(list_[index]);
        set_route(list_[index], judge(list_[index], true));
        contested |= source.contested;
        ignored |= list_[index].route.verdict == Verdict::paused && source.role == Role::button &&
                   router_.is_on_stack(source.context);
    }
    ignored_ += ignored ? 1 : 0;
    if (contested) settle_chords(first);
    for (std::size_t index = first; index < end; ++index) {
        if (list_[index].route.acts()) begin(index, Cause::input);
    }
    if (next_timer_ != never) sweep();
}

Route Presses::judge(const ActivePress& press, bool may_be_hidden) const {
    const Source& source = source_of(press);
    if (source.role == Role::modifier) {
        const bool disabled = (router_.withheld().disabled & bit(kind_of(press.control))) != 0;
        return {disabled ? Verdict::disabled : Verdict::acts};
    }
    const Route reached = router_.reach(source);
    if (!reached.acts() || !source.contested) return reached;
    if (!press.matched) return press.route;

    const auto matches = [&](Index other) {
        if (source.analog || press.lingering) return router_.matches_now()(other);
        return std::ranges::any_of(list_, [&](const ActivePress& it) {
            return it.source == other && it.is(press.port, press.control) && it.matched;
        });
    };
    return may_be_hidden ? router_.judge(source, source.axes, matches) : router_.claim(source, source.axes, matches);
}

/// For chords that come in any order: one that is incomplete makes the plainer bindings of this control wait, and one
/// that is complete hides those that were waiting for it.
void Presses::settle_chords(std::size_t first) {
    for (std::size_t index = first; index < list_.size(); ++index) {
        const ActivePress& chord = list_[index];
        const Source& source = source_of(chord);
        const CompiledBinding& binding = eval_.binding(source);
        if (binding.together == Time{} || source.role == Role::modifier) continue;
        const bool pending = chord.route.verdict == Verdict::lacks_modifiers &&
                             router_.claim(source, source.axes, router_.matches_now()).acts();

        for (std::size_t other = 0; other < list_.size(); ++other) {
            ActivePress& plain = list_[other];
            if (source_of(plain).role == Role::modifier || !plain.route.is_live() || plain.lingering) continue;
            if (pending && other >= first && router_.hides(source, source_of(plain))) {
                set_route(plain, {Verdict::waiting, chord.source});
                plain.due = std::max(plain.due == never ? Time{} : plain.due, eval_.now + binding.together);
                next_timer_ = std::min(next_timer_, plain.due);
            } else if (chord.route.acts() && !plain.route.acts() && binding.spec->hides &&
                       std::ranges::count(binding.sources.of(eval_.tables->sources), plain.control, &Source::control) !=
                           0) {
                set_route(plain, {Verdict::hidden, chord.source});
                plain.due = never;
            }
        }
    }
}

void Presses::adopt() {
    const Tables& tables = *eval_.tables;
    // Modifiers come first, so that the chords of held directions are complete.
    for (const bool modifiers : {true, false}) {
        const std::size_t first = list_.size();
        for (Index index = 0; index < tables.sources.size(); ++index) {
            const Source& source = tables.sources[index];
            if (!is_pressed(source.role) || (source.role == Role::modifier) != modifiers) continue;
            const float threshold = source.analog ? eval_.binding(source).threshold : 1;
            eval_.for_each_level(source, [&](Port port, Vec2 level) {
                if (deflection(source, level) >= threshold && !has_press(index, port)) add(index, port);
            });
        }
        for (std::size_t index = first; index < list_.size(); ++index) {
            if (list_[index].matched) list_[index].route = {Verdict::stale};
        }
        reroute();
    }
}

void Presses::reroute() {
    for (const bool modifiers : {true, false}) {
        for (std::size_t index = 0; index < list_.size(); ++index) {
            if ((source_of(list_[index]).role == Role::modifier) == modifiers) reroute_press(index);
        }
    }
    sweep();
    sequences_.reroute(router_);
}

void Presses::reroute_press(std::size_t index) {
    ActivePress& press = list_[index];
    if (!press.matched || press.route.verdict == Verdict::hidden || press.route.verdict == Verdict::used_by_chord)
        return;
    const Role role = source_of(press).role;
    const bool needs_fresh_press = role != Role::key && role != Role::modifier;
    const Route route = judge(press, !press.route.is_live());
    if (press.route.is_live()) {
        if (route.acts() || (needs_fresh_press && hand_over(press, route))) return;
        set_route(press, route);
        press.gone = press.lingering;
        cancel_press(index);
    } else if (!route.acts()) {
        set_route(press, route);
    } else if (needs_fresh_press && !source_of(press).resumes) {
        set_route(press, {Verdict::stale});
    } else {
        // It counts as a press that begins now.
        press = new_press(press.source, press.port, Verdict::acts);
        set_route(press, route);
        begin(index, Cause::reset);
    }
}

/// Lets a press that has lost its control go on through another binding that now has it and is alike.
bool Presses::hand_over(ActivePress& press, Route lost) {
    for (ActivePress& successor : list_) {
        if (press.lingering || !successor.is(press.port, press.control) || successor.route.is_live() ||
            !successor.matched)
            continue;
        if (!alike(*eval_.tables, source_of(press), source_of(successor)) || !judge(successor, false).acts()) continue;
        outcomes_[successor.source] = outcomes_[press.source];
        std::swap(press.source, successor.source);
        set_route(successor, lost);
        return true;
    }
    return false;
}

void Presses::keep_for(const Tables& next) {
    for (std::size_t index = 0; index < list_.size(); ++index) {
        ActivePress& press = list_[index];
        const Source& source = source_of(press);
        const Index same = source.role == Role::modifier ? no_index : find_again(*eval_.tables, source, next);
        // Modifiers and directions are counted again from nothing, so only buttons have anything to undo.
        if (source.role == Role::modifier || source.role == Role::key) {
            press.down = false;
            press.due = never;
            if (press.route.is_live()) press.route = {Verdict::stale};
        }
        if (same == no_index) cancel_press(index);
        press.gone = same == no_index;
        press.source = same;
        if (press.route.verdict != Verdict::blocked) press.route.blocker = no_index;
    }
    sweep();
}

void Presses::reset() {
    const std::size_t sources = eval_.tables->sources.size();
    list_.reserve((2 * sources) + 64);
    outcomes_.assign(sources, {});
    notches_.assign(sources, {});
    sequences_.reset();
}

}  // namespace tiller::detail
