#pragma once

#include "tiller/step.hpp"

namespace tiller::detail {

/// How the library writes the steps that a game can only read.
struct StepAccess {
    static StepData& data(Step& step) { return step.data_; }
    static const StepData& data(const Step& step) { return step.data_; }
    static void link(Step& step, std::span<const Step* const> players) { step.siblings_.steps = players; }
    static std::span<const Step* const> players(const Step& step) { return step.siblings_.steps; }
};

}  // namespace tiller::detail
