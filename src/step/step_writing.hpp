#pragma once

// How steps that no reader made are written: scripted, unpacked and replayed ones. They all go through these
// functions, so that a game cannot tell them from a player's.

#include <cstdint>
#include <span>
#include <vector>

#include "compile/tables.hpp"
#include "step/step_access.hpp"
#include "step/step_grid.hpp"
#include "tiller/step.hpp"

namespace tiller {
class Input;
}

namespace tiller::detail {

/// Where a step lies in time.
struct StepSpan {
    std::int64_t number = 0;
    Time start{};
    Time end{};
    float seconds = 0;

    friend bool operator==(const StepSpan&, const StepSpan&) = default;
};

[[nodiscard]] StepSpan timing_of(const StepData& step);
void set_timing(StepData& step, const StepSpan& timing);

/// Step `number` of a fixed reader at `rate`.
[[nodiscard]] StepSpan fixed_timing(std::int64_t number, int rate);

[[nodiscard]] std::vector<ActionType> action_types(const Input& input);

[[nodiscard]] constexpr ActionId action_at(std::size_t index) {
    return {static_cast<std::uint32_t>(index)};
}

/// Whether the button was down when the step began.
[[nodiscard]] constexpr bool held_at_start(const ButtonData& button) {
    return std::int64_t{button.held} + button.releases + button.cancels > button.presses;
}

/// Calls `visit(data, player_index)` for each player's side of a step. A lone step is player 1's.
template <class Visit>
void for_each_side(const Step& step, Visit visit) {
    const auto players = StepAccess::players(step);
    if (players.empty()) visit(StepAccess::data(step), std::size_t{0});
    for (std::size_t player = 0; player < players.size(); ++player) visit(StepAccess::data(*players[player]), player);
}

/// Room for the events of a reader's step under the default options. A step with more only costs an allocation.
[[nodiscard]] std::size_t usual_events(std::size_t actions);

/// Gives a step `actions` actions at rest, and room for `events` events.
void prepare(StepData& step, std::size_t actions, std::size_t events);

/// Turns a step into the one after it, in which nothing has happened yet: holds and levels go on, edges and
/// distances do not. The caller sets its timing.
void carry_over(StepData& step, std::span<const ActionType> types);

/// What a press, a release or a cancel at `time` does to a button, but for its pointer.
void count_edge(ButtonData& button, ActionEventType type, Time time);

/// Adds a press, a release or a cancel at the step's start. The caller sees to it that they alternate.
void add_edge(StepData& step, ActionId action, ActionEventType type, const Pointer& pointer);

/// Gives an axis, a vector or a position a new level from the step's start.
void set_level(StepData& step, ActionId action, const ValueData& level);

/// Adds an event for each action that travelled. They come last.
void announce_distances(StepData& step, std::span<const ActionType> types);

}  // namespace tiller::detail
