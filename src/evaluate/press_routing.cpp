// Who gets a press: when it goes down, and again when the contexts or the bindings change.

#include <algorithm>

#include "evaluate/presses.hpp"

namespace tiller::detail {
namespace {

/// Whether a press of one source can go on as a press of the other.
bool alike(const Tables& tables, const Source& a, const Source& b) {
    const CompiledBinding& first = *a.binding;
    const CompiledBinding& second = *b.binding;
    return a.role == b.role && a.part == b.part && first.action == second.action && first.trigger == second.trigger &&
           first.ms == second.ms && first.threshold == second.threshold &&
           first.spec->every_ms == second.spec->every_ms && first.spec->sequence == second.spec->sequence &&
           a.within == b.within && first.spec->toggle == second.spec->toggle &&
           std::ranges::equal(a.modifiers.of(tables.modifiers), b.modifiers.of(tables.modifiers), {},
                              &Modifier::identity, &Modifier::identity);
}

/// The source in `next` that is the same in every way as one in `old`, or null.
const Source* find_again(const Tables& old, const Source& source, const Tables& next) {
    for (const Source* other : next.pressed(source.control)) {
        if (other->role == source.role && other->lane == source.lane && other->step == source.step &&
            other->needs == source.needs && next.names[other->name] == old.names[source.name] &&
            other->binding->is_same(*source.binding)) {
            return other;
        }
    }
    return nullptr;
}

}  // namespace

void Presses::set_route(ActivePress& press, Route route) {
    press.route = route;
    outcomes_[press.source->index] = {route, press.since};
}

TILLER_INLINE Route Presses::judge(const ActivePress& press, bool may_be_hidden) const {
    const Source& source = *press.source;
    if (source.role == Role::modifier)
        return {(router_.withheld().disabled & bit(source.kind)) != 0 ? Verdict::disabled : Verdict::acts};
    const Route reached = router_.reach(source);
    return reached.acts() && router_.is_contested(source) ? judge_contest(press, may_be_hidden) : reached;
}

/// Routes all that one control's going down has added before any of them acts, since acting changes what the router
/// sees.
void Presses::route_from(std::size_t first) {
    const std::size_t end = list_.size();
    bool any_order = false;
    bool ignored = false;
    ++press_number_;
    for (ActivePress& press : std::span{list_}.subspan(first)) {
        const Source& source = *press.source;
        set_route(press, judge(press, true));
        if (source.modifiers.count != 0) any_order |= source.binding->together > Time{};
        if (press.route.verdict == Verdict::paused)
            ignored |= source.role == Role::button && router_.is_on_stack(source.context);
    }
    ignored_ += ignored ? 1 : 0;
    if (any_order) settle_chords(first);
    bool any_second = false;
    for (std::size_t index = first; index < end; ++index) {
        if (!list_[index].route.acts()) continue;
        begin(index, Cause::input);
        any_second |= list_[index].second;
    }
    if (any_second) sweep();
}

TILLER_NO_INLINE Route Presses::judge_contest(const ActivePress& press, bool may_be_hidden) const {
    if (!press.matched) return press.route;
    const Source& source = *press.source;
    const auto matches = [&](const Source& other) {
        if (source.analog || press.lingering) return router_.matches_now()(other);
        return std::ranges::any_of(list_, [&](const ActivePress& it) {
            return it.source == &other && it.is(press.port, press.control) && it.matched;
        });
    };
    return may_be_hidden ? router_.judge(source, source.axes, matches) : router_.claim(source, source.axes, matches);
}

/// For chords that come in any order: one that is incomplete makes the plainer bindings of this control wait, and one
/// that is complete hides those that were waiting for it.
TILLER_NO_INLINE void Presses::settle_chords(std::size_t first) {
    for (std::size_t index = first; index < list_.size(); ++index) {
        const ActivePress& chord = list_[index];
        const Source& source = *chord.source;
        const CompiledBinding& binding = *source.binding;
        if (binding.together == Time{} || source.role == Role::modifier) continue;
        const bool pending = chord.route.verdict == Verdict::lacks_modifiers &&
                             router_.claim(source, source.axes, router_.matches_now()).acts();

        for (std::size_t other = 0; other < list_.size(); ++other) {
            ActivePress& plain = list_[other];
            if (plain.source->role == Role::modifier || !plain.route.is_live() || plain.lingering) continue;
            if (pending && other >= first && router_.hides(source, *plain.source)) {
                set_route(plain, {Verdict::waiting, source.index});
                plain.due = std::max(plain.due == never ? Time{} : plain.due, eval_.now + binding.together);
                set_timer(plain.due);
            } else if (chord.route.acts() && !plain.route.acts() && binding.spec->hides &&
                       std::ranges::count(binding.sources.of(eval_.tables->sources), plain.control, &Source::control) !=
                           0) {
                set_route(plain, {Verdict::hidden, source.index});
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
        for (const Source& source : tables.sources) {
            if (!is_pressed(source.role) || (source.role == Role::modifier) != modifiers) continue;
            const float threshold = source.analog ? source.binding->threshold : 1;
            eval_.for_each_level(source, [&](Port port, Vec2 level) {
                if (deflection(source, level) >= threshold && !has_press(source, port)) add(source, port);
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
            if ((list_[index].source->role == Role::modifier) == modifiers) reroute_press(index);
        }
    }
    sweep();
    sequences_.reroute(router_);
}

void Presses::reroute_press(std::size_t index) {
    ActivePress& press = list_[index];
    if (!press.matched || press.route.verdict == Verdict::hidden || press.route.verdict == Verdict::used_by_chord)
        return;
    const Role role = press.source->role;
    const bool needs_fresh_press = role != Role::key && role != Role::modifier;
    const Route route = judge(press, !press.route.is_live());
    if (press.route.is_live()) {
        if (route.acts() || (needs_fresh_press && hand_over(press, route))) return;
        set_route(press, route);
        press.gone = press.lingering;
        cancel_press(index);
    } else if (!route.acts()) {
        set_route(press, route);
    } else if (needs_fresh_press && !press.source->resumes) {
        set_route(press, {Verdict::stale});
    } else {
        // It counts as a press that begins now.
        press = {*press.source, press.port, Verdict::acts, eval_.pointer(press.port), eval_.now};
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
        if (!alike(*eval_.tables, *press.source, *successor.source) || !judge(successor, false).acts()) continue;
        outcomes_[successor.source->index] = outcomes_[press.source->index];
        std::swap(press.source, successor.source);
        set_route(successor, lost);
        return true;
    }
    return false;
}

TILLER_RARE void Presses::keep_for(const Tables& next) {
    for (std::size_t index = 0; index < list_.size(); ++index) {
        ActivePress& press = list_[index];
        const Source& source = *press.source;
        // Modifiers and directions are counted again from nothing, so only buttons have anything to undo.
        if (source.role == Role::modifier || source.role == Role::key) {
            press.down = false;
            press.due = never;
            if (press.route.is_live()) press.route = {Verdict::stale};
        }
        press.gone = source.role == Role::modifier || find_again(*eval_.tables, source, next) == nullptr;
        if (press.gone) cancel_press(index);
    }
    sweep();
    // Only now, since a trigger that hears of a cancel may ask about the other presses.
    for (ActivePress& press : list_) {
        press.source = find_again(*eval_.tables, *press.source, next);
        if (press.route.verdict != Verdict::blocked) press.route.blocker = no_index;
    }
}

TILLER_RARE void Presses::reset() {
    const std::size_t sources = eval_.tables->sources.size();
    list_.reserve(sources + 64);
    outcomes_.assign(sources, {});
    notches_.assign(sources, {});
    sequences_.reset();
}

}  // namespace tiller::detail
