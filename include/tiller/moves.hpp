#pragma once

// A fighting game's moves, in numpad notation. The digits are directions, for a fighter who faces right:
//
//     7 8 9      236P     a quarter circle forward, and a punch      2MK      a kick while crouching
//     4 5 6      [4]6P    charge back, then forward and a punch      LP+LK    two buttons at once
//     1 2 3      360P     a full circle, and a punch                 66       a double tap
//
// Lengths of time are counted in steps, and the defaults suit 60 a second.

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/result.hpp"
#include "tiller/step.hpp"

namespace tiller {

namespace detail {
struct MoveTables;
}

/// The side of the screen that is forward for a fighter.
enum class Facing : std::uint8_t { right, left };

/// How exactly a move must be entered.
struct Leniency {
    int gap = 10;      ///< 1 to 120: the most steps from one direction or button of a move to the next.
    int charge = 45;   ///< 1 to 120: the steps for which a direction in brackets is held.
    int together = 3;  ///< 1 to 120: buttons count as pressed at once within this many steps.
    int buffer = 4;    ///< 0 to 120: for how many further steps a finished move can be taken.
    /// In a roll, a direction may be missing if its two neighbours come within 3 steps: `26` for `236`.
    bool skip_diagonals = true;
    /// A motion may start on a diagonal beside its first direction: `136` for `236`, and `323` for `623`.
    bool loose_start = true;
    /// After a motion, letting the button go finishes the move as pressing it does.
    bool negative_edge = false;
    /// While the rest of this move's buttons can still come, shorter moves wait. Otherwise they come at once, and
    /// this one `replaces` them.
    bool wait_for_buttons = false;
};

/// A name in the notation, of letters only. With several actions it stands for any of them, and written twice (`PP`)
/// for any two. Of several that are pressed in one step the last counts, so list the strongest last.
struct MoveButton {
    std::string name{};
    std::vector<Button> actions{};
};

/// One line of a move list.
struct MoveDefinition {
    std::string name{};
    std::string notation{};  ///< With `|` between several ways to enter it, each of 32 parts at most.
    int priority = 0;        ///< The higher wins; among equals the longer move, and then the one listed first.
    std::optional<Leniency> leniency{};  ///< In place of the list's.
};

/// What `parse_moves` reads.
struct MoveListDefinition {
    Vector direction{};                 ///< Each of its axes counts from half way out.
    std::vector<MoveButton> buttons{};  ///< Of 16 different actions at most.
    std::vector<MoveDefinition> moves{};
    Leniency leniency{};
};

/// Some of a `MoveList`'s button actions, a bit for each. Ask `MoveList::includes` which.
using ButtonSet = std::uint16_t;

/// A character's moves. It never changes, so it is no part of the state that rolls back. It is cheap to copy.
class MoveList {
public:
    /// Whether the action is in the set; never if the list does not have it.
    [[nodiscard]] bool includes(ButtonSet set, Button action) const;

private:
    friend class MoveBuffer;
    friend Result<MoveList> parse_moves(const MoveListDefinition& definition);
    explicit MoveList(std::shared_ptr<const detail::MoveTables> tables);

    std::shared_ptr<const detail::MoveTables> tables_;
};

/// An error's `path` names the move or the button, and its `column` the place in the notation.
Result<MoveList> parse_moves(const MoveListDefinition& definition);

/// A move that the player has entered.
struct Move {
    std::size_t index = 0;    ///< Into `MoveListDefinition::moves`.
    std::string_view name{};  ///< Valid as long as the `MoveList` or a copy of it.
    Button button{};          ///< The one that finished it, for its strength. Empty if it ends in a direction.
    ButtonSet buttons{};      ///< All that finished it, for a move with several at once.
    int steps_ago = 0;        ///< Since it was finished; 0 in that step.
    bool released = false;    ///< It was finished by letting go.
    /// One of its buttons came a moment early, and was taken as a shorter move. Let it interrupt that one.
    bool replaces = false;

    friend bool operator==(const Move&, const Move&) = default;
};

/// A run of steps in which nothing changed: one row of a training mode's input display.
struct InputRow {
    std::uint8_t direction = 5;  ///< 1 to 9, where 6 is forward.
    std::uint8_t on_screen = 5;  ///< The same where 6 is right, for drawing an arrow.
    std::uint16_t steps = 0;     ///< How long it lasted, or has so far. It stops at 65,535.
    ButtonSet held{};
    ButtonSet pressed{};   ///< In its first step.
    ButtonSet released{};  ///< In its first step.

    friend bool operator==(const InputRow&, const InputRow&) = default;
};

/// What one fighter has entered lately. It is plain data, with no pointer and no padding: keep it with the fighter's
/// state, and it rolls back with it, also by `memcpy`. It never allocates. Give every call the same `MoveList`.
class MoveBuffer {
public:
    static constexpr std::size_t capacity = 128;  ///< Rows of history.

    /// Call it once in every fixed step, also while the fighter cannot act. With `frozen`, as in hit-stop, the step
    /// does not count towards `Leniency::buffer`, so a move that is entered then comes out afterwards.
    void update(const MoveList& moves, const Step& step, Facing facing, bool frozen = false);

    /// The best move that is ready and for which `allowed(const Move&)` is true, as for a fighter who is on the ground
    /// or has the meter. It uses up the presses so far, and the move's motion. `allowed` may be asked about moves
    /// that do not come out, so it should change nothing.
    template <class Allowed>
    std::optional<Move> take(const MoveList& moves, const Allowed& allowed) {
        const auto call = [&allowed](const Move& move) -> bool { return allowed(move); };
        return take_if(moves, &call, [](const void* function, const Move& move) {
            return (*static_cast<decltype(&call)>(function))(move);
        });
    }
    /// The same with every move allowed.
    std::optional<Move> take(const MoveList& moves) {
        return take(moves, [](const Move& /*move*/) { return true; });
    }

    /// 1 to 9 in the latest step, where 6 is forward: for walking, crouching and blocking.
    [[nodiscard]] int direction() const { return rows_.front().direction; }

    /// The newest first. Valid until the next `update`.
    [[nodiscard]] std::span<const InputRow> history() const { return {rows_.data(), size_}; }

    friend bool operator==(const MoveBuffer&, const MoveBuffer&) = default;

private:
    std::optional<Move> take_if(const MoveList& moves, const void* function, bool (*call)(const void*, const Move&));

    std::array<InputRow, capacity> rows_{};
    std::array<std::uint8_t, capacity> waited_{};  // For each row, the steps since its first that were not frozen.
    std::uint16_t size_ = 0;
    // How many of the newest rows have come since a move last used up the presses, a motion, or a last direction.
    std::uint16_t unused_presses_ = 0;
    std::uint16_t unused_motion_ = 0;
    std::uint16_t unused_directions_ = 0;
    ButtonSet taken_buttons_{};  // Of the latest move that had any.
};

}  // namespace tiller
