#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "file/files.hpp"
#include "file/toml_parser.hpp"
#include "tiller/limits.hpp"

namespace tiller::detail {
namespace {

// Each value takes some hundred bytes of memory, and toml++ searches its list of tables for each table that is named.
constexpr std::size_t most_values = 16 * limits::bindings;
constexpr std::size_t most_tables = 4 * limits::bindings;

/// The last byte of the string that starts at `at`.
std::size_t string_end(std::string_view text, std::size_t at) {
    const char mark = text[at];
    const std::string close(text.substr(at, 3) == std::string(3, mark) ? 3 : 1, mark);
    for (at += close.size(); at < text.size() && !text.substr(at).starts_with(close); ++at) {
        if (text[at] == '\\' && mark == '"')
            ++at;
        else if (text[at] == '\n' && close.size() == 1)
            return at - 1;
    }
    // One or two more quotes before the closing three belong to the text.
    return close.size() == 1 ? at : std::min({text.find_first_not_of(mark, at), text.size(), at + 5}) - 1;
}

/// Follows just enough of TOML's grammar to count. It may miscount after a syntax error, where toml++ stops anyway.
struct Tally {
    struct Bracket {
        char opener;
        std::size_t depth;  ///< Inside it.
    };

    /// For a character outside strings and comments.
    void add(char c) {
        const bool outermost = open.empty();
        if ((c == '\n' || c == '\r') && outermost) {
            in_key = true;
            depth = header_depth;
        } else if (c == '.' && in_key) {
            ++depth;
            ++tables;
        } else if (c == '=') {
            in_key = false;
            ++values;
        } else if (c == '[' && in_key && outermost) {
            depth = 1;
            ++tables;
        } else if (c == '[' || c == '{' || (c == ',' && !outermost)) {
            if (c != ',') open.push_back({c, depth + 1});
            depth = open.back().depth;
            in_key = open.back().opener == '{';
            values += in_key ? 0 : 1;
        } else if (c == ']' && outermost) {
            header_depth = depth;
        } else if ((c == ']' || c == '}') && !outermost) {
            open.pop_back();
            in_key = false;
        }
    }

    std::vector<Bracket> open;
    bool in_key = true;
    std::size_t header_depth = 0;
    std::size_t depth = 0;
    std::size_t values = 0;
    std::size_t tables = 0;
};

}  // namespace

std::optional<Error> check_toml_limits(std::string_view text) {
    Tally tally;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '#')
            at = std::min(text.find('\n', at), text.size()) - 1;
        else if (text[at] == '"' || text[at] == '\'')
            at = string_end(text, at);
        else
            tally.add(text[at]);

        const auto beyond = [&](const std::string& what, std::size_t limit) {
            return error_at(text, at, what + ": the limit is " + std::to_string(limit));
        };
        if (tally.depth > limits::nesting) return beyond("nesting is too deep", limits::nesting);
        if (tally.values > most_values) return beyond("too many values", most_values);
        if (tally.tables > most_tables) return beyond("too many table headers and dotted keys", most_tables);
    }
    return std::nullopt;
}

Error error_at(std::string_view text, std::size_t at, std::string message) {
    const std::string_view before = text.substr(0, at);
    return {.message = std::move(message),
            .line = 1 + static_cast<int>(std::ranges::count(before, '\n')),
            .column = column_after(before.substr(before.rfind('\n') + 1))};
}

}  // namespace tiller::detail
