#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "intake/seats.hpp"
#include "tiller/light.hpp"

namespace tiller::detail {

/// Keeps each pad's light and player number those of its seat.
class Lights {
public:
    Lights(const Devices& devices, int players);

    void set(std::uint16_t players, std::optional<Color> color);
    void end_frame();
    /// What changed in the latest frame.
    [[nodiscard]] std::span<const LightCommand> commands() const { return commands_; }

private:
    const Devices& devices_;
    std::vector<std::optional<Color>> colors_;  // By player.
    std::array<LightCommand, port_count> written_{};
    std::vector<LightCommand> commands_;
};

}  // namespace tiller::detail
