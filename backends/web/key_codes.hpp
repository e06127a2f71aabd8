#pragma once

#include <optional>
#include <string_view>

/// The USB usages of keys that browsers treat specially.
namespace tiller::detail::usb {

inline constexpr int caps_lock = 0x39;
inline constexpr int f5 = 0x3E;
inline constexpr int f11 = 0x44;
inline constexpr int f12 = 0x45;
inline constexpr int left_ctrl = 0xE0;
inline constexpr int left_shift = 0xE1;
inline constexpr int left_meta = 0xE3;
inline constexpr int right_shift = 0xE5;
inline constexpr int right_alt = 0xE6;
inline constexpr int right_meta = 0xE7;

[[nodiscard]] constexpr bool is_modifier(int usage) {
    return usage >= left_ctrl && usage <= right_meta;
}

/// The key at the position that a `KeyboardEvent.code` names.
[[nodiscard]] std::optional<int> from_code(std::string_view code);

/// Empty for a key that browsers do not name.
[[nodiscard]] std::string_view to_code(int usage);

}  // namespace tiller::detail::usb
