#pragma once

#include <span>
#include <vector>

#include "rebind/layers.hpp"
#include "tiller/settings.hpp"

namespace tiller::detail {

/// For each action and kind of device, the fields that are worth showing to a player, with the values in force.
[[nodiscard]] std::vector<Tuning> offered_tunings(const Layers& layers, std::span<const Tuning> tunings);

/// `tunings`, in which that of one action on one kind of device is now what `wanted` changes of the profile.
[[nodiscard]] std::vector<Tuning> with_tuning(const BindingTable& table, std::vector<Tuning> tunings, Tuning wanted);

/// Reports each entry and each field that has no effect.
[[nodiscard]] Profile apply_tuning(const BindingTable& table, std::span<const Tuning> tunings, Errors& report);

}  // namespace tiller::detail
