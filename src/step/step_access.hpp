#pragma once

#include "tiller/step.hpp"

namespace tiller::detail {

/// How the library writes the steps that a game can only read.
struct StepAccess {
    static StepData& data(Step& step) { return step.data_; }
    static const StepData& data(const Step& step) { return step.data_; }
    static void link(Step& step, std::span<const Step* const> players) { step.players_ = players; }
    static std::span<const Step* const> players(const Step& step) { return step.players_; }
};

/// Whether going from one level to the other makes a `changed` event.
[[nodiscard]] constexpr bool is_change(const ValueData& from, const ValueData& to) {
    return from.value != to.value || from.known != to.known || from.inside != to.inside;
}

}  // namespace tiller::detail
