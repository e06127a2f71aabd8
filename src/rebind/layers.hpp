#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "bindings/binding_table.hpp"
#include "tiller/settings.hpp"

namespace tiller::detail {

/// The stages by which settings turn a profile's bindings into a player's. A `TunedProfile` is the last.
struct Layers {
    Layers(const BindingTable& profile, const Settings& settings);

    BindingTable defaults;  ///< With the game's preset: what a reset goes back to.
    BindingTable bound;     ///< With the player's bindings and confirm button, but no tuning: what rebinding works on.
    Errors report;
};

/// Whether both give the same `Layers`.
[[nodiscard]] bool bind_alike(const Settings& a, const Settings& b);

/// `Layers::defaults`.
[[nodiscard]] BindingTable with_game_preset(const BindingTable& profile, const Settings& settings);

/// Null if there is none.
template <class Presets>
[[nodiscard]] auto* find_preset(Presets& presets, std::string_view name) {
    const auto found = std::ranges::find(presets, name, &Preset::name);
    return found == presets.end() ? nullptr : &*found;
}

/// The list that holds the player's bindings now: their own preset's, or the one on top of the game's.
template <class MaybeConstSettings>
[[nodiscard]] auto& changes_in_use(MaybeConstSettings& settings) {
    auto* own = find_preset(settings.presets, settings.preset);
    return own != nullptr ? own->bindings : settings.bindings;
}

[[nodiscard]] inline bool same_target(const BindingOverride& a, const BindingOverride& b) {
    return a.context == b.context && a.action == b.action && a.device == b.device;
}

/// A line of the report.
[[nodiscard]] Error unused_entry(const std::string& why, std::string path);

/// Gives entries the present names of renamed actions. One whose new name has an entry already stays as it is.
[[nodiscard]] Settings follow_renames(const BindingTable& profile, Settings settings);

}  // namespace tiller::detail
