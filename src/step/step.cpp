#include "tiller/step.hpp"

#include <algorithm>

#include "step/step_access.hpp"
#include "tiller/result.hpp"
#include "tiller/shape/math.hpp"

namespace tiller {

const Step& Step::player(Player player) const {
    if (siblings_.steps.empty() && player == Player{1}) return *this;
    if (player.index() >= siblings_.steps.size()) {
        detail::fail("this step has no such player: the profile sets `players`, and a copy of a step holds only one");
    }
    return *siblings_.steps[player.index()];
}

ButtonState Step::anyone(Button action) const {
    if (siblings_.steps.empty()) return (*this)[action];
    detail::ButtonData all;
    for (const Step* step : siblings_.steps) {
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
    for (const Step* step : siblings_.steps) {
        if (length((*step)[action]) > length(strongest)) strongest = (*step)[action];
    }
    return strongest;
}

bool PressBuffer::ready(const Step& step) const {
    const bool just_pressed = step[action_].pressed();
    const detail::ButtonData& button = detail::StepAccess::data(step).buttons[action_.index];
    if (button.pressed_at == used_ || button.last_press_cancelled) return false;
    const Time age = step.end_time() - button.pressed_at;  // Negative after a replay has put the clock back.
    return just_pressed || (age >= Time{} && age <= window_);
}

bool PressBuffer::take(const Step& step) {
    if (!ready(step)) return false;
    used_ = detail::StepAccess::data(step).buttons[action_.index].pressed_at;
    return true;
}

}  // namespace tiller
