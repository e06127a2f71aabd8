#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "file/files.hpp"
#include "file/toml_parser.hpp"
#include "tiller/limits.hpp"

namespace tiller::detail {
namespace {

// Each value takes some hundred bytes of memory, and toml++ searches its list of tables for each table that is named.
constexpr std::size_t most_values = 16 * limits::bindings;
constexpr std::size_t most_tables = 4 * limits::bindings;

constexpr std::string_view no_break_space = "\xC2\xA0";

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// Follows just enough of TOML's grammar to tell keys from values, and both from strings and comments.
class Screen {
public:
    explicit Screen(std::string_view text) : text_(text) {}

    std::optional<Error> run() {
        for (; at_ < text_.size(); ++at_) {
            take(text_[at_]);
            if (depth_ > limits::nesting) refuse("nesting is too deep", limits::nesting);
            if (values_ > most_values) refuse("too many values", most_values);
            if (tables_ > most_tables) refuse("too many table headers and dotted keys", most_tables);
            if (!fault_.empty()) return placed();
        }
        return std::nullopt;
    }

private:
    struct Bracket {
        char opener;
        std::size_t depth;  ///< Inside it.
    };

    void take(char c) {
        // toml++ reads a value without quotes up to the next of these, and takes no quote in it for a string's start.
        if (c == ',' || c == '\n' || c == ']' || c == '}') {
            in_bare_value_ = false;
        } else if (in_bare_value_ && (c == '"' || c == '\'')) {
            fault_ = "quotes must go round the whole value";
            return;
        } else if (!in_key_ && std::string_view{" \t\r\"'[{#"}.find(c) == std::string_view::npos) {
            in_bare_value_ = true;
        }
        switch (c) {
            case '#': at_ = std::min(text_.find('\n', at_), text_.size()) - 1; break;
            case '"':
            case '\'': skip_string(c); break;
            case '\n': end_line(); break;
            case '\r':
                if (!text_.substr(at_).starts_with("\r\n")) fault_ = "lines must end in LF or CRLF, not in CR alone";
                break;
            case '.':
                depth_ += in_key_ ? 1 : 0;
                tables_ += in_key_ ? 1 : 0;
                break;
            case '=':
                in_key_ = false;
                ++values_;
                check_value_start();
                break;
            case ',':
                if (!open_.empty()) start_item();
                break;
            case '[':
            case '{': open(c); break;
            case ']':
            case '}': close(); break;
            default:
                if (is_ascii(c)) break;
                fault_ = text_.substr(at_).starts_with(no_break_space)
                             ? "this is a no-break space; type a plain one"
                             : "this character needs straight quotes (\") round it, or a # before it";
        }
    }

    void open(char bracket) {
        if (in_key_ && open_.empty()) {
            in_header_ = true;
            depth_ = 1;
            ++tables_;
        } else {
            open_.push_back({bracket, depth_ + 1});
            start_item();
        }
    }

    void close() {
        if (in_header_) {
            header_depth_ = depth_;
        } else if (!open_.empty()) {
            open_.pop_back();
        }
        in_key_ = false;
    }

    void start_item() {
        depth_ = open_.back().depth;
        in_key_ = open_.back().opener == '{';
        if (in_key_) return;
        ++values_;
        check_value_start();
    }

    void end_line() {
        if (open_.empty()) {
            in_key_ = true;
            in_header_ = false;
            depth_ = header_depth_;
        } else if (open_.back().opener == '{') {
            fault_ = "a { table } must be closed on the line that opens it";
        }
    }

    void check_value_start() {
        const std::size_t start = std::min(text_.find_first_not_of(" \t", at_ + 1), text_.size());
        const std::string_view rest = text_.substr(start, 64);
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,]}#"));
        const char first = word.empty() ? ' ' : lower(word.substr(0, 1)).front();
        if (first < 'a' || first > 'z' || word == "true" || word == "false" || word == "inf" || word == "nan") return;
        at_ = start;
        const std::string small = lower(word);
        fault_ = small == "true" || small == "false" ? "write " + small + " in small letters"
                                                     : "text needs quotes: \"" + std::string{word} + '"';
    }

    /// Leaves `at_` on the string's last byte.
    void skip_string(char mark) {
        const std::string triple(3, mark);
        const bool long_form = text_.substr(at_, 3) == triple;
        for (at_ += long_form ? 3 : 1; at_ < text_.size(); ++at_) {
            if (text_[at_] == '\\' && mark == '"') {
                // toml++ 3.3 and 3.4 have undefined behaviour when they ask whether such a letter is white space.
                const std::size_t next = text_.find_first_not_of(" \t\r\n", ++at_);
                if (next == std::string_view::npos || is_ascii(text_[next])) continue;
                at_ = next;
                fault_ = "after a backslash, write this character as \\uXXXX";
                return;
            }
            if (!long_form && (text_[at_] == mark || text_[at_] == '\n')) {
                if (text_[at_] == '\n') fault_ = "the quotes are not closed by the end of the line";
                return;
            }
            if (long_form && text_.substr(at_, 3) == triple) {
                at_ = std::min({text_.find_first_not_of(mark, at_), text_.size(), at_ + 5}) - 1;
                return;
            }
        }
    }

    void refuse(std::string_view what, std::size_t limit) {
        fault_ = std::string{what} + ": the limit is " + std::to_string(limit);
    }

    [[nodiscard]] Error placed() const {
        const std::string_view before = text_.substr(0, at_);
        return {.message = fault_,
                .line = 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
                .column = column_after(before.substr(before.rfind('\n') + 1))};
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::vector<Bracket> open_;
    bool in_key_ = true;
    bool in_header_ = false;
    bool in_bare_value_ = false;
    std::size_t header_depth_ = 0;
    std::size_t depth_ = 0;
    std::size_t values_ = 0;
    std::size_t tables_ = 0;
    std::string fault_;
};

}  // namespace

std::optional<Error> screen_toml(std::string_view text) {
    if (text.size() > limits::file_bytes) return file_too_large();
    if (auto error = refuse_utf16(text)) return error;
    return Screen{without_bom(text)}.run();
}

}  // namespace tiller::detail
