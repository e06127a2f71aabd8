#include "input/input_access.hpp"

#include <algorithm>

#include "input/core.hpp"
#include "input/snapshot.hpp"

namespace tiller::detail {

void InputAccess::record(Input& input, Recorder& recorder) {
    snapshot(*input.core_, recorder);
    input.core_->watch(recorder, &recorder);
}

void InputAccess::begin(Input& input, Interruption& interruption) {
    input.core_->interruptions.push_back(&interruption);
    input.core_->update_mute();
}

void InputAccess::end(Input& input, Interruption& interruption) {
    if (std::erase(input.core_->interruptions, &interruption) != 0) input.core_->update_mute();
}

StepGrid InputAccess::grid(const FixedSteps& steps) {
    return *steps.cursor_->grid();
}

std::int64_t InputAccess::next_number(const FixedSteps& steps) {
    return steps.cursor_->next_number();
}

Time InputAccess::steady_until(const FixedSteps& steps) {
    return std::min(steps.cursor_->cursor().next_timer(), steps.cursor_->cursor().next_unread());
}

void InputAccess::skip_to(FixedSteps& steps, std::int64_t number) {
    steps.cursor_->skip_to(number);
}

}  // namespace tiller::detail
