#include "moves/notation.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"

namespace tiller::detail {
namespace {

/// Each of `chords` with one more of `buttons`.
std::vector<ButtonSet> with_one_more(const std::vector<ButtonSet>& chords, const std::vector<ButtonSet>& buttons) {
    std::vector<ButtonSet> larger;
    std::set<ButtonSet> seen;
    for (const ButtonSet chord : chords) {
        for (const ButtonSet button : buttons) {
            const auto both = static_cast<ButtonSet>(chord | button);
            if (both != chord && seen.insert(both).second) larger.push_back(both);
        }
    }
    return larger;
}

class NotationReader {
public:
    NotationReader(std::string_view text, const ButtonNames& names) : text_(text), names_(names) {}

    Result<std::vector<WrittenMove>> read() {
        std::vector<WrittenMove> ways;
        do {
            ways.push_back(read_way());
        } while (!error_ && skip("|"));
        if (error_) return *error_;
        return ways;
    }

private:
    /// The next character after any spaces, or 0 at the end.
    char peek() {
        while (at_ < text_.size() && text_[at_] == ' ') ++at_;
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    bool skip(std::string_view word) {
        peek();
        if (!text_.substr(at_).starts_with(word)) return false;
        at_ += word.size();
        return true;
    }

    bool at_end_of_way() { return peek() == '|' || at_ == text_.size(); }

    void refuse(std::size_t place, const std::string& reason) {
        if (error_) return;
        error_ = {.message = "in " + in_quotes(text_) + ", at column " + std::to_string(place + 1) + ": " + reason,
                  .column = static_cast<int>(place + 1)};
    }

    WrittenMove read_way() {
        WrittenMove way;
        way.circles = skip("360") ? 1 : (skip("720") ? 2 : 0);
        if (way.circles == 0) read_part(way, false);
        while (!error_ && !at_end_of_way()) read_part(way, skip(","));
        if (!way.parts.empty() && way.parts.back().charge) refuse(at_, "a direction or a button must follow a charge");
        return way;
    }

    void read_part(WrittenMove& way, bool after_comma) {
        const bool first = way.parts.empty() && way.circles == 0;
        const bool after_direction = way.parts.empty() ? !first : way.parts.back().is_direction();
        const bool plus = after_direction && !after_comma && skip("+");
        const char next = peek();
        const std::size_t place = at_;
        if (way.parts.size() >= most_move_parts) {
            refuse(place, "a move has " + std::to_string(most_move_parts) + " parts at most");
        } else if (is_ascii_letter(next) || next == ']') {
            add_buttons(way, after_comma);
        } else if (plus) {
            refuse(place, "expected a button after '+'");
        } else if (skip("360") || skip("720") || (next == '[' && !first)) {
            refuse(place, "a circle or a charge must come first in its move");
        } else if (skip("[")) {
            way.parts.push_back(
                {.direction = read_direction("a charge is a direction from 1 to 9 in brackets"), .charge = true});
            if (!skip("]")) refuse(at_, "expected ']' after the one direction of a charge");
        } else {
            add_direction(way, place);
        }
    }

    int read_direction(const std::string& otherwise) {
        const char digit = peek();
        if (digit >= '1' && digit <= '9') return text_[at_++] - '0';
        refuse(at_, otherwise);
        return 5;
    }

    void add_direction(WrittenMove& way, std::size_t place) {
        const int direction = read_direction("expected a direction from 1 to 9, a charge, 360, 720 or a button");
        if (!way.parts.empty()) {
            const MovePart& last = way.parts.back();
            if (last.charge && (with_diagonals(last.direction) & only(direction)) != 0) {
                refuse(place, "this direction only goes on charging");
            } else if (last.direction == direction && direction == 5) {
                refuse(place, "neutral cannot follow neutral");
            } else if (last.direction == direction) {
                way.parts.push_back({.direction = 5});  // To enter it again, the player must let go.
            }
        }
        way.parts.push_back({.direction = direction});
    }

    void add_buttons(WrittenMove& way, bool after_comma) {
        MovePart part{.chords = {0}, .release = skip("]")};
        do {
            add_button(part);
        } while (!error_ && ((at_ < text_.size() && is_ascii_letter(text_[at_])) || skip("+")));
        if (part.release && !skip("[")) refuse(at_, "expected '[' to end the release, as in ]P[");

        // A lone direction before a button is no motion, but where the stick is at the press: 2MK.
        const std::size_t count = way.parts.size();
        const bool lone = count == 1 ? way.circles == 0 : count > 1 && !way.parts[count - 2].is_direction();
        if (lone && !after_comma && way.parts.back().is_direction() && !way.parts.back().charge) {
            const int direction = way.parts.back().direction;
            part.accepted = direction == 2 || direction == 8 ? with_diagonals(direction) : only(direction);
            way.parts.pop_back();
        }
        way.parts.push_back(std::move(part));
    }

    void add_button(MovePart& part) {
        peek();
        const std::string_view rest = text_.substr(at_);
        const std::string_view word{rest.begin(), std::ranges::find_if_not(rest, is_ascii_letter)};
        if (word.empty()) return refuse(at_, "expected a button");

        std::optional<std::size_t> longest;
        for (std::size_t index = 0; index < names_.names.size(); ++index) {
            const std::string& name = names_.names[index];
            if (word.starts_with(name) && (!longest || name.size() > names_.names[*longest].size())) longest = index;
        }
        if (!longest) return refuse(at_, "`buttons` has no " + in_quotes(word) + suggest(word, names_.names));

        part.chords = with_one_more(part.chords, names_.buttons[*longest]);
        if (part.chords.empty())
            refuse(at_, "one button cannot be pressed twice at once; a comma means one after the other");
        at_ += names_.names[*longest].size();
    }

    std::string_view text_;
    const ButtonNames& names_;
    std::size_t at_ = 0;
    std::optional<Error> error_;
};

}  // namespace

Directions with_diagonals(int direction) {
    const int beside = direction == 2 || direction == 8 ? 1 : (direction == 4 || direction == 6 ? 3 : 0);
    return only(direction - beside) | only(direction) | only(direction + beside);
}

Result<std::vector<WrittenMove>> read_notation(std::string_view notation, const ButtonNames& names) {
    return NotationReader{notation, names}.read();
}

}  // namespace tiller::detail
