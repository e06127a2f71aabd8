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

TILLER_NO_INLINE bool Sequences::advance(const Source& source, std::uint64_t press_number) {
    Progress& progress = progress_[place_of(source.binding->index)];
    if (progress.press_number != press_number) {
        const std::uint64_t before = progress.attempt == Attempt::under_way ? progress.steps : 0;
        progress = {0, before, press_number, eval_.now, !is_under_way(source.binding->index), Attempt::out_of_order};
    }
    if (progress.attempt == Attempt::completed) return false;
    if (source.step != 0) {
        if (((progress.steps_before >> (source.step - 1U)) & 1U) == 0) return false;
        if (progress.late) {
            if (progress.steps == 0) progress.attempt = Attempt::timed_out;
            return false;
        }
    }
    const bool is_last = source.step + 1U == source.binding->spec->sequence.size();
    progress.steps = is_last ? 0 : progress.steps | (std::uint64_t{1} << source.step);
    progress.attempt = is_last ? Attempt::completed : Attempt::under_way;
    return is_last;
}

Sequences::Attempt Sequences::attempt(Index binding) const {
    const Attempt attempt = progress_[place_of(binding)].attempt;
    return attempt == Attempt::under_way && !is_under_way(binding) ? Attempt::timed_out : attempt;
}

bool Sequences::is_under_way(Index binding) const {
    const Progress& progress = progress_[place_of(binding)];
    return progress.steps != 0 && eval_.now <= progress.at + eval_.tables->bindings[binding].ms;
}

}  // namespace tiller::detail
