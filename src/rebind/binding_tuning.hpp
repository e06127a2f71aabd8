#pragma once

#include "bindings/binding_table.hpp"
#include "tiller/settings.hpp"

// What each field of a `Tuning` means for one binding.

namespace tiller::detail {

/// The fields that apply to the binding, each with the value that the profile gives it. With `turbo`, the player has
/// asked for that, which adds its period.
[[nodiscard]] Tuning options_of(const BindingTable& table, const Action& action, const Binding& binding, bool turbo);

/// `options` are those of the binding. Fields of `wanted` that are not among them are ignored.
[[nodiscard]] Binding tuned(Binding binding, const Tuning& options, const Tuning& wanted);

}  // namespace tiller::detail
