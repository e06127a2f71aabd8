#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <span>

#include "moves/pattern.hpp"

namespace tiller::detail {

/// Looks for patterns in a fighter's history, from their last part backwards. Rows count from the newest.
class Matcher {
public:
    explicit Matcher(std::span<const InputRow> rows);

    /// The steps since the row's first.
    [[nodiscard]] int age(std::size_t row) const { return ages_[row]; }

    /// The buttons that went down (or up, for a release) in rows from `from` on, and at once with those of `row`.
    [[nodiscard]] ButtonSet edges_with(const MovePart& part, std::size_t row, std::size_t from, int together) const;

    /// The first of the part's chords that this row completes, or none.
    [[nodiscard]] ButtonSet chord_at(const MovePart& part, std::size_t row, int together) const;

    /// Whether the row enters the part's direction, or completes its buttons.
    [[nodiscard]] bool happens(const MovePart& part, std::size_t row, int together) const;

    /// Whether all but the pattern's last part came in time before `row`. Its motion must end in the `unused` rows.
    [[nodiscard]] bool leads_to(const MovePattern& pattern, std::size_t row, std::size_t unused);

    [[nodiscard]] bool points(Directions directions, std::size_t row) const {
        return row < rows_.size() && (directions & only(rows_[row].direction)) != 0;
    }

private:
    // A circle adds seven parts at most, and a repeated direction one.
    static constexpr std::size_t most_parts = most_move_parts + 8;

    [[nodiscard]] bool has_start(std::size_t part, std::size_t row);
    [[nodiscard]] bool follows(std::size_t earlier, std::size_t part, std::size_t row);
    [[nodiscard]] bool was_held(const MovePart& part, std::size_t row, std::size_t from) const;
    [[nodiscard]] bool comes_from(int direction, std::size_t row, int most_between) const;

    std::span<const InputRow> rows_;
    std::array<int, MoveBuffer::capacity> ages_{};

    // Of the search that is under way.
    const MovePattern* pattern_ = nullptr;
    std::size_t unused_ = 0;
    std::array<std::bitset<MoveBuffer::capacity>, most_parts> tried_{};  // Or mashing would take exponential time.
};

}  // namespace tiller::detail
