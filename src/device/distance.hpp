#pragma once

#include <bit>
#include <cstdint>

#include "tiller/vec.hpp"

namespace tiller::detail {

/// Travel in fixed point, so that its total is the same in whatever pieces it is added up.
struct Distance {
    /// Divides evenly into the 1/120, 1/128 and decimal fractions in which wheels and mice report.
    static constexpr std::int64_t per_unit = 720'000;
    /// The furthest that one event may travel.
    static constexpr float most = 1e6F;

    std::int64_t x = 0;
    std::int64_t y = 0;

    /// Each component must be within `most`.
    [[nodiscard]] static Distance from(Vec2 travel) { return {nearest(travel.x), nearest(travel.y)}; }

    [[nodiscard]] Vec2 units() const {
        return {static_cast<float>(static_cast<double>(x) / per_unit), static_cast<float>(static_cast<double>(y) / per_unit)};
    }

    Distance& operator+=(Distance more) {
        x = wrapping_sum(x, more.x);
        y = wrapping_sum(y, more.y);
        return *this;
    }

    friend constexpr bool operator==(Distance, Distance) = default;

private:
    /// Adding this constant leaves a double no bits for a fraction, which rounds it without a call to the C library.
    [[nodiscard]] static std::int64_t nearest(float units) {
        constexpr double whole_numbers = 0x1.8p52;
        return std::bit_cast<std::int64_t>((static_cast<double>(units) * per_unit) + whole_numbers) -
               std::bit_cast<std::int64_t>(whole_numbers);
    }

    [[nodiscard]] static std::int64_t wrapping_sum(std::int64_t a, std::int64_t b) {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
    }
};

}  // namespace tiller::detail
