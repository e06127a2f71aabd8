#include "moves/matcher.hpp"

#include <algorithm>

namespace tiller::detail {
namespace {

// A thumb or a finger that skips a diagonal may pass through neutral for this many steps.
constexpr int most_steps_skipped = 2;

}  // namespace

Matcher::Matcher(std::span<const InputRow> rows) : rows_(rows) {
    for (std::size_t row = 0; row < rows.size(); ++row) ages_[row] = (row == 0 ? -1 : ages_[row - 1]) + rows[row].steps;
}

ButtonSet Matcher::edges_with(const MovePart& part, std::size_t row, std::size_t from, int together) const {
    ButtonSet edges = 0;
    for (std::size_t each = from; each < rows_.size() && age(each) - age(row) < together; ++each) {
        edges |= part.release ? rows_[each].released : rows_[each].pressed;
    }
    return edges;
}

ButtonSet Matcher::chord_at(const MovePart& part, std::size_t row, int together) const {
    const ButtonSet newest = edges_with(part, row, row, 1);
    if (newest == 0) return 0;
    const ButtonSet all = edges_with(part, row, row, together);
    const auto found = std::ranges::find_if(
        part.chords, [&](ButtonSet chord) { return (chord & newest) != 0 && (chord & all) == chord; });
    return found == part.chords.end() ? ButtonSet{} : *found;
}

bool Matcher::happens(const MovePart& part, std::size_t row, int together) const {
    if (!points(part.accepted, row)) return false;
    return part.is_direction() ? !points(part.accepted, row + 1) : chord_at(part, row, together) != 0;
}

bool Matcher::leads_to(const MovePattern& pattern, std::size_t row, std::size_t unused) {
    pattern_ = &pattern;
    unused_ = unused;
    std::fill_n(tried_.begin(), pattern.parts.size(), std::bitset<MoveBuffer::capacity>{});
    return has_start(pattern.parts.size() - 1, row);
}

/// Whether the parts before `part` came in time, given that it happened at `row`.
bool Matcher::has_start(std::size_t part, std::size_t row) {  // NOLINT(misc-no-recursion): one level for each part
    if (part == 0) return true;
    if (tried_[part][row]) return false;
    tried_[part][row] = true;

    const std::vector<MovePart>& parts = pattern_->parts;
    if (pattern_->double_tap && !comes_from(parts[part - 1].direction, row, 0)) return false;
    if (follows(part - 1, part, row)) return true;
    return parts[part - 1].skippable && comes_from(parts[part - 2].direction, row, most_steps_skipped) &&
           follows(part - 2, part, row);
}

bool Matcher::follows(std::size_t earlier, std::size_t part, std::size_t row) {  // NOLINT(misc-no-recursion)
    const MovePart& before = pattern_->parts[earlier];
    // A direction and a button may come in the same step.
    const std::size_t from = before.is_direction() == pattern_->parts[part].is_direction() ? row + 1 : row;
    if (earlier == 0 && before.is_direction() && !pattern_->double_tap) return was_held(before, row, from);

    const std::size_t end = earlier == pattern_->motion_end ? std::min(unused_, rows_.size()) : rows_.size();
    for (std::size_t each = from; each < end && age(each) - age(row) <= pattern_->leniency.gap; ++each) {
        if (happens(before, each, pattern_->leniency.together) && has_start(earlier, each)) return true;
    }
    return false;
}

/// A fighter may have been walking, crouching or charging for any time, so a first direction is timed from its end.
bool Matcher::was_held(const MovePart& part, std::size_t row, std::size_t from) const {
    const int needed = part.charge ? pattern_->leniency.charge : 1;
    int held = 0;
    for (std::size_t each = from; each < rows_.size() && held < needed; ++each) {
        const int steps = each == row ? 1 : rows_[each].steps;
        const int since_end = age(each) - (steps - 1) - age(row);
        if (held == 0 && since_end > pattern_->leniency.gap) return false;
        held = points(part.accepted, each) ? held + steps : 0;
    }
    return held >= needed;
}

/// Whether the stick left `direction` at most that many steps before `row` began.
bool Matcher::comes_from(int direction, std::size_t row, int most_between) const {
    for (std::size_t each = row + 1; each < rows_.size() && age(each - 1) - age(row) <= most_between; ++each) {
        if (rows_[each].direction == direction) return true;
    }
    return false;
}

}  // namespace tiller::detail
