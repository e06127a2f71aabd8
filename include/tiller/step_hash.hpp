#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tiller/detail/action_types.hpp"
#include "tiller/step.hpp"

namespace tiller {

class Input;

/// One number for a whole run of steps, the same on every platform. It covers each action's edges, values and means,
/// every event with its time, and the step and player that they belong to, but not a hold's `progress` or a pointer's
/// `known` and `inside`.
///
/// A step in which nothing happens (no event, no distance, every level as it was) adds nothing, so such steps may be
/// left out. It tells runs apart; it is no defence against forgery.
class StepHash {
public:
    explicit StepHash(const Input& input);

    /// Adds the next step, with the other players' sides of it if it has them.
    void add(const Step& step);

    [[nodiscard]] std::uint64_t value() const { return value_; }

    /// `value` as 16 hexadecimal digits, as `tiller run --hash` prints it.
    [[nodiscard]] std::string text() const;

private:
    void add_side(const detail::StepData& step, std::size_t player);

    detail::ActionList actions_;
    std::vector<std::vector<detail::ValueData>> levels_;  // By player and action, as the last step left them.
    std::uint64_t value_ = 0;
};

}  // namespace tiller
