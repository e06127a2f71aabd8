#pragma once

#include <span>
#include <string_view>

#include "tiller/trigger.hpp"

namespace tiller::detail {

/// The start of the names of a game's own triggers and filters.
inline constexpr std::string_view game_prefix = "game.";

[[nodiscard]] std::span<const TriggerType> builtin_triggers();

/// One of Tiller's own, or of those that the game has `registered`. Null if there is none of that name.
[[nodiscard]] const TriggerType* find_trigger(const On& on, std::span<const TriggerType> registered = {});

}  // namespace tiller::detail
