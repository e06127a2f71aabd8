#pragma once

#include <cstddef>
#include <vector>

#include "tiller/filter.hpp"
#include "tiller/profile.hpp"
#include "tiller/trigger.hpp"

namespace tiller {

struct InputOptions {
    /// How many events may wait for the slowest reader, for each of the profile's players; 16 at least. When it fills,
    /// that reader takes them early: their edges and distances all go to its next step, and only their timing is lost.
    /// It is also how many a step lists.
    std::size_t event_capacity = 2048;

    /// The game's own, which a profile names as in `on = "game.cooldown"` and `filter = "game.smooth"`.
    std::vector<TriggerType> triggers{};
    std::vector<FilterType> filters{};
};

/// An error for each trigger and filter of the game's that the profile names, and that `options` does not have.
[[nodiscard]] Errors check_registered(const Profile& profile, const InputOptions& options);

}  // namespace tiller
