#pragma once

// The bits of a packed step: the fields of each packed action in the profile's order, lowest bit first, then zeros up
// to a whole byte, then a CRC-32 that starts from the format's fingerprint.
//
//   button            held, total presses, total cancels
//   axis, vector      for each component: its value, and how far its mean lies from that
//   amount, motion    for each component: the total distance
//   position          x and y in the window, then as 0..1
//
// Totals wrap round; the receiver takes the difference from the last that it saw.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "tiller/handle.hpp"

namespace tiller::detail {

struct PackLayout {
    static constexpr unsigned press_bits = 3;
    static constexpr unsigned cancel_bits = 2;
    static constexpr unsigned distance_bits = 24;
    static constexpr unsigned position_bits = 16;
    static constexpr double ticks_per_distance = 4096;
    static constexpr double ticks_per_window_unit = 4;

    std::vector<ActionType> types{};  ///< Of all actions.
    std::vector<ActionId> actions{};  ///< The packed ones.
    int rate = 0;
    unsigned value_bits = 0;
    unsigned mean_bits = 0;
    std::size_t size = 0;
    std::size_t most_events = 0;
    std::optional<std::size_t> pointer_bit{};  ///< Where the first `position` begins.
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
