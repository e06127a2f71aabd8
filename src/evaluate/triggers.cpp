// What a press does once it has reached its binding. Holds are named by index here, since a tap that lingers is added
// to the list while others are being worked on.

#include <algorithm>

#include "evaluate/presses.hpp"

namespace tiller::detail {

void Holds::begin(std::size_t index, Cause cause) {
    Hold& hold = holds_[index];
    const Source& source = scope_.source(hold.source);
    if (source.role == Role::key) {
        hold.down = true;
        values_.hold_key(hold.source, true, cause);
    } else if (source.role == Role::modifier) {
        hold.down = true;
        if (router_.hold_modifier(source.modifier)) note_modifier_change(source);
    } else if (scope_.binding(source).memory != no_index && !advance_sequence(hold)) {
        hold.spent = true;
    } else {
        start_trigger(index);
    }
}

void Holds::start_trigger(std::size_t index) {
    Hold& hold = holds_[index];
    const Source& source = scope_.source(hold.source);
    const CompiledBinding& binding = scope_.binding(source);
    switch (binding.on) {
        case On::press: put_down(hold); break;
        case On::release:
        case On::tap: break;
        case On::hold: schedule(hold, hold.since + binding.limit); break;
        case On::repeat:
            put_down(hold);
            schedule(hold, hold.since + binding.limit);
            break;
        case On::toggle:
            buttons_.set_latch(binding.action, {!buttons_.latch(binding.action).on, source.context, source.binding},
                               hold.pointer);
            break;
        case On::single_tap:
        case On::double_tap:
            for (Hold& tap : holds_) {
                if (!tap.lifted || tap.gone || scope_.source(tap.source).binding != source.binding) continue;
                tap.gone = hold.second = true;
            }
            if (hold.second && binding.on == On::double_tap) put_down(hold);
            break;
    }
}

/// Follows every way in which the presses so far could be the start of the sequence, so that a stray first control
/// does not spoil it. Its own controls out of order do; others are ignored. True if this press completes it.
bool Holds::advance_sequence(const Hold& hold) {
    const Source& source = scope_.source(hold.source);
    const CompiledBinding& binding = scope_.binding(source);
    Progress& progress = sequences_[binding.memory];
    // A control that comes twice in the sequence makes two holds of one press.
    if (progress.press != presses_) {
        progress = {0, scope_.now - progress.at <= binding.limit ? progress.steps : 0, presses_, scope_.now};
    }
    const bool in_order = source.step == 0 || ((progress.steps_before >> (source.step - 1U)) & 1U) != 0;
    if (in_order && source.step + 1U == binding.spec->sequence.size()) {
        progress.steps = progress.steps_before = 0;
        progress.at = -never;
        return true;
    }
    if (in_order) progress.steps |= std::uint64_t{1} << source.step;
    outcomes_[hold.source] = {in_order ? Verdict::mid_sequence : Verdict::out_of_sequence};
    return false;
}

void Holds::let_go(std::size_t index) {
    if (holds_[index].ruling.verdict == Verdict::waiting) {
        // The chord can no longer come, and the press must not be lost.
        rule(holds_[index], {Verdict::acts});
        begin(index, Cause::input);
    }
    if (holds_[index].ruling.acts() && scope_.binding(scope_.source(holds_[index].source)).on != On::press) {
        end_trigger(index);
    }
    lift(index, Ending::released);
}

void Holds::end_trigger(std::size_t index) {
    const Hold& hold = holds_[index];
    const Source& source = scope_.source(hold.source);
    const CompiledBinding& binding = scope_.binding(source);
    if (source.role == Role::modifier || hold.spent) return;

    Verdict& outcome = outcomes_[hold.source].verdict;
    if (binding.on == On::release) {
        buttons_.pulse(binding.action, scope_.world->pointer(hold.port));
    } else if (binding.on == On::hold) {
        if (!hold.down) outcome = Verdict::too_short;
    } else if (binding.on == On::repeat || binding.on == On::toggle || hold.down) {
        return;
    } else if (hold.second) {
        outcome = Verdict::second_tap;
    } else if (scope_.now - hold.since > longest_tap(hold)) {
        outcome = Verdict::too_long;
    } else if (binding.on == On::tap) {
        buttons_.pulse(binding.action, hold.pointer);
    } else {
        outcome = Verdict::first_tap;
        // Limits are inclusive, so a double tap's first half outlives its limit by an instant.
        linger(index, scope_.now + binding.limit + Time{binding.on == On::double_tap ? 1 : 0});
    }
}

Time Holds::longest_tap(const Hold& hold) const {
    const Source& source = scope_.source(hold.source);
    const CompiledBinding& binding = scope_.binding(source);
    if (binding.on != On::tap) return from_milliseconds(binding.spec->tap_ms);
    if (binding.spec->ms) return binding.limit;

    // Beside a hold, every press is one or the other.
    Time until_hold = never;
    for (const Hold& other : holds_) {
        const Source& sibling = scope_.source(other.source);
        const bool reached = other.ruling.acts() || other.ruling.verdict == Verdict::waiting;
        if (other.control == hold.control && other.port == hold.port && sibling.part == source.part && reached &&
            sibling.role == Role::button && scope_.binding(sibling).on == On::hold) {
            until_hold = std::min(until_hold, other.since + scope_.binding(sibling).limit - hold.since - Time{1});
        }
    }
    return until_hold == never ? binding.limit : until_hold;
}

void Holds::linger(std::size_t index, Time until) {
    Hold tap = holds_[index];
    tap.lifted = true;
    schedule(tap, until);
    holds_.push_back(tap);
}

void Holds::put_down(Hold& hold) {
    hold.down = true;
    buttons_.raise(scope_.source(hold.source).action, hold.pointer);
}

/// Undoes whatever a hold keeps down, and stops its timer.
void Holds::lift(std::size_t index, Ending ending) {
    Hold& hold = holds_[index];
    hold.due = never;
    if (!std::exchange(hold.down, false)) return;
    const Source& source = scope_.source(hold.source);
    if (source.role == Role::key) {
        values_.hold_key(hold.source, false, ending == Ending::released ? Cause::input : Cause::reset);
    } else if (source.role != Role::modifier) {
        buttons_.lower(source.action, ending, scope_.world->pointer(hold.port));
    } else if (router_.let_go_of_modifier(source.modifier)) {
        note_modifier_change(source);
        end_chords(source.modifier, ending);
    }
}

void Holds::end_chords(Index modifier, Ending ending) {
    const auto depends = [this, modifier](const Hold& hold) {
        const Range needed = scope_.source(hold.source).modifiers;
        return hold.matched && !hold.lifted && !hold.gone && modifier - needed.first < needed.count;
    };
    for (std::size_t index = 0; index < holds_.size(); ++index) {
        if (!depends(holds_[index])) continue;
        if (ending == Ending::released) {
            let_go(index);
        } else {
            lift(index, ending);
        }
    }
    for (Hold& hold : holds_) {
        if (!depends(hold)) continue;
        hold.matched = false;
        hold.ruling = {Verdict::chord_ended};
    }
}

void Holds::note_modifier_change(const Source& source) {
    upset_ = std::max(upset_, scope_.tables->modifiers[source.modifier].suspends ? Dirty::everything : Dirty::streams);
}

void Holds::schedule(Hold& hold, Time due) {
    hold.due = std::max(due, scope_.now);
    next_timer_ = std::min(next_timer_, hold.due);
}

void Holds::fire_timers(Time quiet_until) {
    for (std::size_t index = 0; index < holds_.size(); ++index) {
        if (holds_[index].due <= scope_.now && !holds_[index].gone) fire(index, quiet_until);
    }
    sweep();
    next_timer_ = never;
    for (const Hold& hold : holds_) next_timer_ = std::min(next_timer_, hold.due);
}

void Holds::fire(std::size_t index, Time quiet_until) {
    Hold& hold = holds_[index];
    const CompiledBinding& binding = scope_.binding(scope_.source(hold.source));
    hold.due = never;
    if (hold.ruling.verdict == Verdict::waiting) {
        rule(hold, {Verdict::acts});
        ++presses_;
        begin(index, Cause::input);
    } else if (hold.lifted) {
        hold.gone = true;
        if (binding.on != On::single_tap) return;
        outcomes_[hold.source] = {Verdict::acts};
        buttons_.pulse(binding.action, hold.pointer);
    } else if (binding.on == On::hold) {
        put_down(hold);
    } else {
        buttons_.lower(binding.action, Ending::released, hold.pointer);
        put_down(hold);
        // A key held through a night's sleep must not cost a press for each of its periods.
        constexpr std::int64_t most_repeats = 4096;
        const Time every = from_milliseconds(binding.spec->every_ms);
        const std::int64_t periods = (quiet_until - scope_.now) / every;
        schedule(hold, scope_.now + (every * (periods > most_repeats ? periods : 1)));
    }
}

void Holds::report_progress(StepBuilder& builder) const {
    for (const Hold& hold : holds_) {
        const Source& source = scope_.source(hold.source);
        const CompiledBinding& binding = scope_.binding(source);
        if (binding.on != On::hold || source.role == Role::modifier || !hold.ruling.acts()) continue;
        if (hold.down) {
            builder.raise_progress(binding.action, 1);
        } else if (hold.due != never && binding.limit > Time{}) {
            const double share = to_seconds(scope_.now - hold.since) / to_seconds(binding.limit);
            builder.raise_progress(binding.action, static_cast<float>(std::clamp(share, 0.0, 1.0)));
        }
    }
}

}  // namespace tiller::detail
