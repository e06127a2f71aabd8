#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "tiller/catalog.hpp"

namespace tiller::detail {

/// It holds its name and does not point to it, so that a program has no pointers to fix up as it starts.
struct BuiltinControl {
    std::array<char, 24> letters{};
    std::uint8_t length = 0;
    ControlType type = ControlType::button;

    [[nodiscard]] constexpr std::string_view name() const { return {letters.data(), length}; }
};

/// Tiller's own controls of a kind, each at its `Control::index`. An unused index has no name.
[[nodiscard]] std::span<const BuiltinControl> builtin_controls(DeviceKind kind);

/// What Tiller calls a control that other software, or the print on the hardware, calls `name`. Empty if that is not
/// known. `name` is in lower case.
[[nodiscard]] std::string_view usual_name(std::string_view name);

/// The index of the first on-screen control that a profile declares.
inline constexpr std::uint16_t first_on_screen = touch::pinch.index + 1;

}  // namespace tiller::detail
