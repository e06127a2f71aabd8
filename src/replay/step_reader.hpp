#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "replay/step_codec.hpp"

namespace tiller::detail {

/// Walks through the inside of a step recording, which must outlive it.
class StepReader final : NumberStream {
public:
    explicit StepReader(std::span<const std::byte> bytes) : rest_(bytes), header_(read_header()), codec_(header_) {}

    /// Moves to the next step, if there is one and it is valid.
    bool advance() {
        if (broken || (run_ == 0 && rest_.empty())) return false;
        codec_.predict();
        if (run_ == 0) run_ = exchange(0);
        if (run_ == 0) {
            codec_.exchange(*this);
        } else if (run_-- > longest_run) {
            broken = true;
        }
        broken = broken || !codec_.valid();
        return !broken;
    }

    [[nodiscard]] const RecordingHeader& header() const { return header_; }
    [[nodiscard]] StepCodec& step() { return codec_; }

    [[nodiscard]] bool failed() const { return broken; }
    /// It failed because the bytes ended in the middle of something.
    [[nodiscard]] bool ran_out() const { return ran_out_; }

private:
    std::uint64_t exchange(std::uint64_t /*value*/) override {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64 && !broken; shift += 7) {
            ran_out_ = rest_.empty();
            if (ran_out_) break;
            const auto byte = std::to_integer<std::uint64_t>(rest_.front());
            rest_ = rest_.subspan(1);
            value |= (byte & 0x7FU) << shift;
            if (byte < 0x80U) return value;
        }
        broken = true;
        return 0;
    }

    RecordingHeader read_header() {
        RecordingHeader header;
        exchange_header(*this, header);
        return header;
    }

    std::span<const std::byte> rest_;
    bool ran_out_ = false;
    std::uint64_t run_ = 0;
    RecordingHeader header_;
    StepCodec codec_;
};

}  // namespace tiller::detail
