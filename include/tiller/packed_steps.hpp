#pragma once

// Steps as a few bytes each, for lockstep and rollback. Tiller does no networking: the game carries the bytes.
// Packing rounds, so the local game must also play the steps that it unpacks, and never the ones that it packed.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "tiller/detail/owned_builder.hpp"
#include "tiller/step.hpp"

namespace tiller {

class Input;

namespace detail {

struct PackLayout;

/// Running totals of one action. They are sent in place of each step's share, so a lost step loses nothing.
struct PackTotals {
    std::uint32_t presses = 0;
    std::uint32_t cancels = 0;
    std::uint32_t x = 0;
    std::uint32_t y = 0;
};

}  // namespace detail

struct PackOptions {
    std::vector<ActionId> actions{};  ///< The ones that the simulation reads; the others unpack at rest. Empty: all.
    int axis_bits = 8;                ///< 6 to 16, for each component of an `axis` or a `vector`.
};

/// What peers must agree on. Their bindings and settings may differ. It is cheap to copy.
class PackFormat {
public:
    /// For fixed steps at `rate` a second. It keeps no tie to `input`.
    PackFormat(const Input& input, int rate, const PackOptions& options = {});

    /// The bytes in every packed step, four of which are its checksum.
    [[nodiscard]] std::size_t size() const;

    /// Of the rate, the precision, and the names, types and order of the packed actions. Compare it when peers meet,
    /// to tell another version of the game from a damaged packet.
    [[nodiscard]] std::uint32_t fingerprint() const;

private:
    friend class StepPacker;
    friend class StepUnpacker;

    std::shared_ptr<const detail::PackLayout> layout_;
};

/// Packs one player's steps. Give it each one once, in order. What a step cannot hold (a distance's remainder, an
/// eighth press) goes into the following ones.
class StepPacker {
public:
    explicit StepPacker(const PackFormat& format);

    /// Valid until the next call.
    [[nodiscard]] std::span<const std::byte> pack(const Step& step);

private:
    struct Owed {
        std::int64_t presses = 0;
        std::int64_t cancels = 0;
        double x = 0;
        double y = 0;
    };

    std::shared_ptr<const detail::PackLayout> layout_;
    std::vector<detail::PackTotals> sent_;
    std::vector<Owed> owed_;
    std::vector<std::byte> bytes_;
    std::uint32_t revision_ = 0;
};

/// What a `StepUnpacker` made of the bytes that it accepted.
enum class Unpacked : std::uint8_t {
    exact,  ///< The step brings every press and distance that was packed since the bytes before.
    late,   ///< Newer bytes came first and brought all that these hold, so the step is a prediction.
    /// So much was missed that presses or distances may be wrong. Holds and levels are right, and later steps are
    /// exact again. Have the sender's state sent afresh if the game depends on the totals.
    incomplete,
};

/// Turns one packer's bytes into steps, numbered from 0. It is plain data: a copy that is kept with the game's state
/// rolls back with it, and assigning one to another allocates nothing. `StepHistory` does that for you.
class StepUnpacker {
public:
    explicit StepUnpacker(const PackFormat& format);

    /// Whether the bytes are whole, undamaged and of this format.
    [[nodiscard]] bool accepts(std::span<const std::byte> bytes) const;

    /// The next step, or null if the bytes are not accepted; nothing has changed then. It brings the presses and
    /// distances of any steps that were missed, and bytes that are given again, or late, bring none.
    [[nodiscard]] const Step* unpack(std::span<const std::byte> bytes);

    /// How the latest `unpack` that gave a step went. Ask where steps can be lost for good.
    [[nodiscard]] Unpacked outcome() const { return outcome_; }

    /// The next step when its bytes are missing: holds and levels go on, with no edge and no distance.
    const Step& predict();

    /// The latest step. It changes with the next `unpack` or `predict`.
    [[nodiscard]] const Step& step() const;

private:
    std::shared_ptr<const detail::PackLayout> layout_;
    std::vector<detail::PackTotals> seen_;
    std::uint32_t revision_ = 0;
    std::uint32_t edges_ = 0;
    Unpacked outcome_ = Unpacked::exact;
    std::int64_t next_number_ = 0;
    detail::OwnedBuilder builder_;
};

}  // namespace tiller
