#include "trace/trace_lines.hpp"

#include <algorithm>
#include <istream>
#include <limits>

#include "base/text.hpp"
#include "file/files.hpp"
#include "tiller/limits.hpp"
#include "trace/trace_words.hpp"

namespace tiller::detail {

TraceLines::TraceLines(std::unique_ptr<std::istream> stream)
    : stream_(std::move(stream)), piece_(std::size_t{1} << 16U) {
    read_header();
}

TraceLines::~TraceLines() = default;

const TraceLine* TraceLines::peek(std::size_t ahead) {
    while (count_ <= ahead && !ended_) {
        // With large blocks waiting, the latest line stands in for those beyond it, and memory stays small.
        if (count_ > 0 && block_bytes_ > limits::file_bytes) return &ring_[(first_ + count_ - 1) % lookahead];
        TraceLine& line = ring_[(first_ + count_) % lookahead];
        ended_ = fault_ || !read_timed(line) || fault_;
        if (fault_) line = {.time = time_, .fault = fault_};
        if (ended_ && !fault_) break;
        time_ = line.time;
        block_bytes_ += line.block.size();
        ++count_;
    }
    return ahead < count_ ? &ring_[(first_ + ahead) % lookahead] : nullptr;
}

void TraceLines::pop() {
    block_bytes_ -= ring_[first_].block.size();
    std::string{}.swap(ring_[first_].block);
    first_ = (first_ + 1) % lookahead;
    --count_;
}

void TraceLines::read_header() {
    next_byte();
    fault_ = refuse_utf16(unread_);
    unread_ = without_bom(unread_);
    std::string text;
    if (fault_ || (!read_nonblank(text) && fault_)) return;
    TraceWords words{text};
    if (lower(words.word("")) != trace_header) {
        number_ = std::max(number_, 1);
        return fail("a trace starts with the line '" + std::string{trace_header} + ' ' + std::string{trace_version} +
                    "'");
    }
    if (const std::string given{words.word("the format's version")}; given != trace_version) {
        words.refuse("trace format " + in_quotes(given) + " is not known; this version reads " +
                     std::string{trace_version});
    }
    if (words.option("start")) start_ = words.time();
    if (const auto error = words.finish()) fail(error->message, error->column);
}

bool TraceLines::read_timed(TraceLine& line) {
    if (!read_nonblank(line.text)) return false;
    line.number = number_;
    TraceWords words{line.text};
    line.time = words.time();
    line.after_time = words.position();
    if (line.time < time_) {
        words.refuse("time runs backwards, from " + format_time(time_) + " to " + format_time(line.time));
    }
    if (const auto& error = words.error()) fail(error->message, error->column);
    read_block(line);
    return true;
}

void TraceLines::read_block(TraceLine& line) {
    for (std::string text;
         !fault_ && (next_byte() == '|' || (next_byte() == '+' && !line.block.empty())) && read_raw(text);) {
        if (text.front() == '+') line.block.pop_back();
        line.block.append(text, std::min<std::size_t>(2, text.size())).push_back('\n');
        if (line.block.size() > limits::file_bytes) fail(file_too_large().message);
    }
}

bool TraceLines::read_nonblank(std::string& text) {
    while (read_raw(text)) {
        if (const std::string_view content = trim(text); !content.empty() && content.front() != '#') return true;
    }
    return false;
}

bool TraceLines::read_raw(std::string& text) {
    text.clear();
    if (!next_byte()) return false;
    number_ += number_ < std::numeric_limits<int>::max() ? 1 : 0;
    while (next_byte()) {
        const auto end = std::find_if(unread_.begin(), unread_.end(), [](char c) { return c == '\n' || c == '\r'; });
        text.append(unread_.begin(), end);
        unread_ = {end, unread_.end()};
        if (text.size() > limits::trace_line_bytes) {
            fail("the line is too long: the limit is " + std::to_string(limits::trace_line_bytes >> 10U) + " KiB");
            return false;
        }
        if (!unread_.empty()) break;
    }
    for (const char ending : {'\r', '\n'}) {
        if (next_byte() == ending) unread_.remove_prefix(1);
    }
    return !fault_;
}

/// Looks at it without taking it.
std::optional<char> TraceLines::next_byte() {
    if (unread_.empty() && *stream_) {
        stream_->read(piece_.data(), static_cast<std::streamsize>(piece_.size()));
        unread_ = {piece_.data(), static_cast<std::size_t>(stream_->gcount())};
        if (stream_->bad()) fail("cannot read the rest of the file");
    }
    return unread_.empty() ? std::nullopt : std::optional{unread_.front()};
}

void TraceLines::fail(std::string message, int column) {
    if (!fault_) fault_ = Error{.message = std::move(message), .line = number_, .column = column};
}

}  // namespace tiller::detail
