#include "evaluate/presses.hpp"

#include <algorithm>
#include <cmath>

namespace tiller::detail {
namespace {

/// An analog control lets go below this share of its threshold, so that a tremble presses only once.
constexpr float release_share = 0.75F;

float deflection(const Source& source, Vec2 level) {
    return source.part == Part::whole ? length(level) : read_part(level, source.part);
}

bool is_live(const Hold& hold) {
    return hold.ruling.acts() || hold.ruling.verdict == Verdict::waiting;
}

/// Whether a hold of one source can go on as a hold of the other.
bool alike(const Tables& tables, const Source& a, const Source& b) {
    const CompiledBinding& first = tables.bindings[a.binding];
    const CompiledBinding& second = tables.bindings[b.binding];
    return a.role == b.role && a.part == b.part && first.action == second.action && first.on == second.on &&
           first.limit == second.limit && first.threshold == second.threshold &&
           first.spec->every_ms == second.spec->every_ms && first.spec->sequence == second.spec->sequence &&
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

Holds::Holds(const Evaluation& scope, Router& router, Values& values, Buttons& buttons)
    : scope_(scope), router_(router), values_(values), buttons_(buttons) {
    reset();
}

void Holds::reset() {
    const Tables& tables = *scope_.tables;
    holds_.reserve((2 * tables.sources.size()) + 64);
    outcomes_.assign(tables.sources.size(), {});
    sequences_.assign(tables.memory_count, {});
    remainders_.assign(tables.filter_count, 0);
}

void Holds::press(Port port, ControlKey control) {
    const std::size_t first = holds_.size();
    for (const Index source : scope_.tables->pressed(control)) add(source, port);
    route_from(first);
}

void Holds::release(Port port, ControlKey control) {
    for (std::size_t index = 0; index < holds_.size(); ++index) {
        if (holds_[index].control != control || holds_[index].port != port || holds_[index].lifted) continue;
        let_go(index);
        holds_[index].gone = true;
    }
    sweep();
}

void Holds::move(Port port, ControlKey control, Vec2 level) {
    for (std::size_t index = 0; index < holds_.size(); ++index) {
        if (holds_[index].control != control || holds_[index].port != port || holds_[index].lifted) continue;
        const Source& source = scope_.source(holds_[index].source);
        if (deflection(source, level) >= scope_.binding(source).threshold * release_share) continue;
        let_go(index);
        holds_[index].gone = true;
    }
    sweep();
    const std::size_t first = holds_.size();
    for (const Index index : scope_.tables->pressed(control)) {
        const Source& source = scope_.source(index);
        if (deflection(source, level) >= scope_.binding(source).threshold && !has_hold(index, port)) add(index, port);
    }
    route_from(first);
}

void Holds::turn(Index source, Port port, Vec2 notches) {
    // This divides evenly into the 1/120, 1/128 and decimal fractions in which wheels report.
    constexpr std::int64_t per_notch = 720'000;
    constexpr std::int64_t most_notches = 1000;
    const Source& wheel = scope_.source(source);
    std::int64_t amount = std::llround(static_cast<double>(wheel.axes == y_axis ? notches.y : notches.x) * per_notch);
    if (wheel.part == Part::down || wheel.part == Part::left) amount = -amount;
    if (amount == 0) return;

    std::int64_t& remainder = remainders_[wheel.filter];
    if (amount > 0) outcomes_[source] = router_.judge_now(wheel, wheel.axes);
    remainder = amount > 0 && values_.open_axes(source) != 0 ? remainder + amount : 0;
    for (std::int64_t notch = std::min(remainder / per_notch, most_notches); notch > 0; --notch) {
        ++presses_;
        const std::size_t index = holds_.size();
        holds_.push_back({.source = source,
                          .control = wheel.control,
                          .port = port,
                          .matched = true,
                          .ruling = {Verdict::acts},
                          .pointer = scope_.world->pointer(port),
                          .since = scope_.now});
        begin(index, Cause::input);
        let_go(index);
        holds_[index].gone = true;
        sweep();
    }
    remainder %= per_notch;
}

void Holds::add(Index source, Port port) {
    const Source& added = scope_.source(source);
    if (!scope_.device(port).has(added.needs)) return;
    const Verdict matched = added.role == Role::modifier ? Verdict::acts : router_.match(added);
    holds_.push_back({.source = source,
                      .control = added.control,
                      .port = port,
                      .matched = matched == Verdict::acts,
                      .ruling = {matched},
                      .pointer = scope_.world->pointer(port),
                      .since = scope_.now});
}

/// Decides all the holds of one press before any of them acts, since acting changes what the router sees.
void Holds::route_from(std::size_t first) {
    const std::size_t end = holds_.size();
    bool contested = false;
    ++presses_;
    for (std::size_t index = first; index < end; ++index) {
        rule(holds_[index], judge(holds_[index], true));
        contested |= scope_.source(holds_[index].source).contested;
    }
    ignored_ += std::any_of(holds_.begin() + static_cast<std::ptrdiff_t>(first), holds_.end(), [this](const Hold& it) {
        const Source& source = scope_.source(it.source);
        return it.ruling.verdict == Verdict::paused && source.role == Role::button &&
               router_.depth(source.context) != 0;
    });
    if (contested) settle_chords(first);
    for (std::size_t index = first; index < end; ++index) {
        if (holds_[index].ruling.acts()) begin(index, Cause::input);
    }
    if (!scope_.tables->sequences.empty() || next_timer_ != never) sweep();
}

Route Holds::judge(const Hold& hold, bool may_be_hidden) const {
    const Source& source = scope_.source(hold.source);
    if (source.role == Role::modifier) {
        const bool disabled = (router_.withheld().disabled & bit(kind_of(hold.control))) != 0;
        return {disabled ? Verdict::disabled : Verdict::acts};
    }
    const Route reached = router_.reach(source);
    if (!reached.acts() || !source.contested) return reached;
    if (!hold.matched) return hold.ruling;

    const auto matches = [&](Index other) {
        if (source.analog || hold.lifted) return router_.matches_now()(other);
        return std::ranges::any_of(holds_, [&](const Hold& it) {
            return it.source == other && it.port == hold.port && it.matched && !it.lifted;
        });
    };
    return may_be_hidden ? router_.judge(source, source.axes, matches) : router_.claim(source, source.axes, matches);
}

/// For chords that come in any order: one that is incomplete makes this press's plainer holds wait, and one that is
/// complete hides those that were waiting for it.
void Holds::settle_chords(std::size_t first) {
    for (std::size_t index = first; index < holds_.size(); ++index) {
        const Hold& chord = holds_[index];
        const Source& source = scope_.source(chord.source);
        const Time together = scope_.binding(source).together;
        if (together == Time{} || source.role == Role::modifier) continue;
        const bool pending = chord.ruling.verdict == Verdict::lacks_modifiers &&
                             router_.claim(source, source.axes, router_.matches_now()).acts();

        for (std::size_t other = 0; other < holds_.size(); ++other) {
            Hold& plain = holds_[other];
            const Source& plain_source = scope_.source(plain.source);
            if (plain_source.role == Role::modifier || !is_live(plain) || plain.lifted) continue;
            if (pending && other >= first && router_.hides(source, plain_source)) {
                rule(plain, {Verdict::waiting, chord.source});
                schedule(plain, std::max(plain.due == never ? Time{} : plain.due, scope_.now + together));
            } else if (chord.ruling.acts() && !plain.ruling.acts() && scope_.binding(source).spec->hides &&
                       std::ranges::any_of(scope_.binding(source).sources.of(scope_.tables->sources),
                                           [&](const Source& member) { return member.control == plain.control; })) {
                rule(plain, {Verdict::hidden, chord.source});
                plain.due = never;
            }
        }
    }
}

void Holds::rule(Hold& hold, Route ruling) {
    hold.ruling = outcomes_[hold.source] = ruling;
}

bool Holds::has_hold(Index source, Port port) const {
    return std::ranges::any_of(holds_,
                               [=](const Hold& it) { return it.source == source && it.port == port && !it.lifted; });
}

void Holds::sweep() {
    std::erase_if(holds_, [](const Hold& hold) { return hold.gone; });
}

void Holds::cancel(Port port, std::optional<ControlKey> control) {
    for (std::size_t index = 0; index < holds_.size(); ++index) {
        if (holds_[index].port != port || control.value_or(holds_[index].control) != holds_[index].control) continue;
        if (is_live(holds_[index])) rule(holds_[index], {Verdict::cancelled});
        lift(index, Ending::cancelled);
        holds_[index].gone = true;
    }
    sweep();
    std::ranges::fill(sequences_, Progress{});
    if (port == mouse_port) std::ranges::fill(remainders_, 0);
}

void Holds::adopt() {
    const Tables& tables = *scope_.tables;
    // Modifiers come first, so that the chords of held directions are complete.
    for (const bool modifiers : {true, false}) {
        const std::size_t first = holds_.size();
        for (Index index = 0; index < tables.sources.size(); ++index) {
            const Source& source = tables.sources[index];
            if (!has_press(source.role) || (source.role == Role::modifier) != modifiers) continue;
            for (auto left = scope_.ports[static_cast<std::size_t>(kind_of(source.control))]; left != 0;
                 left &= left - 1) {
                const auto port = static_cast<Port>(std::countr_zero(left));
                const float threshold = source.analog ? scope_.binding(source).threshold : 1;
                const bool down = deflection(source, scope_.device(port)[source.control]) >= threshold;
                if (down && !has_hold(index, port)) add(index, port);
            }
        }
        for (std::size_t index = first; index < holds_.size(); ++index) {
            if (holds_[index].matched) holds_[index].ruling = {Verdict::stale};
        }
        reroute();
    }
}

void Holds::reroute() {
    for (const bool modifiers : {true, false}) {
        for (std::size_t index = 0; index < holds_.size(); ++index) {
            if ((scope_.source(holds_[index].source).role == Role::modifier) == modifiers) reroute_hold(holds_[index]);
        }
    }
    sweep();
    for (const Index sequence : scope_.tables->sequences) {
        const CompiledBinding& binding = scope_.tables->bindings[sequence];
        for (const Source& step : binding.sources.of(scope_.tables->sources)) {
            if (!router_.claim(step, step.axes, router_.matches_now()).acts()) sequences_[binding.memory] = {};
        }
    }
}

void Holds::reroute_hold(Hold& hold) {
    if (!hold.matched || hold.ruling.verdict == Verdict::hidden) return;
    const auto index = static_cast<std::size_t>(&hold - holds_.data());
    const Role role = scope_.source(hold.source).role;
    const Route ruling = judge(hold, !is_live(hold));
    if (is_live(hold)) {
        if (ruling.acts() || (role != Role::key && role != Role::modifier && hand_over(hold, ruling))) return;
        rule(hold, ruling);
        hold.gone = hold.lifted;
        lift(index, Ending::cancelled);
    } else if (!ruling.acts()) {
        rule(hold, ruling);
    } else if (role == Role::key || role == Role::modifier) {
        rule(hold, ruling);
        begin(index, Cause::reset);
    } else {
        rule(hold, {Verdict::stale});
    }
}

/// Lets a hold that has lost its control go on through another binding that now has it and is alike.
bool Holds::hand_over(Hold& hold, Route lost) {
    for (Hold& successor : holds_) {
        if (successor.control != hold.control || successor.port != hold.port || hold.lifted || is_live(successor) ||
            !successor.matched)
            continue;
        if (!alike(*scope_.tables, scope_.source(hold.source), scope_.source(successor.source))) continue;
        if (!judge(successor, false).acts()) continue;
        std::swap(hold.source, successor.source);
        rule(hold, hold.ruling);
        rule(successor, lost);
        return true;
    }
    return false;
}

void Holds::carry_over(const Tables& next) {
    for (std::size_t index = 0; index < holds_.size(); ++index) {
        Hold& hold = holds_[index];
        const Source& source = scope_.source(hold.source);
        const Index same = source.role == Role::modifier ? no_index : find_again(*scope_.tables, source, next);
        // Modifiers and directions are counted again from nothing, so only buttons have anything to undo.
        if (source.role == Role::modifier || source.role == Role::key) {
            hold.down = false;
            hold.due = never;
            if (is_live(hold)) hold.ruling = {Verdict::stale};
        }
        if (same == no_index) lift(index, Ending::cancelled);
        hold.gone = same == no_index;
        hold.source = same;
        if (hold.ruling.verdict != Verdict::blocked) hold.ruling.blocker = no_index;
    }
    sweep();
}

}  // namespace tiller::detail
