#pragma once

#include <cstddef>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/result.hpp"
#include "tiller/time.hpp"

namespace tiller::detail {

inline constexpr std::string_view trace_header = "tiller-trace";
inline constexpr std::string_view trace_version = "1";

/// One line of a trace that has a time. What it says is not understood yet.
struct TraceLine {
    Time time{};
    int number = 0;
    std::string text{};
    std::size_t after_time = 0;    ///< Where in `text` the words start.
    std::string block{};           ///< The TOML in the `|` and `+` lines under it.
    std::optional<Error> fault{};  ///< It could not be read. It has the time of the line before, and is the last.
};

/// Cuts a stream into timed lines, and reads a little ahead.
class TraceLines {
public:
    static constexpr std::size_t lookahead = 128;

    explicit TraceLines(std::unique_ptr<std::istream> stream);
    ~TraceLines();

    /// Null beyond the end. `ahead` is below `lookahead`.
    [[nodiscard]] const TraceLine* peek(std::size_t ahead = 0);
    void pop();

    /// From the header.
    [[nodiscard]] Time start() const { return start_; }

private:
    void read_header();
    bool read_timed(TraceLine& line);
    void read_block(TraceLine& line);
    bool read_nonblank(std::string& text);
    bool read_raw(std::string& text);
    std::optional<char> next_byte();
    void fail(std::string message, int column = 1);

    std::unique_ptr<std::istream> stream_;
    std::vector<char> piece_;
    std::string_view unread_;  // Of `piece_`.
    std::vector<TraceLine> ring_{lookahead};
    std::size_t first_ = 0;
    std::size_t count_ = 0;
    std::size_t block_bytes_ = 0;  // In the ring.
    int number_ = 0;
    Time time_{};
    Time start_{};
    std::optional<Error> fault_;
    bool ended_ = false;
};

}  // namespace tiller::detail
