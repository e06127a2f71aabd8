#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tiller/moves.hpp"

namespace tiller::detail {

/// Bit n stands for the numpad's direction n.
using Directions = unsigned;

inline constexpr Directions every_direction = 0x3FE;
inline constexpr std::size_t most_move_parts = 32;

[[nodiscard]] constexpr Directions only(int direction) {
    return 1U << static_cast<unsigned>(direction);
}

/// One direction of a move, or the buttons that go down or up at one moment.
struct MovePart {
    int direction = 0;                      ///< As it was written; 0 for buttons.
    Directions accepted = every_direction;  ///< For buttons, where the stick must be at that moment.
    std::vector<ButtonSet> chords{};        ///< The sets of buttons that will do, the preferred first.
    bool release = false;
    bool charge = false;
    bool skippable = false;

    [[nodiscard]] bool is_direction() const { return direction != 0; }
};

/// One way to enter a move.
struct MovePattern {
    std::size_t move = 0;
    Leniency leniency{};
    int priority = 0;
    int length = 0;  ///< Of two that are ready, the longer wins.
    std::vector<MovePart> parts{};
    /// Nothing may come between its directions, and the first may not be held for long.
    bool double_tap = false;
    /// The last direction of a motion that leads to a button. A motion gives one move, so this must be new.
    std::optional<std::size_t> motion_end{};
};

struct MoveTables {
    Vector direction{};
    std::vector<Button> buttons{};  ///< By their bit in a `ButtonSet`.
    std::vector<std::string> names{};
    std::vector<MovePattern> patterns{};  ///< The winner first.
};

}  // namespace tiller::detail
