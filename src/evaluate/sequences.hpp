#pragma once

#include <cstdint>
#include <vector>

#include "evaluate/active_press.hpp"

namespace tiller::detail {

/// Follows every way in which the presses so far could be the start of a sequence, so that a stray first control does
/// not spoil it. Its own controls out of order do; others are ignored.
class Sequences {
public:
    /// How the latest attempt at a sequence stands. A cancel or blocking abandons it.
    enum class Attempt : std::uint8_t { abandoned, under_way, completed, out_of_order, timed_out };

    explicit Sequences(const Evaluation& eval) : eval_(eval) {}

    /// Starts them all afresh, also on new tables.
    void reset() { progress_.assign(eval_.tables->sequences.size(), {}); }
    /// Starts those afresh of which a control is blocked.
    void reroute(const Router& router);

    /// A control of a sequence went down. A control that is in it twice comes twice, with one `press_number`. True if
    /// that completes it.
    [[nodiscard]] bool advance(const Source& source, std::uint64_t press_number);
    [[nodiscard]] bool is_under_way(Index binding) const;
    [[nodiscard]] Attempt attempt(Index binding) const;

private:
    struct Progress {
        std::uint64_t steps = 0;  ///< Those that the latest press may have been, a bit each.
        std::uint64_t steps_before = 0;
        std::uint64_t press_number = 0;
        Time at{};
        bool late = false;                     ///< The latest press came too long after `steps_before`.
        Attempt attempt = Attempt::abandoned;  ///< As of that press.
    };

    [[nodiscard]] std::size_t place_of(Index binding) const;

    const Evaluation& eval_;
    std::vector<Progress> progress_;  // In the order of `Tables::sequences`.
};

}  // namespace tiller::detail
