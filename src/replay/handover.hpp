#pragma once

#include <span>

#include "tiller/step.hpp"

namespace tiller::detail {

/// What becomes of a hold that both the old and the new source have.
enum class SharedHolds : std::uint8_t { go_on, cancel };

/// Turns `step`, the last one that the game saw, into `source`, mended so that it follows on.
void hand_over(StepData& step, const StepData& source, std::span<const ActionType> types, SharedHolds shared);

}  // namespace tiller::detail
