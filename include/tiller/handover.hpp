#pragma once

#include "tiller/detail/owned_builder.hpp"
#include "tiller/step.hpp"

namespace tiller {

class Input;

/// Joins steps from changing sources (a player, then an autopilot, then the player again) into one run in which
/// nothing sticks. It follows the rules of a context change: a hold that the new source lacks is cancelled, one that
/// only the new source has waits for a fresh press, one that both have goes on, and levels act at once.
class Handover {
public:
    explicit Handover(const Input& input);

    /// Give it every step, whatever the source. While the source stays the same, the result equals `source`.
    /// It is one player's side only, and is valid until the next call.
    const Step& pass(const Step& source);

private:
    detail::OwnedBuilder builder_;
    bool started_ = false;
};

}  // namespace tiller
