#include <algorithm>
#include <bit>
#include <limits>
#include <type_traits>

#include "moves/matcher.hpp"
#include "tiller/moves.hpp"

namespace tiller {
namespace {

using detail::Matcher;
using detail::MovePart;
using detail::MovePattern;

static_assert(std::has_unique_object_representations_v<MoveBuffer>, "games copy it and checksum it as bytes");

/// Packing rounds an axis to an odd number of equal steps, so a half is the one threshold that rounding never carries
/// a value across, at any precision. A packed stick therefore points exactly where the live one did.
int side_of(float axis) {
    return (axis >= 0.5F ? 1 : 0) - (axis <= -0.5F ? 1 : 0);
}

/// It reads only what a packed step carries: no time, and no order within the step.
InputRow read_row(const detail::MoveTables& tables, const Step& step, Facing facing) {
    const Vec2 stick = step[tables.direction];
    const int column = side_of(stick.x);
    const int middle = 5 + (3 * side_of(stick.y));
    InputRow row{.direction = static_cast<std::uint8_t>(middle + (facing == Facing::right ? column : -column)),
                 .on_screen = static_cast<std::uint8_t>(middle + column),
                 .steps = 1};
    for (std::size_t index = 0; index < tables.buttons.size(); ++index) {
        const ButtonState button = step[tables.buttons[index]];
        const auto bit = static_cast<ButtonSet>(1U << index);
        if (button.held()) row.held |= bit;
        if (button.pressed() && (button.held() || !button.cancelled())) row.pressed |= bit;
        if (button.released()) row.released |= bit;
    }
    return row;
}

bool goes_on(const InputRow& last, const InputRow& row) {
    return row.direction == last.direction && row.on_screen == last.on_screen && row.held == last.held &&
           row.pressed == 0 && row.released == 0;
}

template <class Count>
void count_up(Count& count, std::size_t most = std::numeric_limits<Count>::max()) {
    if (count < most) ++count;
}

/// The first of the part's chords that `edges` begin.
ButtonSet chord_begun(const MovePart& part, ButtonSet edges) {
    const auto found = std::ranges::find_if(part.chords, [&](ButtonSet chord) { return (chord & edges) != 0; });
    return found == part.chords.end() ? ButtonSet{} : *found;
}

}  // namespace

void MoveBuffer::update(const MoveList& moves, const Step& step, Facing facing, bool frozen) {
    const detail::MoveTables& tables = *moves.tables_;
    if (!frozen) {
        for (std::uint8_t& waited : waited_) count_up(waited);
    }
    // A menu has opened or the pad is gone, so what was waiting is no longer meant.
    if (std::ranges::any_of(tables.buttons, [&](Button action) { return step[action].cancelled(); }))
        unused_presses_ = 0;

    const InputRow row = read_row(tables, step, facing);
    if (size_ != 0 && goes_on(rows_.front(), row)) return count_up(rows_.front().steps);
    std::shift_right(rows_.begin(), rows_.end(), 1);
    std::shift_right(waited_.begin(), waited_.end(), 1);
    rows_.front() = row;
    waited_.front() = 0;
    for (std::uint16_t* rows : {&size_, &unused_presses_, &unused_motion_, &unused_directions_})
        count_up(*rows, capacity);
}

std::optional<Move> MoveBuffer::take_if(const MoveList& moves, const void* function,
                                        bool (*call)(const void*, const Move&)) {
    const detail::MoveTables& tables = *moves.tables_;
    Matcher matcher{history()};

    // The move that the pattern makes by ending at `row` with `chord`, if all before that fits and the game allows it.
    const auto move_at = [&](const MovePattern& pattern, std::size_t row, ButtonSet chord) -> std::optional<Move> {
        const MovePart& last = pattern.parts.back();
        const ButtonSet newest = chord & matcher.edges_with(last, row, row, 1);
        const ButtonSet used = matcher.edges_with(last, row, unused_presses_, pattern.leniency.together);
        const Move move{.index = pattern.move,
                        .name = tables.names[pattern.move],
                        .button = newest != 0 ? tables.buttons[std::bit_width(newest) - 1U] : Button{},
                        .buttons = chord,
                        .steps_ago = matcher.age(row),
                        .released = last.release,
                        .replaces = (chord & ~newest & used & taken_buttons_) != 0};
        // The move that it replaces has used the same motion.
        if (!matcher.leads_to(pattern, row, move.replaces ? capacity : unused_motion_)) return std::nullopt;
        return call(function, move) ? std::optional{move} : std::nullopt;
    };

    int held_back = 0;  // For how long a better move may have made the present one wait.
    for (const MovePattern& pattern : tables.patterns) {
        const MovePart& last = pattern.parts.back();
        const Leniency& leniency = pattern.leniency;
        const std::size_t unused = last.is_direction() ? unused_directions_ : unused_presses_;
        for (std::size_t row = 0; row < unused && waited_[row] <= std::max(leniency.buffer, held_back); ++row) {
            if (!matcher.happens(last, row, leniency.together)) continue;
            const std::optional<Move> move = move_at(pattern, row, matcher.chord_at(last, row, leniency.together));
            if (!move) continue;
            unused_directions_ = 0;
            if (pattern.motion_end) unused_motion_ = 0;
            if (!last.is_direction()) {
                unused_presses_ = 0;
                taken_buttons_ = move->buttons;
            }
            return move;
        }

        if (!leniency.wait_for_buttons || last.is_direction() || std::has_single_bit(last.chords.front())) continue;
        for (std::size_t row = 0; row < unused && matcher.age(row) < leniency.together; ++row) {
            const ButtonSet chord = chord_begun(last, matcher.edges_with(last, row, row, 1));
            if (chord == 0 || !matcher.points(last.accepted, row) || !move_at(pattern, row, chord)) continue;
            if (matcher.age(row) < leniency.together - 1) return std::nullopt;
            held_back = std::max(held_back, matcher.age(row));
        }
    }
    return std::nullopt;
}

}  // namespace tiller
