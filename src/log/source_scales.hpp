#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "device/port.hpp"

namespace tiller::detail {

/// What `Input::set_scale` tells apart: the kinds of device, and after them the gyro.
using ScaleSource = std::uint8_t;
inline constexpr ScaleSource gyro_source = most_kinds + 1;

[[nodiscard]] constexpr ScaleSource scale_source(ControlKey control) {
    return control == key_of(pad::gyro) ? gyro_source : static_cast<ScaleSource>(kind_of(control));
}

/// The game's own factors for one action of one player.
class SourceScales {
public:
    SourceScales() { factors_.fill(1); }

    [[nodiscard]] float operator[](ScaleSource source) const { return factors_[source]; }
    [[nodiscard]] bool all_one() const { return all_one_; }

    void set(ScaleSource source, float factor) {
        factors_[source] = factor;
        all_one_ = std::ranges::all_of(factors_, [](float it) { return it == 1; });
    }

private:
    std::array<float, gyro_source + 1> factors_{};
    bool all_one_ = true;
};

}  // namespace tiller::detail
