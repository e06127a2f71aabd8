// What a press does from down to up. Who gets it is decided in press_routing.cpp.

#include "evaluate/presses.hpp"

#include <algorithm>

namespace tiller::detail {

using Signal = TriggerType::Signal;

TILLER_RARE Presses::Presses(const Evaluation& eval, PluginState& state, Router& router, Values& values,
                             Buttons& buttons)
    : eval_(eval),
      router_(router),
      values_(values),
      buttons_(buttons),
      triggers_(eval, state, buttons, list_, outcomes_) {
    reset();
}

float Presses::deflection(const Source& source, Vec2 level) {
    return source.part == Part::whole ? length(level) : read_part(level, source.part);
}

TILLER_NO_INLINE bool Presses::has_press(const Source& source, Port port) const {
    return std::ranges::any_of(list_,
                               [&](const ActivePress& it) { return it.source == &source && it.is(port, it.control); });
}

bool Presses::remembers(const Source& source) const {
    return notches_[source.index].is_between_notches() ||
           (source.role == Role::sequence_step && sequences_.is_under_way(source.binding->index));
}

void Presses::add(const Source& source, Port port) {
    if (!eval_.device(port).has(source.needs)) return;
    const Verdict match = source.role == Role::modifier ? Verdict::acts : router_.match(source);
    list_.emplace_back(source, port, match, eval_.pointer(port), eval_.now);
}

void Presses::set_timer(Time time) {
    next_timer_ = std::min(next_timer_, time);
    eval_.alarm->set(time);
}

/// By hand, since `std::erase_if` takes twice as long over a list this short.
void Presses::sweep() {
    auto kept = list_.begin();
    while (kept != list_.end() && !kept->gone && !kept->slack) ++kept;
    for (auto each = kept; each != list_.end(); ++each) {
        if (!each->gone && !each->slack) *kept++ = *each;
    }
    list_.erase(kept, list_.end());
}

/// All come up before any trigger hears of it, so that one that fires on the release finds its action up.
template <class Test>
void Presses::let_go(Test is_let_go) {
    const std::size_t count = list_.size();
    std::size_t first = count;
    std::size_t end = 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (!is_let_go(list_[index])) continue;
        first = std::min(first, index);
        end = index + 1;
        // The chord can no longer come, and the press must not be lost.
        if (list_[index].route.verdict == Verdict::waiting) stop_waiting(index);
        list_[index].due = never;
        if (list_[index].down) lift(index, Ending::released);
    }
    for (std::size_t index = first; index < end; ++index) {
        ActivePress& press = list_[index];
        if (!is_let_go(press) || !std::exchange(press.started, false)) continue;
        tell_trigger(press, Signal::release);
        if (press.due != never) linger(press);
    }
}

/// A copy waits for the timer, since the press itself is about to go, or stays only as a control that is down.
void Presses::linger(ActivePress& press) {
    ActivePress copy = press;
    press.due = never;
    copy.started = copy.lingering = true;
    copy.slack = false;
    list_.push_back(copy);
    may_linger_ = true;
}

TILLER_INLINE_CALLS void Presses::press(Port port, ControlKey control) {
    const std::size_t first = list_.size();
    for (const Source* source : eval_.tables->pressed(control)) {
        // One that has resumed may be reported afresh when the focus returns.
        if (!source->resumes || !has_press(*source, port)) add(*source, port);
    }
    if (list_.size() != first) route_from(first);
}

TILLER_INLINE_CALLS void Presses::release(Port port, ControlKey control) {
    for (ActivePress& press : list_) {
        if (press.is(port, control)) press.slack = true;
    }
    end_slack(Ending::released);
}

void Presses::end_slack(Port port, ControlKey control, Ending ending) {
    // An analog control lets go below this share of its threshold, so that a tremble presses only once.
    constexpr float release_share = 0.75F;
    bool any = false;
    for (ActivePress& press : list_) {
        if (!press.is(port, control)) continue;
        const Source& source = *press.source;
        press.slack =
            deflection(source, level_of(source, eval_.device(port))) < source.binding->threshold * release_share;
        any |= press.slack;
    }
    if (any) end_slack(ending);
}

void Presses::end_slack(Ending ending) {
    const auto is_slack = [](const ActivePress& press) { return press.slack; };
    if (ending == Ending::released) let_go(is_slack);
    for (std::size_t index = 0; ending == Ending::cancelled && index < list_.size(); ++index) {
        if (!is_slack(list_[index])) continue;
        if (list_[index].route.is_live()) set_route(list_[index], {Verdict::cancelled});
        cancel_press(index);
    }
    sweep();
}

void Presses::move(Port port, ControlKey control) {
    end_slack(port, control, Ending::released);
    const std::size_t first = list_.size();
    for (const Source* source : eval_.tables->pressed(control)) {
        const bool down = deflection(*source, level_of(*source, eval_.device(port))) >= source->binding->threshold;
        if (down && !has_press(*source, port)) add(*source, port);
    }
    if (list_.size() != first) route_from(first);
}

void Presses::watch_pointer(Vec2 counts) {
    for (ActivePress& press : list_) {
        if (!press.started || press.strayed || press.source->within == no_limit) continue;
        const Pointer& pointer = eval_.pointer(press.port);
        if (!press.origin.known) press.origin = pointer;
        press.counts = press.counts + counts;
        // A locked pointer stays put, whatever the platform says of it, though a stick may still move a cursor.
        const bool pinned = eval_.world->pointer_locked && press.port != touch_port && !eval_.cursor;
        const float moved = pinned ? 0 : length(pointer.window - press.origin.window);
        press.strayed = std::max(moved, length(press.counts)) > press.source->within;
        if (press.strayed) tell_trigger(press, Signal::stray);
    }
}

void Presses::turn(const Source& wheel, Port port, Vec2 notches) {
    const float along = wheel.axes == y_axis ? notches.y : notches.x;
    const float forwards = wheel.part == Part::down || wheel.part == Part::left ? -along : along;
    if (forwards > 0) outcomes_[wheel.index] = {router_.judge_now(wheel, wheel.axes), eval_.now};
    if (!values_.is_open(wheel)) {
        if (forwards != 0) notches_[wheel.index] = {};
        return;
    }
    for (std::int64_t count = notches_[wheel.index].turn(forwards); count > 0; --count) {
        const std::size_t index = list_.size();
        add(wheel, port);
        begin(index, Cause::input);
        let_go([&](const ActivePress& press) { return &press == &list_[index]; });
        list_[index].gone = true;
        sweep();
    }
}

TILLER_RARE void Presses::cancel(Port port, std::optional<ControlKey> control) {
    for (std::size_t index = 0; index < list_.size(); ++index) {
        ActivePress& press = list_[index];
        if (press.port != port || control.value_or(press.control) != press.control) continue;
        if (press.route.is_live()) set_route(press, {Verdict::cancelled});
        press.gone = true;
        cancel_press(index);
    }
    sweep();
    sequences_.reset();
    if (port == mouse_port) std::ranges::fill(notches_, NotchCounter{});
}

void Presses::begin(std::size_t index, Cause cause) {
    ActivePress& press = list_[index];
    const Source& source = *press.source;
    if (source.modifiers.count != 0 && cause == Cause::input) spend_modifiers(source);
    if (source.role == Role::key) {
        press.down = true;
        values_.hold_key(source, true, cause);
    } else if (source.role == Role::modifier) {
        press.down = true;
        if (router_.hold_modifier(source.modifier)) note_modifier_change(source);
    } else if (source.role != Role::sequence_step || sequences_.advance(source, press_number_)) {
        start_trigger(press);
    }
}

void Presses::stop_waiting(std::size_t index) {
    set_route(list_[index], {Verdict::acts});
    begin(index, Cause::input);
}

void Presses::follow_lingering(ActivePress& press) {
    for (ActivePress& earlier : list_) {
        if (!earlier.lingering || earlier.gone || earlier.strayed || earlier.source->binding != press.source->binding)
            continue;
        earlier.gone = press.second = true;
        earlier.started = false;
        press.origin = earlier.origin;
        press.counts = earlier.counts;
    }
}

void Presses::start_trigger(ActivePress& press) {
    if (may_linger_) follow_lingering(press);
    press.started = true;
    may_have_progress_ = may_have_progress_ || press.source->binding->trigger->progress != nullptr;
    tell_trigger(press, Signal::press);
}

void Presses::tell_trigger(ActivePress& press, Signal signal) {
    triggers_.tell(press, signal);
    if (press.due != never) set_timer(press.due);
}

/// A shoulder button that was held for a chord was not tapped, however soon it is let go.
TILLER_NO_INLINE void Presses::spend_modifiers(const Source& chord) {
    for (const ActivePress& press : list_) {
        const Source& source = *press.source;
        if (source.role == Role::modifier && source.modifier - chord.modifiers.first < chord.modifiers.count) {
            end_taps(press.port, press.control);
        }
    }
}

void Presses::end_taps(Port port, ControlKey control) {
    for (std::size_t index = 0; index < list_.size(); ++index) {
        ActivePress& press = list_[index];
        const Source& source = *press.source;
        if (press.is(port, control) && press.started && !press.fired && source.binding->trigger->info.is_tap) {
            set_route(press, {Verdict::used_by_chord});
            cancel_press(index);
        }
        // Where the modifier is an action, what keeps that down has been used too.
        const bool keeps_it_down =
            port == action_port && press.down && press.started && key_of_action(source.action) == control;
        if (keeps_it_down) end_taps(press.port, press.control);
    }
}

TILLER_NO_INLINE void Presses::cancel_press(std::size_t index) {
    if (std::exchange(list_[index].started, false)) triggers_.tell(list_[index], Signal::cancel);
    lift(index, Ending::cancelled);
}

/// Undoes whatever a press keeps down, and stops its timer.
void Presses::lift(std::size_t index, Ending ending) {
    ActivePress& press = list_[index];
    press.due = never;
    if (!std::exchange(press.down, false)) return;
    const Source& source = *press.source;
    if (source.role == Role::key) {
        values_.hold_key(source, false, ending == Ending::released ? Cause::input : Cause::reset);
    } else if (source.role != Role::modifier) {
        buttons_.lower(source.action, ending, eval_.pointer(press.port));
    } else if (router_.let_go_of_modifier(source.modifier)) {
        note_modifier_change(source);
        end_chords(source.modifier, ending);
    }
}

TILLER_NO_INLINE void Presses::end_chords(Index modifier, Ending ending) {
    const auto depends = [modifier](const ActivePress& press) {
        const Range needed = press.source->modifiers;
        return press.matched && !press.lingering && !press.gone && modifier - needed.first < needed.count;
    };
    if (std::ranges::none_of(list_, depends)) return;
    if (ending == Ending::released) let_go(depends);
    for (std::size_t index = 0; ending == Ending::cancelled && index < list_.size(); ++index) {
        if (depends(list_[index])) cancel_press(index);
    }
    for (ActivePress& press : list_) {
        if (!depends(press)) continue;
        press.matched = false;
        press.route = {Verdict::chord_ended};
    }
}

void Presses::note_modifier_change(const Source& source) {
    dirty_ = std::max(dirty_, eval_.tables->modifiers[source.modifier].suspends ? Dirty::everything : Dirty::streams);
}

void Presses::fire_timers(Time quiet_until) {
    for (std::size_t index = 0; index < list_.size(); ++index) {
        if (list_[index].due <= eval_.now && !list_[index].gone) fire(index, quiet_until);
    }
    sweep();
    next_timer_ = never;
    may_linger_ = false;
    for (const ActivePress& press : list_) {
        set_timer(press.due);
        may_linger_ = may_linger_ || press.lingering;
    }
}

void Presses::fire(std::size_t index, Time quiet_until) {
    ActivePress& press = list_[index];
    press.due = never;
    if (press.route.verdict == Verdict::waiting) {
        ++press_number_;
        return stop_waiting(index);
    }
    triggers_.tell(press, Signal::timer);
    press.gone = press.lingering && press.due == never;
    if (press.due == never) return;

    // A key that repeats through a night's sleep must not cost a press for each of its periods.
    constexpr std::int64_t most_repeats = 4096;
    const Time period = std::max(press.due - eval_.now, Time{1});
    const std::int64_t periods = (quiet_until - eval_.now) / period;
    press.due = eval_.now + (period * (periods > most_repeats ? periods : 1));
}

void Presses::ask_for_progress(StepBuilder& builder) {
    may_have_progress_ = false;
    for (ActivePress& press : list_) {
        if (!press.started || press.lingering || press.source->binding->trigger->progress == nullptr) continue;
        may_have_progress_ = true;
        triggers_.report_progress(press, builder);
    }
}

}  // namespace tiller::detail
