#pragma once

#include <bit>
#include <cstdint>

#include "tiller/vec.hpp"

namespace tiller::detail {

/// The mouse's travel in fixed point, so that its total is the same in whatever pieces it is added up.
class Distance {
public:
    /// The furthest that one event may travel.
    static constexpr float most = 1e6F;

    Distance() = default;
    /// Each component must be within `most`.
    explicit Distance(Vec2 counts) : x_(nearest(counts.x)), y_(nearest(counts.y)) {}

    [[nodiscard]] Vec2 counts() const {
        return Vec2{static_cast<float>(static_cast<std::int64_t>(x_)),
                    static_cast<float>(static_cast<std::int64_t>(y_))} *
               0x1p-20F;
    }

    Distance& operator+=(Distance more) {
        x_ += more.x_;
        y_ += more.y_;
        return *this;
    }

private:
    /// In a double of this size the last bit is worth 2^-20, so adding it rounds without a call to the C library.
    [[nodiscard]] static std::uint64_t nearest(float counts) {
        constexpr double bias = 0x1.8p32;
        return std::bit_cast<std::uint64_t>(static_cast<double>(counts) + bias) - std::bit_cast<std::uint64_t>(bias);
    }

    std::uint64_t x_ = 0;  // Unsigned, so that a flood wraps round and does no worse.
    std::uint64_t y_ = 0;
};

}  // namespace tiller::detail
