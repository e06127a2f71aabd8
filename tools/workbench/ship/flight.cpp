#include "ship/flight.hpp"

namespace workbench::ship {

Flight::Flight(const tiller::Input& input)
    : input_(&input),
      autopilot_button_(input.button("autopilot")),
      restart_button_(input.button("restart")),
      world_(input),
      autopilot_(input, skills.back()),
      handover_(input) {}

const tiller::Step& Flight::advance(const tiller::Step& person) {
    if (person[restart_button_].pressed()) world_ = World{*input_};
    if (person[autopilot_button_].presses() % 2 != 0) on_autopilot_ = !on_autopilot_;

    if (on_autopilot_) world_.advise(autopilot_);
    const tiller::Step& controls = handover_.pass(on_autopilot_ ? autopilot_.next(person) : person);
    world_.advance(controls);
    ++steps_;
    return controls;
}

}  // namespace workbench::ship
