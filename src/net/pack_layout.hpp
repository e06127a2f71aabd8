#pragma once

// The bits of a packed step, lowest first: its revision, the total of all presses and cancels, the fields of each
// packed action in the profile's order, zeros up to a whole byte, and a CRC-32 that starts from the fingerprint.
//
//   button            held, total presses, total cancels
//   axis, vector      for each component: its value, and how far its mean lies from that
//   amount, motion    for each component: the total distance
//   position          x and y in the window, then as 0..1; known, inside
//
// Totals wrap round; the receiver takes the difference from the last that it saw. The revision tells it which bytes
// are the newer and how many it has missed, and the total of all edges whether a button's total has wrapped meanwhile.
// The revision counts the steps whose fields changed, and not all steps: a rollback library compares the bytes that it
// predicted with those that came, and would otherwise roll back at every step.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "tiller/detail/action_types.hpp"

namespace tiller::detail {

struct PackLayout {
    static constexpr unsigned revision_bits = 24;
    static constexpr unsigned edge_bits = 16;
    static constexpr std::size_t head_bytes = (revision_bits + edge_bits) / 8;
    static constexpr unsigned press_bits = 4;
    static constexpr unsigned cancel_bits = 3;
    static constexpr unsigned distance_bits = 32;
    static constexpr unsigned position_bits = 16;
    static constexpr double ticks_per_distance = 4096;
    static constexpr double ticks_per_window_unit = 4;

    // What one step may add to a total. The totals hold more, to last through steps that are lost.
    static constexpr std::int32_t most_presses = 7;
    static constexpr std::int32_t most_cancels = 3;
    static constexpr std::int32_t most_ticks = (1 << 23) - 1;

    ActionList all{};
    std::vector<std::uint32_t> packed{};  ///< Indices into `all`.
    int rate = 0;
    unsigned value_bits = 0;
    unsigned mean_bits = 0;
    std::size_t size = 0;
    std::size_t most_events = 0;
    std::uint32_t longest_gap = 0;             ///< In revisions. Within it, no total can wrap round unnoticed.
    std::optional<std::size_t> pointer_bit{};  ///< Where the first `position` begins, after the head.
    std::uint32_t fingerprint = 0;
};

[[nodiscard]] constexpr std::int32_t largest_unsigned(unsigned bits) {
    return static_cast<std::int32_t>((1U << bits) - 1);
}

[[nodiscard]] constexpr std::int32_t largest_signed(unsigned bits) {
    return largest_unsigned(bits - 1);
}

/// Means are sent as the square root of their offset from the value, which spends the codes on the small offsets that
/// a moving stick gives. The largest code stands for this offset, from one end of an axis to the other.
inline constexpr double largest_mean_offset = 2;

}  // namespace tiller::detail
