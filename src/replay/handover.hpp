#pragma once

#include <cstddef>
#include <cstdint>

#include "step/step_builder.hpp"
#include "tiller/input.hpp"

namespace tiller::detail {

/// The most events in a reader's step under the default options, and some for mending it.
[[nodiscard]] inline std::size_t usual_events(const Input& input) {
    return InputOptions{}.event_capacity + (3 * input.profile().actions.size());
}

/// What becomes of the holds when a step follows on from another source's.
enum class SharedHolds : std::uint8_t {
    first_step,  ///< Nothing came before, so the source's are taken as they are.
    go_on,       ///< Those that both sources have go on.
    cancel,      ///< None does.
};

/// Turns the builder's step, the last one that the game saw, into `source`, mended so that it follows on.
void hand_over(StepBuilder& builder, const StepData& source, SharedHolds holds);

}  // namespace tiller::detail
