#pragma once

// The inside of a step recording: a list of whole numbers, each in groups of seven bits, lowest first.
//
//   header    players; actions; for each action its type, the length of its name, and the name's bytes
//   records   1 to `longest_run`: that many steps that are exactly as predicted
//             0: one step, as its differences from the prediction
//
// A step is predicted from the one before it and from its own events, so most are a few events and nothing else.
// Whatever the prediction misses is sent as a correction, which makes the form exact for any step. The prediction is
// part of the format: changing it needs a new version.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "step/step_builder.hpp"

namespace tiller::detail {

inline constexpr std::uint64_t longest_run = 127;

/// Lets one function describe both directions. A writer stores `value` and returns it; a reader ignores it and
/// returns the number that was stored.
class NumberStream {
public:
    virtual std::uint64_t exchange(std::uint64_t value) = 0;

    /// What was read makes no sense, or there was nothing left.
    bool broken = false;

protected:
    NumberStream() = default;
    NumberStream(const NumberStream&) = default;
    NumberStream& operator=(const NumberStream&) = default;
    ~NumberStream() = default;
};

struct RecordingHeader {
    std::size_t players = 0;
    std::vector<ActionType> types{};
    std::vector<std::string> names{};
};

void exchange_header(NumberStream& stream, RecordingHeader& header);

/// The step that the writer and the reader have both reached.
class StepCodec {
public:
    explicit StepCodec(const RecordingHeader& header);

    /// Moves on to the prediction of the next step.
    void predict();

    [[nodiscard]] bool predicted(const StepSpan& timing, std::span<const StepData* const> sides) const;

    /// Turns the prediction into the step. A writer gives it, with null for a side at rest; a reader gives nothing.
    void exchange(NumberStream& stream, const StepSpan& timing = {}, std::span<const StepData* const> sides = {});

    /// Whether a game could have been given this step: everything is finite, in range and balanced.
    [[nodiscard]] bool valid() const;

    [[nodiscard]] const StepSpan& timing() const { return timing_; }
    /// Without their timing.
    [[nodiscard]] std::span<const StepBuilder> sides() const { return sides_; }

    void reserve_events(std::size_t count);

private:
    std::vector<ActionType> types_;
    std::vector<StepBuilder> sides_;
    std::vector<std::vector<Vec2>> trends_;  // By player and action: how far its latest event moved it.
    StepData rest_;                          // It has no actions, so all are at rest.
    StepSpan timing_{.number = -1};
    bool settled_ = true;  // The sides are only a prediction from valid ones, so they need no check.
};

}  // namespace tiller::detail
