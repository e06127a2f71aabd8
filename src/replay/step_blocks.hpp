#pragma once

// The outside of a step recording: "TillerSteps", a version byte, and then blocks. Each block is its length in two
// bytes, the complement of those, its bytes, and the CRC-32 of all blocks' bytes so far. An empty one ends the file.
// Numbers are little-endian.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "tiller/result.hpp"
#include "tiller/step_recording.hpp"

namespace tiller::detail {

class BlockWriter {
public:
    explicit BlockWriter(StepRecorder::Sink sink);

    void put(std::byte byte);

    /// Hands what is waiting to the sink.
    void flush();
    void finish();

    [[nodiscard]] bool waiting() const { return length_ != 0; }
    [[nodiscard]] bool failed() const { return failed_; }

private:
    static constexpr std::size_t most = 4096;

    void write(std::span<const std::byte> bytes);
    void write_block();

    StepRecorder::Sink sink_;
    std::array<std::byte, most + 8> block_{};
    std::size_t length_ = 0;
    std::uint32_t crc_ = 0;
    bool failed_ = false;
};

struct BlockContents {
    std::vector<std::byte> bytes{};
    bool cut_short = false;
};

[[nodiscard]] bool begins_as_recording(std::span<const std::byte> file);

Result<BlockContents> read_blocks(std::span<const std::byte> file);

}  // namespace tiller::detail
