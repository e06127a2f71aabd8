#include "input/input_access.hpp"

#include <algorithm>
#include <utility>

#include "input/core.hpp"

namespace tiller::detail {

void InputAccess::record(Input& input, Recorder& recorder) {
    input.core_->record(recorder);
}

void InputAccess::apply_at(Input& input, Time time, const Command& command) {
    input.core_->apply_at(time, command);
}

std::shared_ptr<void>& InputAccess::settings(Input& input) {
    return input.core_->settings();
}

const ActionList& InputAccess::actions(const Input& input) {
    return input.core_->profiles().actions();
}

const Profile& InputAccess::game_profile(const Input& input, Player player) {
    return input.core_->profiles().game_profile(input.core_->one(player));
}

Errors InputAccess::use_customised(Input& input, const std::shared_ptr<const Profile>& game_profile,
                                   std::shared_ptr<const Profile> customised, Player player) {
    return input.core_->use_profile(game_profile, std::move(customised), input.core_->one(player));
}

void InputAccess::hold_mute(Input& input, bool held, Player player) {
    input.core_->hold_mute(held, player);
}

void InputAccess::begin(Input& input, Interruption& interruption, Player player) {
    input.core_->begin(interruption, input.core_->one(player));
}

void InputAccess::end(Input& input, Interruption& interruption) {
    input.core_->end(interruption);
}

const StepClock& InputAccess::clock(const FixedSteps& steps) {
    return *steps.reader_->clock();
}

void InputAccess::set_time_scale(FixedSteps& steps, const TimeScale& change) {
    steps.reader_->set_time_scale(change);
}

std::int64_t InputAccess::next_number(const FixedSteps& steps) {
    return steps.reader_->next_number();
}

Time InputAccess::steady_until(const FixedSteps& steps) {
    return std::min(steps.reader_->cursor().next_timer(), steps.reader_->cursor().next_unread());
}

void InputAccess::skip_to(FixedSteps& steps, std::int64_t number) {
    steps.reader_->skip_to(number);
}

}  // namespace tiller::detail
