#pragma once

#include <span>
#include <string>

#include "rebind/binding_table.hpp"
#include "tiller/settings.hpp"

namespace tiller::detail {

/// The fields that apply to an action on a device, each with the value that the profile gives it.
[[nodiscard]] Tuning default_tuning(const BindingTable& table, const Action& action, const std::string& device);

/// `defaults` with the values of `changes`, in the fields that both have.
[[nodiscard]] Tuning overlaid(Tuning defaults, const Tuning& changes);

/// Without the fields that `defaults` has at the same value.
[[nodiscard]] Tuning differences(Tuning tuning, const Tuning& defaults);

[[nodiscard]] bool is_empty(const Tuning& tuning);

/// Reports the entries whose action or device is unknown.
[[nodiscard]] Profile apply_tuning(const BindingTable& table, std::span<const Tuning> tunings, Errors& report);

}  // namespace tiller::detail
