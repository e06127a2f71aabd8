#pragma once

#include <string>
#include <vector>

#include "fields/node.hpp"
#include "tiller/settings.hpp"

// What a settings file held that could not be used: finding it, following it through edits, and writing it back.

namespace tiller::detail {

/// Fills in `wrong_values`, for settings that have just been read from the table `file`.
void keep_wrong_values(Settings& settings, const Node& file, const NodeErrors& errors);

/// For settings that a game's own store made without a file: a number out of range is clamped, and
/// one that is not finite gets its default.
void mend_numbers(Settings& settings);

/// The table that a file of these settings holds, wrong values included.
[[nodiscard]] Node settings_table(const Settings& settings);

/// Forgets those in whose place the player has since put something else.
void drop_replaced_wrong_values(Settings& settings);

/// For those in the table that `keys` lead to: the player has reset it, or it has another name now.
void drop_wrong_values(Settings& settings, const std::vector<std::string>& keys);
void move_wrong_values(Settings& settings, const std::vector<std::string>& keys,
                       const std::vector<std::string>& new_keys);

}  // namespace tiller::detail
