#pragma once

#include <string>
#include <vector>

#include "tiller/profile.hpp"

namespace tiller::detail {

/// Keeps each action and context at one index through every reload, so that handles and context stacks stay right.
class ProfileOrder {
public:
    /// `profile` with what is known at its index, a stand-in without bindings for what it lacks, and what is new last.
    /// An action is known by its name or its `was`. A new name in `start` takes over from one that is gone from there.
    [[nodiscard]] Profile arrange(Profile profile);
    /// Whether `arrange` would change neither the profile nor what is known.
    [[nodiscard]] bool is_arranged(const Profile& profile) const;
    /// Adds stand-ins to a profile that was arranged earlier, for what has become known since.
    [[nodiscard]] Profile extend(Profile profile) const;

private:
    /// Every name that an index has had, the latest last.
    using Names = std::vector<std::vector<std::string>>;

    Names actions_;
    std::vector<ActionType> types_;
    Names contexts_;
    std::vector<std::string> start_;
};

}  // namespace tiller::detail
