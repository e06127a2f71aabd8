#include "evaluate/sequences.hpp"

#include <algorithm>

namespace tiller::detail {

std::size_t Sequences::place_of(Index binding) const {
    const std::vector<Index>& sequences = eval_.tables->sequences;
    return static_cast<std::size_t>(std::ranges::lower_bound(sequences, binding) - sequences.begin());
}

void Sequences::reroute(const Router& router) {
    for (const Index binding : eval_.tables->sequences) {
        for (const Source& step : eval_.tables->bindings[binding].sources.of(eval_.tables->sources)) {
            if (!router.claim(step, step.axes, router.matches_now()).acts()) progress_[place_of(binding)] = {};
        }
    }
}

const char* Sequences::advance(const Source& source, std::uint64_t press_number) {
    const CompiledBinding& binding = eval_.binding(source);
    Progress& progress = progress_[place_of(source.binding)];
    if (progress.press_number != press_number) {
        progress = {0, is_under_way(source.binding) ? progress.steps : 0, press_number, eval_.now};
    }
    const bool in_order = source.step == 0 || ((progress.steps_before >> (source.step - 1U)) & 1U) != 0;
    if (!in_order) return "out of order, or too late for the sequence";
    if (source.step + 1U < binding.spec->sequence.size()) {
        progress.steps |= std::uint64_t{1} << source.step;
        return "in order; the sequence goes on";
    }
    progress.steps = progress.steps_before = 0;
    progress.at = -never;
    return nullptr;
}

bool Sequences::is_under_way(Index binding) const {
    const Progress& progress = progress_[place_of(binding)];
    return progress.steps != 0 && eval_.now <= progress.at + eval_.tables->bindings[binding].ms;
}

}  // namespace tiller::detail
