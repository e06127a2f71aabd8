#include "tiller/step.hpp"

#include <algorithm>

#include "step/step_access.hpp"
#include "tiller/result.hpp"
#include "tiller/shape/math.hpp"

namespace tiller {

void detail::fail_handle(bool empty) {
    fail(empty ? "this handle is empty: take it from Input::button, Input::context or their like before you use it"
               : "this handle is from an Input that was made from another profile: ask this Input for its own");
}

Step& Step::operator=(const Step& other) {
    if (this == &other) return *this;
    data_ = other.data_;
    const std::span<const Step* const> players = other.players_;
    players_ = {};
    if (players.size() < 2) return *this;

    copies_.resize(players.size());
    copy_addresses_.resize(players.size());
    players_ = copy_addresses_;
    for (std::size_t player = 0; player < players.size(); ++player) {
        copies_[player].data_ = players[player]->data_;
        copies_[player].players_ = players_;
        copy_addresses_[player] = &copies_[player];
    }
    return *this;
}

const Step& Step::only_side(Player player) const {
    if (players_.empty() && player == Player{1}) return *this;
    detail::fail(
        "this step has no such player: they count from 1 to the profile's `players`, and a scripted, "
        "unpacked or handed-over step has only player 1");
}

ButtonState Step::anyone(Button action) const {
    if (players_.empty()) return (*this)[action];
    detail::ButtonData all;
    for (const Step* step : players_) {
        const detail::ButtonData& one = step->button(action);
        all.presses += one.presses;
        all.releases += one.releases;
        all.cancels += one.cancels;
        all.held = all.held || one.held;
        all.progress = std::max(all.progress, one.progress);
        if (one.pressed_at > all.pressed_at) {
            all.pressed_at = one.pressed_at;
            all.pointer = one.pointer;
        }
    }
    return ButtonState{all};
}

float Step::anyone(Axis action) const {
    return anyone(Vector{action}).x;
}

Vec2 Step::anyone(Vector action) const {
    Vec2 strongest = (*this)[action];
    for (const Step* step : players_) {
        if (length((*step)[action]) > length(strongest)) strongest = (*step)[action];
    }
    return strongest;
}

bool PressBuffer::ready(const Step& step) const {
    if (action_.empty()) return false;
    const bool just_pressed = step[action_].pressed();
    const detail::ButtonData& button = detail::StepAccess::data(step).button(action_.index);
    if (button.pressed_at == used_ || button.last_press_cancelled) return false;
    const Time age = step.end_time() - button.pressed_at;  // Negative after a replay has put the clock back.
    return just_pressed || (age >= Time{} && age <= window_);
}

bool PressBuffer::take(const Step& step) {
    if (!ready(step)) return false;
    used_ = detail::StepAccess::data(step).button(action_.index).pressed_at;
    return true;
}

}  // namespace tiller
