#pragma once

#include <cstdint>
#include <vector>

#include "tiller/detail/owned_builder.hpp"
#include "tiller/step.hpp"

namespace tiller {

class Input;

/// Steps that code makes by setting actions: for an AI, a tutorial or a unit test. They have the types, ranges, edges
/// and events of a player's, so the game reads both with the same code. No binding or context is involved.
///
/// What is set happens at the start of the next step. Holds and levels last until they are set again. A value out of
/// range is clamped, and one that is not finite counts as 0.
class ScriptedSteps {
public:
    /// Steps of the actions that `input` has now, numbered from 0 at `rate` a second. It keeps no tie to `input`.
    ScriptedSteps(const Input& input, int rate);

    /// Presses or releases. It is no edge if the button is already there, so call it every step.
    void set(Button action, bool down);
    /// A press and a release. A button that is down is released first.
    void tap(Button action);
    /// Ends a hold as an opening menu would.
    void cancel(Button action);

    /// -1..1.
    void set(Axis action, float value);
    /// Of length 1 at most.
    void set(Vector action, Vec2 value);
    /// Presses that follow carry this pointer.
    void set(Position action, Pointer value);

    /// Adds to the distance of the next step only.
    void add(Amount action, float distance);
    void add(Motion action, Vec2 distance);

    /// Cancels every hold, centres every axis and vector, and drops the distances.
    void rest();

    /// The next step. It is valid until the next call of `next`.
    const Step& next();
    /// The same, with the number and times of `like`, for a bot that plays beside a person.
    const Step& next(const Step& like);

private:
    struct Wanted {
        detail::ValueData value{};
        bool held = false;
    };
    struct Edge {
        Button action{};
        ActionEventType type{};
        Pointer pointer{};
    };

    template <class Handle>
    Wanted& wanted(Handle action);
    void edge(Button action, ActionEventType type);
    const Step& write(const detail::StepSpan& span);

    detail::OwnedBuilder builder_;
    int rate_;
    std::int64_t number_ = 0;
    Pointer pointer_{};
    std::vector<Wanted> wanted_;  // What was set, by action. It waits here while the game reads the last step.
    std::vector<Edge> edges_;
};

}  // namespace tiller
