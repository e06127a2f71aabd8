#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "moves/pattern.hpp"

namespace tiller::detail {

/// The names that a notation may use, and for each the bits that it stands for, the preferred first.
struct ButtonNames {
    std::vector<std::string> names{};
    std::vector<std::vector<ButtonSet>> buttons{};
};

/// One way to enter a move as it was written, before any leniency.
struct WrittenMove {
    int circles = 0;  ///< They come before the parts.
    std::vector<MovePart> parts{};
};

[[nodiscard]] constexpr bool is_ascii_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// A direction, and the diagonals beside it if it is not one itself.
[[nodiscard]] Directions with_diagonals(int direction);

/// Each of the ways between `|`, or the first error with its column.
Result<std::vector<WrittenMove>> read_notation(std::string_view notation, const ButtonNames& names);

}  // namespace tiller::detail
