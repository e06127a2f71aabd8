#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace tiller::detail {

/// Adds up a wheel's turning in one direction, and gives the whole notches. Turning the other way drops the rest.
class NotchCounter {
public:
    [[nodiscard]] std::int64_t turn(float notches) {
        // This divides evenly into the 1/120, 1/128 and decimal fractions in which wheels report.
        constexpr std::int64_t per_notch = 720'000;
        constexpr std::int64_t most_at_once = 1000;
        const std::int64_t amount = std::llround(static_cast<double>(notches) * per_notch);
        const std::int64_t total = amount < 0 ? 0 : rest_ + amount;
        rest_ = total % per_notch;
        return std::min(total / per_notch, most_at_once);
    }

    [[nodiscard]] bool is_between_notches() const { return rest_ != 0; }

private:
    std::int64_t rest_ = 0;
};

}  // namespace tiller::detail
