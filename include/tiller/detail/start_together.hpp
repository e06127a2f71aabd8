#pragma once

#include <string_view>

#include "tiller/profile.hpp"

namespace tiller::detail {

/// Whether two contexts are one set of controls to a player: they are the same, or both are in `Profile::start` with
/// nothing that blocks all input between them.
[[nodiscard]] bool start_together(const Profile& profile, std::string_view context, std::string_view other);

}  // namespace tiller::detail
