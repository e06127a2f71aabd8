#pragma once

#include <array>
#include <vector>

#include "evaluate/evaluation.hpp"
#include "log/command.hpp"

namespace tiller::detail {

/// Whether a control reaches its binding, and if not, why.
enum class Verdict : std::uint8_t {
    acts,
    untouched,
    // For as long as things stay as they are:
    paused,
    disabled,
    taken_by_ui,
    inactive,
    blocked,  ///< By the context `blocker`.
    suspended,
    // Until the control is let go:
    lacks_modifiers,
    extra_modifiers,
    system_key,
    used_by_chord,
    hidden,  ///< By the source `blocker`.
    chord_ended,
    stale,
    cancelled,
    waiting,  ///< To see whether it becomes part of the chord `blocker`.
};

struct Route {
    Verdict verdict = Verdict::untouched;
    Index blocker = no_index;

    [[nodiscard]] bool acts() const { return verdict == Verdict::acts; }
    /// It acts, or may yet.
    [[nodiscard]] bool is_live() const { return acts() || verdict == Verdict::waiting; }
};

/// Decides who gets a control, from one player's context stack and the modifiers that they hold.
class Router {
public:
    explicit Router(const Evaluation& eval);

    /// Starts again on new tables, with no modifier held.
    void reset();

    [[nodiscard]] const std::vector<ContextId>& stack() const { return stack_; }
    [[nodiscard]] Withheld withheld() const { return withheld_; }
    void push(ContextId context);
    void pop(ContextId context);
    void withhold(Withheld withheld);
    void set_paused(bool paused);

    /// One of a modifier's controls goes down or up. True if the modifier itself did.
    bool hold_modifier(Index modifier);
    bool let_go_of_modifier(Index modifier);

    /// Whether the source's chord is complete right now.
    [[nodiscard]] Verdict match(const Source& source) const {
        return source.gated ? match_chord(source) : Verdict::acts;
    }

    /// Whether anything at all gets through to the source's context.
    [[nodiscard]] Route reach(const Source& source) const {
        return depth_[source.context] >= lowest_reached_[static_cast<std::size_t>(source.kind)]
                   ? Route{Verdict::acts}
                   : why_not_reached(source);
    }
    [[nodiscard]] bool is_on_stack(Index context) const { return depth_[context] != 0; }

    /// Whether a source whose chord is complete gets these axes of its control, in spite of the contexts above.
    /// `matches(other)` says which of the control's other sources have complete chords.
    template <class Matches>
    [[nodiscard]] Route claim(const Source& source, Axes axes, const Matches& matches) const {
        const Route reached = reach(source);
        if (!reached.acts()) return reached;
        if (suspended(source)) return {Verdict::suspended};
        if (!may_be_blocked(source)) return reached;
        for (const Source* other : eval_.tables->all(source.control)) {
            if (is_above(*other, source, axes) && !suspended(*other) && matches(*other))
                return {Verdict::blocked, other->context};
        }
        return reached;
    }

    /// The same, and in spite of longer chords.
    template <class Matches>
    [[nodiscard]] Route judge(const Source& source, Axes axes, const Matches& matches) const {
        const Route claimed = claim(source, axes, matches);
        if (!claimed.acts() || !source.gated) return claimed;
        for (const Source* other : eval_.tables->all(source.control)) {
            if (other->modifiers.count > source.modifiers.count && rivals(*other, source, axes) &&
                hides(*other, source) && matches(*other) && claim(*other, axes, matches).acts()) {
                return {Verdict::hidden, other->index};
            }
        }
        return claimed;
    }

    /// Whether there is more to its route than `reach`.
    [[nodiscard]] bool is_contested(const Source& source) const { return source.gated || may_be_blocked(source); }

    /// Whether any control of the binding would get through to it. A latch lasts by this, so it does not go by the
    /// modifiers that happen to be held.
    [[nodiscard]] bool reaches(const CompiledBinding& binding) const;

    /// The whole route for a source that has no press, which goes by the modifiers held right now.
    [[nodiscard]] Route judge_now(const Source& source, Axes axes) const;

    /// For `claim` and `judge`: the chords that are complete right now.
    [[nodiscard]] auto matches_now() const {
        return [this](const Source& source) { return match(source) == Verdict::acts; };
    }

    /// Whether `chord` hides `plain` where both match: it has the same modifiers and more.
    [[nodiscard]] bool hides(const Source& chord, const Source& plain) const;

private:
    struct HeldModifier {
        int controls = 0;
        Time since{};
    };

    void restack();
    [[nodiscard]] ModifierKeys held_modifier_keys() const;
    [[nodiscard]] Verdict match_chord(const Source& source) const;
    [[nodiscard]] Route why_not_reached(const Source& source) const;
    [[nodiscard]] bool suspended(const Source& source) const {
        return source.binding->unless != no_index && modifiers_[source.binding->unless].controls > 0;
    }
    [[nodiscard]] bool may_be_blocked(const Source& source) const {
        return source.shared && depth_[source.context] < ceiling_;
    }
    [[nodiscard]] bool has_modifiers_of(const Source& chord, const Source& plain) const;
    /// Whether `other` is in a context further up that keeps what it binds.
    [[nodiscard]] bool is_above(const Source& other, const Source& source, Axes axes) const {
        return depth_[other.context] > depth_[source.context] && rivals(other, source, axes) &&
               eval_.tables->profile->contexts[other.context].blocks == Blocks::bound;
    }
    [[nodiscard]] static bool rivals(const Source& other, const Source& source, Axes axes);

    const Evaluation& eval_;
    std::vector<ContextId> stack_;
    std::array<std::int16_t, limits::contexts> depth_{};  // From 1 at the bottom; 0 if it is not on the stack.
    std::int16_t floor_ = 1;                              // The lowest depth that no `blocks = "all"` covers.
    std::int16_t ceiling_ = 0;                            // The highest that keeps what it binds.
    Withheld withheld_;
    bool paused_ = false;
    std::array<std::int16_t, most_kinds + 1> lowest_reached_{};  // The floor, or above the stack for a withheld kind.
    std::vector<HeldModifier> modifiers_;
};

}  // namespace tiller::detail
