#pragma once

#include "input/core.hpp"

namespace tiller::detail {

/// Tells an observer a history that leads to the state that `core` is in.
void snapshot(Core& core, Observer& observer);

}  // namespace tiller::detail
