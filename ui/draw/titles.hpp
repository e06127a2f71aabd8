#pragma once

#include <string>

#include "tiller/player_controls.hpp"

// What players call the things that a profile names.
namespace tiller::ui::detail {

/// The action must exist.
[[nodiscard]] const Action& action_named(const PlayerControls& controls, const std::string& name);

/// Its kind, as `Slot::device` names it.
[[nodiscard]] std::string device_in_use(const PlayerControls& controls);

/// An action's line of help, or nothing.
[[nodiscard]] std::string description(const PlayerControls& controls, const std::string& action);
[[nodiscard]] std::string context_title(const PlayerControls& controls, const std::string& context);
[[nodiscard]] std::string device_title(const PlayerControls& controls, const std::string& device);
[[nodiscard]] std::string preset_title(const PlayerControls& controls, const std::string& preset);

/// Adds one more to a list that is separated by commas, unless it is there already.
void add_to_list(std::string& list, const std::string& text);

}  // namespace tiller::ui::detail
