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
    void end_frame() {
        commands_.clear();
        if (written_for_ != devices_.revision()) update();
    }
    /// What changed in the latest frame.
    [[nodiscard]] std::span<const LightCommand> commands() const { return commands_; }

private:
    TILLER_RARE void update();

    const Devices& devices_;
    std::vector<std::optional<Color>> colors_;  // By player.
    std::array<LightCommand, port_count> written_{};
    std::optional<std::uint64_t> written_for_;  // The devices' revision, unless a colour has changed since.
    std::vector<LightCommand> commands_;
};

}  // namespace tiller::detail
