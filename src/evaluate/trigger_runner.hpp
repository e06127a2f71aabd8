#pragma once

#include <vector>

#include "evaluate/active_press.hpp"
#include "evaluate/buttons.hpp"

namespace tiller::detail {

/// Tells a press's trigger what happens to it, and carries out the answers.
class TriggerRunner {
public:
    TriggerRunner(const Evaluation& eval, PluginState& state, Buttons& buttons, const PressList& presses,
                  std::vector<Outcome>& outcomes)
        : eval_(eval), state_(state), buttons_(buttons), presses_(presses), outcomes_(outcomes) {}

    void tell(ActivePress& press, TriggerType::Signal signal);
    /// The trigger must have one.
    void report_progress(ActivePress& press, StepBuilder& builder);

private:
    class View;

    const Evaluation& eval_;
    PluginState& state_;
    Buttons& buttons_;
    const PressList& presses_;
    std::vector<Outcome>& outcomes_;
};

}  // namespace tiller::detail
