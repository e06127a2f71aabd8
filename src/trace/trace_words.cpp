#include "trace/trace_words.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "file/files.hpp"

namespace tiller::detail {
namespace {

constexpr int nanosecond_digits = 6;
constexpr Time latest = std::chrono::years{100};

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

template <class Integer>
std::optional<Integer> parse_integer(std::string_view text, int base = 10) {
    if (text.size() > 1 && text.front() == '+' && is_digit(text[1])) text.remove_prefix(1);
    Integer value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{value} : std::nullopt;
}

/// A number as digits times a power of ten. Without a decimal point, the C library reads it alike in every locale.
struct Decimal {
    bool negative = false;
    std::string digits;
    int exponent = 0;
};

std::optional<Decimal> parse_decimal(std::string_view text) {
    Decimal number{.negative = text.starts_with('-')};
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    bool in_fraction = false;
    for (; !text.empty() && (is_digit(text.front()) || (text.front() == '.' && !in_fraction)); text.remove_prefix(1)) {
        if (text.front() == '.') {
            in_fraction = true;
        } else {
            number.digits += text.front();
            number.exponent -= in_fraction ? 1 : 0;
        }
    }
    if (number.digits.empty()) return std::nullopt;
    if (text.empty()) return number;
    const auto exponent = parse_integer<std::int16_t>(text.substr(1));
    if ((text.front() != 'e' && text.front() != 'E') || !exponent) return std::nullopt;
    number.exponent += *exponent;
    return number;
}

/// Rounded to the nearest nanosecond. Nothing if it is too large.
std::optional<Time> to_time(Decimal milliseconds) {
    std::string& digits = milliseconds.digits;
    const auto whole = std::ssize(digits) + milliseconds.exponent + nanosecond_digits;
    if (whole < 0) return Time{};
    digits.resize(static_cast<std::size_t>(whole) + 1, '0');
    const int carry = digits.back() >= '5' ? 1 : 0;
    digits.pop_back();
    const auto count = digits.empty() ? 0 : parse_integer<Time::rep>(digits);
    return count && *count <= latest.count() ? std::optional{Time{*count + carry}} : std::nullopt;
}

std::string comma_hint(std::string_view text) {
    return text.find(',') == std::string_view::npos ? "" : "; decimals take a point, and spaces come between values";
}

}  // namespace

std::string format_time(Time time) {
    constexpr Time::rep per_millisecond = 1'000'000;
    std::string fraction = std::to_string(per_millisecond + (time.count() % per_millisecond));
    fraction.front() = '.';
    fraction.erase(fraction.find_last_not_of(".0") + 1);
    return std::to_string(time.count() / per_millisecond) + fraction;
}

bool TraceWords::at_end() {
    if (in_option_) return error_.has_value();
    while (at_ < line_.size() && (line_[at_] == ' ' || line_[at_] == '\t')) ++at_;
    return error_ || at_ == line_.size() || line_[at_] == '#';
}

std::string_view TraceWords::word(std::string_view wanted) {
    const bool missing = at_end();
    const bool is_value = std::exchange(in_option_, false);
    word_start_ = at_;
    if (missing) {
        refuse(std::string{wanted} + " is missing");
        return {};
    }
    if (line_.substr(at_).starts_with('"')) return quoted_word();
    // In an option's value, as in `3=#`, that is no comment.
    while (at_ < line_.size() && line_[at_] != ' ' && line_[at_] != '\t' && (is_value || line_[at_] != '#')) ++at_;
    return line_.substr(word_start_, at_ - word_start_);
}

std::string_view TraceWords::quoted_word() {
    unquoted_.clear();
    for (++at_; at_ < line_.size() && line_[at_] != '"'; ++at_) {
        const char escaped = line_[at_] == '\\' && at_ + 1 < line_.size() ? line_[at_ + 1] : '\0';
        const auto code = escaped == 'u' && at_ + 5 < line_.size()
                              ? parse_integer<std::uint16_t>(line_.substr(at_ + 2, 4), 16)
                              : std::nullopt;
        if (code) {
            unquoted_ += to_utf8(*code);
            at_ += 5;
        } else if (escaped == '"' || escaped == '\\' || escaped == 'n' || escaped == 't') {
            unquoted_ += escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped;
            ++at_;
        } else {
            unquoted_ += line_[at_];
        }
    }
    if (at_ == line_.size()) {
        refuse(R"(the quotes are not closed; a quotation mark itself is "\"")");
        return {};
    }
    ++at_;
    return unquoted_;
}

float TraceWords::number() {
    const std::string_view text = word("a number");
    if (const auto decimal = parse_decimal(text)) {
        const std::string plain = decimal->digits + 'e' + std::to_string(decimal->exponent);
        const float size = std::strtof(plain.c_str(), nullptr);
        // What is only too large for a float is out of range like any other value, and clamped.
        if (std::isfinite(size) || std::isfinite(std::strtod(plain.c_str(), nullptr))) {
            return std::min(size, std::numeric_limits<float>::max()) * (decimal->negative ? -1.0F : 1.0F);
        }
    }
    refuse(in_quotes(text) + " is not a finite number" + comma_hint(text));
    return 0;
}

Time TraceWords::time() {
    const std::string_view text = word("a time");
    const auto decimal = parse_decimal(text);
    const auto time = decimal ? to_time(*decimal) : std::nullopt;
    if (time && (!decimal->negative || *time == Time{})) return *time;
    refuse(decimal ? "a time must be from 0 to 100 years, not " + std::string{text} + " ms"
                   : in_quotes(text) + " is not a time in milliseconds" + comma_hint(text));
    return {};
}

std::int64_t TraceWords::integer(std::int64_t least, std::int64_t most) {
    const std::string_view text = word("a whole number");
    const auto value = parse_integer<std::int64_t>(text);
    if (value && *value >= least && *value <= most) return *value;
    refuse(in_quotes(text) + " must be a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return least;
}

std::size_t TraceWords::choice(std::string_view wanted, std::span<const std::string_view> names) {
    const std::string_view text = word(wanted);
    const auto found = std::ranges::find(names, lower(text));
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    const std::vector<std::string> candidates{names.begin(), names.end()};
    std::string hint = suggest(text, candidates);
    if (hint.empty()) {
        for (const std::string& name : candidates) hint += (hint.empty() ? "; there are " : ", ") + name;
    }
    refuse("unknown " + std::string{wanted} + ' ' + in_quotes(text) + hint);
    return 0;
}

bool TraceWords::option(std::string_view name) {
    if (at_end()) return false;
    std::string prefix = std::string{name} + '=';
    if (lower(line_.substr(at_, prefix.size())) == prefix) return any_option().has_value();
    options_.push_back(std::move(prefix));
    return false;
}

std::optional<std::string_view> TraceWords::any_option() {
    if (at_end()) return std::nullopt;
    const std::size_t end = line_.find_first_of("= \t", at_);
    if (end == std::string_view::npos || line_[end] != '=') return std::nullopt;
    word_start_ = std::exchange(at_, end + 1);
    in_option_ = true;
    return line_.substr(word_start_, end - word_start_);
}

void TraceWords::refuse(std::string message) {
    if (!error_) error_ = Error{.message = std::move(message), .column = column_after(line_.substr(0, word_start_))};
}

const std::optional<Error>& TraceWords::finish() {
    if (!at_end()) {
        const std::string_view extra = word("");
        refuse("did not expect " + in_quotes(extra) + suggest(extra.substr(0, extra.find('=') + 1), options_));
    }
    return error_;
}

}  // namespace tiller::detail
