#pragma once

#include <cstdint>

#include "tiller/result.hpp"
#include "tiller/step.hpp"

namespace tiller::detail {

/// How the library reads the inside of a step. Only a `StepBuilder` writes one.
struct StepAccess {
    static const StepData& data(const Step& step) { return step.data_; }

    /// The same for a step that the game hands in, which must have the actions of an `Input` of this origin.
    static const StepData& data(const Step& step, std::uint32_t origin) {
        if (!same_origin(step.data_.origin, origin))
            fail("this step is from an Input that was made from another profile");
        return step.data_;
    }

    /// How many players' sides `Step::player` leads to.
    static int players(const Step& step) { return step.players_.empty() ? 1 : static_cast<int>(step.players_.size()); }
};

/// Whether the button was down when the step began.
[[nodiscard]] constexpr bool held_at_start(const ButtonData& button) {
    return std::int64_t{button.held} + button.releases + button.cancels > button.presses;
}

/// Whether going from one level to the other makes a `changed` event.
[[nodiscard]] constexpr bool is_change(const ValueData& from, const ValueData& to) {
    return from.value != to.value || from.known != to.known || from.inside != to.inside;
}

}  // namespace tiller::detail
