#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/result.hpp"
#include "tiller/time.hpp"

namespace tiller::detail {

/// Milliseconds, exact to the nanosecond.
[[nodiscard]] std::string format_time(Time time);

/// Takes the words of one line from left to right. After the first mistake, whatever is asked for comes back empty
/// or zero, so that a caller reads a whole line and asks `finish` once.
class TraceWords {
public:
    explicit TraceWords(std::string_view line, std::size_t position = 0) : line_(line), at_(position) {}

    /// Without its quotes, if it has any. Valid until the next word. `wanted` names it if it is missing.
    std::string_view word(std::string_view wanted);

    float number();
    Time time();
    std::int64_t integer(std::int64_t least, std::int64_t most);
    bool flag() { return integer(0, 1) != 0; }

    /// Which of `names` it is, in any letter case.
    std::size_t choice(std::string_view wanted, std::span<const std::string_view> names);

    /// Takes `name=` if that comes next. Its value is then the next word.
    bool option(std::string_view name);

    /// Takes any `name=` that comes next, and gives the name.
    std::optional<std::string_view> any_option();

    /// Reports a mistake in the latest word.
    void refuse(std::string message);

    /// The first mistake, with its column. Anything that is left on the line is one.
    [[nodiscard]] const std::optional<Error>& finish();

    [[nodiscard]] const std::optional<Error>& error() const { return error_; }
    [[nodiscard]] std::size_t position() const { return at_; }

private:
    bool at_end();
    std::string_view quoted_word();

    std::string_view line_;
    std::size_t at_;
    std::size_t word_start_ = 0;
    bool in_option_ = false;
    std::vector<std::string> options_;  // Those that were asked for in vain.
    std::string unquoted_;
    std::optional<Error> error_;
};

}  // namespace tiller::detail
