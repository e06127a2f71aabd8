#pragma once

#include <vector>

#include "tiller/catalog.hpp"

namespace tiller::detail {

/// Tiller's own kinds in the order of `DeviceKind`, each with its controls at their `Control::index`.
[[nodiscard]] std::vector<DeclaredKind> builtin_kinds();

/// The index of the first on-screen control that a profile declares.
inline constexpr std::uint16_t first_on_screen = touch::pinch.index + 1;

}  // namespace tiller::detail
