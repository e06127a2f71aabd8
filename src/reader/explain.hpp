#pragma once

#include <vector>

#include "reader/cursor.hpp"
#include "tiller/reader.hpp"

namespace tiller::detail {

/// Why each control of each binding of an action does or does not act, for a reader that is at `cursor`.
[[nodiscard]] std::vector<Explanation> explain(const Cursor& cursor, Player player, ActionId action);

/// The same for each binding that uses a control.
[[nodiscard]] std::vector<Explanation> explain(const Cursor& cursor, Player player, const ControlCatalog& catalog,
                                               Control control);

}  // namespace tiller::detail
