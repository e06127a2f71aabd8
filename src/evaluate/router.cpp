#include "evaluate/router.hpp"

#include <algorithm>

namespace tiller::detail {

TILLER_RARE Router::Router(const Evaluation& eval) : eval_(eval) {
    reset();
}

TILLER_RARE void Router::reset() {
    stack_.reserve(eval_.tables->profile->contexts.size());
    modifiers_.assign(eval_.tables->modifiers.size(), {});
    restack();
}

void Router::push(ContextId context) {
    std::erase(stack_, context);
    stack_.push_back(context);
    restack();
}

void Router::pop(ContextId context) {
    std::erase(stack_, context);
    depth_[context.index] = 0;
    restack();
}

void Router::restack() {
    floor_ = 1;
    ceiling_ = 0;
    std::int16_t depth = 0;
    for (const ContextId context : stack_) {
        depth_[context.index] = ++depth;
        const Blocks blocks = eval_.tables->profile->contexts[context.index].blocks;
        if (blocks == Blocks::all) floor_ = depth;
        if (blocks == Blocks::bound) ceiling_ = depth;
    }
    for (std::size_t kind = 0; kind < lowest_reached_.size(); ++kind) {
        const bool shut =
            paused_ || ((withheld_.for_ui | withheld_.disabled) & bit(static_cast<DeviceKind>(kind))) != 0;
        lowest_reached_[kind] = shut ? static_cast<std::int16_t>(depth + 1) : floor_;
    }
}

void Router::withhold(Withheld withheld) {
    withheld_ = withheld;
    restack();
}

void Router::set_paused(bool paused) {
    paused_ = paused;
    restack();
}

bool Router::hold_modifier(Index modifier) {
    modifiers_[modifier].since = eval_.now;
    return modifiers_[modifier].controls++ == 0;
}

bool Router::let_go_of_modifier(Index modifier) {
    return --modifiers_[modifier].controls == 0;
}

TILLER_NO_INLINE Verdict Router::match_chord(const Source& source) const {
    const Time together = source.binding->together;
    for (const HeldModifier& modifier : source.modifiers.of(modifiers_)) {
        const bool too_early = together > Time{} && eval_.now - modifier.since > together;
        if (modifier.controls == 0 || too_early) return Verdict::lacks_modifiers;
    }
    const bool exact = eval_.tables->profile->contexts[source.context].modifiers == Modifiers::exact;
    const bool is_tab = source.control == key_of(tab_key);
    if (!exact && !is_tab) return Verdict::acts;
    const auto unnamed = static_cast<ModifierKeys>(held_modifier_keys() & ~source.allowed_keys);
    constexpr ModifierKeys alt_or_meta = modifier_key(first_modifier_key + 2) | modifier_key(first_modifier_key + 3);
    if (is_tab && (unnamed & alt_or_meta) != 0) return Verdict::system_key;
    return exact && unnamed != 0 ? Verdict::extra_modifiers : Verdict::acts;
}

ModifierKeys Router::held_modifier_keys() const {
    ModifierKeys held = 0;
    for (ControlKey key = first_modifier_key; modifier_key(key) != 0 && eval_.devices.has(keyboard_port); ++key) {
        const Level& level = eval_.device(keyboard_port)[key];
        if (level.value.x != 0 && level.state != Level::State::held_over) held |= modifier_key(key);
    }
    return held;
}

bool Router::reaches(const CompiledBinding& binding) const {
    return std::ranges::any_of(binding.sources.of(eval_.tables->sources), [this](const Source& source) {
        return reach(source).acts() &&
               std::ranges::none_of(eval_.tables->all(source.control), [&](const Source* other) {
                   return is_above(*other, source, source.axes) && has_modifiers_of(source, *other);
               });
    });
}

Route Router::why_not_reached(const Source& source) const {
    const Kinds kind = bit(source.kind);
    if (paused_) return {Verdict::paused};
    if ((withheld_.disabled & kind) != 0) return {Verdict::disabled};
    if (depth_[source.context] == 0) return {Verdict::inactive};
    if ((withheld_.for_ui & kind) != 0) return {Verdict::taken_by_ui};
    return {Verdict::blocked, stack_[static_cast<std::size_t>(floor_ - 1)].index};
}

Route Router::judge_now(const Source& source, Axes axes) const {
    const Verdict matched = match(source);
    if (matched == Verdict::acts) return judge(source, axes, matches_now());
    const Route reached = reach(source);
    return reached.acts() ? Route{matched} : reached;
}

bool Router::hides(const Source& chord, const Source& plain) const {
    if (chord.modifiers.count <= plain.modifiers.count || chord.role == Role::sequence_step) return false;
    return chord.binding->spec->hides && has_modifiers_of(chord, plain);
}

bool Router::has_modifiers_of(const Source& chord, const Source& plain) const {
    const auto longer = chord.modifiers.of(eval_.tables->modifiers);
    return std::ranges::all_of(plain.modifiers.of(eval_.tables->modifiers), [longer](const Modifier& modifier) {
        return std::ranges::find(longer, modifier.identity, &Modifier::identity) != longer.end();
    });
}

bool Router::rivals(const Source& other, const Source& source, Axes axes) {
    // A button's press comes from one known device. An axis is routed for all, so one that names a joystick
    // competes only with those that name the same.
    const bool same_devices = !source.analog || other.needs == 0 || other.needs == source.needs;
    return other.role != Role::modifier && (other.axes & axes) != 0 && same_devices;
}

}  // namespace tiller::detail
