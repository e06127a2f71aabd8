#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tiller/packed_steps.hpp"

namespace tiller {

/// What became of the bytes that were given to a `StepHistory`.
enum class Stored : std::uint8_t {
    added,
    known,      ///< That step had come before; the first copy stays. Usual when steps are sent more than once.
    too_early,  ///< It lies at `horizon()` or beyond. Have it sent again later.
    refused,    ///< The bytes are damaged or of another format, or the number is negative.
};

/// One player's packed steps by number, from 0, as they come over a network: late, twice or out of order. It predicts
/// the missing ones, and tells where a prediction proved wrong. Keep one for each player, the local one included.
class StepHistory {
public:
    /// It reaches `reach` steps (1 to 65,536) back from the first that is missing or unread, and as many ahead.
    explicit StepHistory(const PackFormat& format, int reach = 128);

    Stored store(std::int64_t number, std::span<const std::byte> bytes);

    /// The step as it was stored or, if it is missing, as predicted. Valid until the next `store`.
    /// `number` runs from `oldest()` up to, but not including, `horizon()`.
    [[nodiscard]] const Step& operator[](std::int64_t number);

    /// The first step that was read and has since turned out otherwise. Restore the game to its start and read on
    /// from there. Each is told once; ask after storing and before reading.
    [[nodiscard]] std::optional<std::int64_t> take_rollback();

    /// Every step before this one is stored, and will not change. Lockstep reads only those.
    [[nodiscard]] std::int64_t confirmed() const { return confirmed_; }

    [[nodiscard]] std::int64_t oldest() const;
    [[nodiscard]] std::int64_t horizon() const;

    /// A stored step's bytes, to send them (again); empty for any other. Valid until the next `store`.
    [[nodiscard]] std::span<const std::byte> bytes(std::int64_t number) const;

private:
    struct Kept {
        std::int64_t stored = -1;  // The step that `bytes` belong to.
        std::vector<std::byte> bytes{};
        StepUnpacker after;
    };

    [[nodiscard]] std::size_t place(std::int64_t number) const;
    void build(std::int64_t number);

    std::int64_t reach_;
    std::vector<Kept> kept_;
    StepUnpacker start_;
    StepUnpacker built_;
    std::int64_t confirmed_ = 0;
    std::int64_t read_ = 0;  // The steps before it have been unpacked or predicted.
    std::optional<std::int64_t> rollback_;
};

}  // namespace tiller
