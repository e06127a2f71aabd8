#pragma once

#include <cstddef>
#include <limits>

namespace tiller {

/// A seat at the game, numbered from 1 as people do.
class Player {
public:
    constexpr Player() = default;
    explicit constexpr Player(int number) : number_(number) {}

    [[nodiscard]] constexpr int number() const { return number_; }

    /// From 0, for the game's own arrays.
    [[nodiscard]] constexpr std::size_t index() const { return static_cast<std::size_t>(number_ - 1); }

    friend constexpr bool operator==(Player, Player) = default;

private:
    int number_ = 1;
};

/// For calls that can change one player or all of them. It is far from any real number, so that `Player{0}`, from a
/// loop that counts from 0, is caught as a mistake.
inline constexpr Player every_player{(std::numeric_limits<int>::max)()};

}  // namespace tiller
