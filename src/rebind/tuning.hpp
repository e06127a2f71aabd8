#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "rebind/layers.hpp"
#include "tiller/settings.hpp"

namespace tiller::detail {

/// For each action and kind of device, the fields that are worth showing to a player, with the values in force.
[[nodiscard]] std::vector<Tuning> offered_tunings(const Layers& layers, std::span<const Tuning> tunings);

/// `tunings`, in which that of one action on one kind of device is now what `wanted` changes of the profile.
[[nodiscard]] std::vector<Tuning> with_tuning(const BindingTable& table, std::vector<Tuning> tunings, Tuning wanted);

/// What is played with: a table's profile with a player's tunings.
class TunedProfile {
public:
    explicit TunedProfile(const BindingTable& table) : profile_(table.shared_profile()) {}

    /// With these tunings in place of its own. Only the actions for which they differ are worked out again, from
    /// `table`, which must be the one that it was made from.
    [[nodiscard]] TunedProfile with(const BindingTable& table, std::span<const Tuning> tunings) const;

    [[nodiscard]] const std::shared_ptr<const Profile>& profile() const { return profile_; }
    /// Adds each entry and each field that has no effect.
    void report(Errors& report) const;

private:
    struct TunedAction {
        std::vector<Tuning> tunings{};
        Errors report{};
    };

    std::shared_ptr<const Profile> profile_;
    std::map<std::string, TunedAction> actions_;
    Errors unusable_;  // The entries that no action takes.
};

/// All that there is to say of the settings that these were made from.
[[nodiscard]] Errors full_report(const Settings& settings, const Layers& layers, const TunedProfile& tuned);

}  // namespace tiller::detail
