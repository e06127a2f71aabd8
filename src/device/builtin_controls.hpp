#pragma once

#include <string_view>
#include <vector>

#include "tiller/catalog.hpp"

namespace tiller::detail {

/// Tiller's own kinds in the order of `DeviceKind`, each with its controls at their `Control::index`.
[[nodiscard]] std::vector<DeclaredKind> builtin_kinds();

/// What Tiller calls a control that other software, or the print on the hardware, calls `name`. Empty if that is not
/// known. `name` is in lower case.
[[nodiscard]] std::string_view usual_name(std::string_view name);

/// The index of the first on-screen control that a profile declares.
inline constexpr std::uint16_t first_on_screen = touch::pinch.index + 1;

}  // namespace tiller::detail
