#include "replay/step_blocks.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "base/crc32.hpp"

namespace tiller::detail {
namespace {

constexpr std::string_view signature = "TillerSteps";
constexpr std::byte version{1};
constexpr std::size_t length_bytes = 4;

std::uint32_t with_complement(std::uint32_t length) {
    return length | (~length << 16U);
}

bool starts_with(std::span<const std::byte> file, std::string_view text) {
    const auto wanted = std::as_bytes(std::span{text});
    return file.size() >= wanted.size() && std::equal(wanted.begin(), wanted.end(), file.begin());
}

Error damaged(std::size_t offset) {
    return {"the recording is damaged in the block at byte " + std::to_string(offset)};
}

}  // namespace

BlockWriter::BlockWriter(StepRecorder::Sink sink) : sink_(std::move(sink)) {
    write(std::as_bytes(std::span{signature}));
    write({&version, 1});
}

// After a failure nothing more is written: a recording that is cut short plays, and one with a hole does not.
void BlockWriter::write(std::span<const std::byte> bytes) {
    failed_ = failed_ || !sink_(bytes);
}

void BlockWriter::write_block() {
    const std::span block = std::span{block_}.first(length_bytes + length_ + crc_bytes);
    crc_ = crc32(block.subspan(length_bytes, length_), crc_);
    put_little_endian(block.first(length_bytes), with_complement(static_cast<std::uint32_t>(length_)));
    put_little_endian(block.last(crc_bytes), crc_);
    write(block);
    length_ = 0;
}

void BlockWriter::put(std::byte byte) {
    block_[length_bytes + length_++] = byte;
    if (length_ == most) write_block();
}

void BlockWriter::flush() {
    if (waiting()) write_block();
}

void BlockWriter::finish() {
    flush();
    write_block();
}

bool begins_as_recording(std::span<const std::byte> file) {
    return starts_with(file, signature) && file.size() > signature.size();
}

Result<BlockContents> read_blocks(std::span<const std::byte> file) {
    if (starts_with(file, "tiller-trace")) return Error{"this is a trace of device events, not a recording of steps"};
    if (!begins_as_recording(file)) return Error{"this is not a recording of steps"};
    if (const std::byte found = file[signature.size()]; found != version) {
        return Error{"the recording is of format " + std::to_string(std::to_integer<int>(found)) +
                     ", and this version of Tiller reads format " + std::to_string(std::to_integer<int>(version))};
    }

    // After a power cut, a file can be longer than what reached the disk, and the rest reads as zeros.
    std::size_t written = file.size();
    while (file[written - 1] == std::byte{}) --written;

    BlockContents contents;
    std::uint32_t crc = 0;
    for (auto rest = file.subspan(signature.size() + 1); rest.size() >= length_bytes;) {
        const std::size_t offset = file.size() - rest.size();
        const std::uint32_t length = get_little_endian(rest.first(2));
        if (get_little_endian(rest.first(length_bytes)) != with_complement(length)) {
            if (written < offset + length_bytes) break;
            return damaged(offset);
        }
        const std::size_t end = offset + length_bytes + length + crc_bytes;
        if (file.size() < end) break;

        const auto bytes = rest.subspan(length_bytes, length);
        crc = crc32(bytes, crc);
        if (crc != get_little_endian(rest.subspan(length_bytes + length, crc_bytes))) {
            if (written < end) break;
            return damaged(offset);
        }
        contents.bytes.insert(contents.bytes.end(), bytes.begin(), bytes.end());
        rest = file.subspan(end);
        if (length != 0) continue;
        if (written <= end) return contents;
        return Error{"there is more after the recording's end, at byte " + std::to_string(end)};
    }
    contents.cut_short = true;
    return contents;
}

}  // namespace tiller::detail
