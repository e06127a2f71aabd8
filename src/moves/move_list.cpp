// From a move list as the game wrote it to patterns, with their leniency worked in and in the order in which they win.

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "moves/notation.hpp"
#include "tiller/moves.hpp"

namespace tiller {
namespace {

using detail::MovePart;
using detail::MovePattern;
using detail::only;
using detail::with_diagonals;

// The stick's rim, clockwise from forward.
constexpr std::array rim{6, 3, 2, 1, 4, 7, 8, 9};

/// Whether the three follow each other round the rim, either way.
bool is_roll(int first, int second, int third) {
    for (std::size_t at = 0; at < rim.size(); ++at) {
        const auto [low, high] = std::minmax(rim[at], rim[(at + 2) % rim.size()]);
        if (second == rim[(at + 1) % rim.size()] && low == std::min(first, third) && high == std::max(first, third))
            return true;
    }
    return false;
}

int chord_size(const MovePart& part) {
    return part.chords.empty() ? 0 : std::popcount(part.chords.front());
}

int length_of(const MovePart& part) {
    if (part.is_direction()) return part.charge ? 2 : 1;
    return chord_size(part) + (part.accepted == detail::every_direction ? 0 : 1);
}

void add_leniency(MovePattern& pattern, bool after_circle) {
    std::vector<MovePart>& parts = pattern.parts;
    pattern.double_tap = parts.size() == 3 && parts[0].is_direction() && !parts[0].charge && parts[1].direction == 5 &&
                         parts[2].direction == parts[0].direction;
    for (std::size_t at = 0; at < parts.size(); ++at) {
        MovePart& part = parts[at];
        if (!part.is_direction()) continue;
        const int before = at > 0 ? parts[at - 1].direction : 0;
        const int after = at + 1 < parts.size() ? parts[at + 1].direction : 0;
        // A diagonal that is also a neighbouring part would let one held direction stand for both.
        const detail::Directions neighbours = only(after) | (at > 0 && before != 0 ? parts[at - 1].accepted : 0U);
        const detail::Directions diagonals = with_diagonals(part.direction) & ~neighbours;

        part.accepted = only(part.direction);
        part.skippable = pattern.leniency.skip_diagonals && is_roll(before, part.direction, after);
        if (part.charge) {
            part.accepted = with_diagonals(part.direction);
        } else if (part.direction == 8 && after == 0) {
            part.accepted |= diagonals;  // A jump is a jump to either side.
        } else if (at == 0 && after != 0 && pattern.leniency.loose_start && !pattern.double_tap && !after_circle) {
            part.accepted |= diagonals & ~only(7) & ~only(9);
        }
    }
}

/// A circle is the four straight directions in turn, either way round and from any of them.
std::vector<std::vector<MovePart>> ways_round(int circles) {
    if (circles == 0) return {{}};
    std::vector<std::vector<MovePart>> ways;
    for (std::size_t start = 0; start < rim.size(); start += 2) {
        for (const std::size_t turn : {std::size_t{2}, rim.size() - 2}) {
            std::vector<MovePart>& way = ways.emplace_back(circles == 1 ? 4 : 7);
            for (std::size_t at = 0; at < way.size(); ++at) {
                way[at].direction = rim[(start + (at * turn)) % rim.size()];
                way[at].accepted = only(way[at].direction);
            }
        }
    }
    return ways;
}

void add_patterns(std::vector<MovePattern>& patterns, MovePattern written, int circles) {
    add_leniency(written, circles != 0);
    written.length = circles * static_cast<int>(rim.size());
    for (const MovePart& part : written.parts) written.length += length_of(part);

    for (const std::vector<MovePart>& circle : ways_round(circles)) {
        MovePattern pattern = written;
        pattern.parts.insert(pattern.parts.begin(), circle.begin(), circle.end());
        pattern.double_tap = pattern.double_tap && circles == 0;
        for (std::size_t at = 0; at + 1 < pattern.parts.size(); ++at) {
            if (pattern.parts[at].is_direction() && !pattern.parts.back().is_direction()) pattern.motion_end = at;
        }
        patterns.push_back(pattern);
        if (pattern.leniency.negative_edge && pattern.motion_end &&
            !std::exchange(pattern.parts.back().release, true)) {
            patterns.push_back(pattern);
        }
    }
}

bool wins_over(const MovePattern& a, const MovePattern& b) {
    const auto rank = [](const MovePattern& pattern) {
        const MovePart& last = pattern.parts.back();
        // 3HP wins over 2HP, which any crouch gives.
        const int vagueness = last.is_direction() ? 0 : std::popcount(last.accepted);
        return std::tuple{pattern.priority, pattern.length, chord_size(last), -vagueness};
    };
    return rank(a) > rank(b);
}

void check_leniency(const Leniency& leniency, const std::string& path, Errors& errors) {
    constexpr int most = 120;  // Under `MoveBuffer::capacity`, so that it is still there if every step makes a row.
    const auto check = [&](const char* name, int steps, int least) {
        if (steps >= least && steps <= most) return;
        errors.push_back(
            {std::string{name} + " is in steps, from " + std::to_string(least) + " to " + std::to_string(most),
             path + "." + name});
    };
    check("gap", leniency.gap, 1);
    check("charge", leniency.charge, 1);
    check("together", leniency.together, 1);
    check("buffer", leniency.buffer, 0);
}

/// Gives each action a bit, by its place in `actions`.
detail::ButtonNames name_buttons(const std::vector<MoveButton>& buttons, std::vector<Button>& actions, Errors& errors) {
    constexpr std::size_t most = std::numeric_limits<ButtonSet>::digits;
    detail::ButtonNames names;
    for (const MoveButton& button : buttons) {
        const auto refuse = [&](const std::string& reason) { errors.push_back({reason, "buttons." + button.name}); };
        if (button.name.empty() || !std::ranges::all_of(button.name, detail::is_ascii_letter)) {
            refuse("a button's name is of the letters A to Z only, as digits are directions");
        }
        if (std::ranges::count(names.names, button.name) != 0) refuse("there is a button of this name already");
        if (button.actions.empty() || std::ranges::any_of(button.actions, &Button::empty)) {
            refuse("give it one or more actions from Input::button");
        }
        names.names.push_back(button.name);
        std::vector<ButtonSet>& bits = names.buttons.emplace_back();
        for (const Button action : button.actions) {
            const auto bit = static_cast<std::size_t>(std::ranges::find(actions, action) - actions.begin());
            if (bit == most) {
                refuse("a move list has " + std::to_string(most) + " button actions at most");
                break;
            }
            if (bit == actions.size()) actions.push_back(action);
            bits.insert(bits.begin(), static_cast<ButtonSet>(1U << bit));
        }
    }
    return names;
}

}  // namespace

MoveList::MoveList(std::shared_ptr<const detail::MoveTables> tables) : tables_(std::move(tables)) {}

bool MoveList::includes(ButtonSet set, Button action) const {
    const auto found = std::ranges::find(tables_->buttons, action);
    return found != tables_->buttons.end() && ((set >> (found - tables_->buttons.begin())) & 1) != 0;
}

Result<MoveList> parse_moves(const MoveListDefinition& definition) {
    Errors errors;
    detail::MoveTables tables{.direction = definition.direction};
    if (definition.direction.empty()) errors.push_back({"give it an action from Input::vector", "direction"});
    check_leniency(definition.leniency, "leniency", errors);
    const detail::ButtonNames names = name_buttons(definition.buttons, tables.buttons, errors);
    if (!errors.empty()) return errors;

    for (const MoveDefinition& move : definition.moves) {
        const std::size_t index = tables.names.size();
        const std::string path = move.name.empty() ? "moves[" + std::to_string(index) + "]" : "moves." + move.name;
        tables.names.push_back(move.name);
        if (move.leniency) check_leniency(*move.leniency, path + ".leniency", errors);

        const auto ways = detail::read_notation(move.notation, names);
        if (!ways) {
            errors.emplace_back(ways.errors().front()).path = path;
            continue;
        }
        for (const detail::WrittenMove& way : ways.value()) {
            const Leniency leniency = move.leniency.value_or(definition.leniency);
            add_patterns(tables.patterns,
                         {.move = index, .leniency = leniency, .priority = move.priority, .parts = way.parts},
                         way.circles);
        }
    }
    if (!errors.empty()) return errors;
    std::ranges::stable_sort(tables.patterns, wins_over);
    return MoveList{std::make_shared<const detail::MoveTables>(std::move(tables))};
}

}  // namespace tiller
