#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "page.hpp"
#include "tiller/limits.hpp"
#include "tiller/pump.hpp"

namespace tiller::detail {

/// The Gamepad API, which has to be polled. A device that the browser has no mapping for is a `joy`.
class WebPads {
public:
    explicit WebPads(Pump& pump);

    void poll();
    /// Makes the next poll report every stick, trigger and axis, moved or not.
    void read_afresh() { afresh_ = true; }
    void write(std::span<const MotorCommand> commands);
    void disconnect_all();
    [[nodiscard]] std::optional<int> index_of(DeviceHandle device) const;

private:
    struct Pad {
        page::PadReport report{};  // The latest.
        DeviceHandle device = DeviceHandle::none;
        PadFamily family = PadFamily::generic;
        std::bitset<joy::axis_count> hats{};  // The axes that have turned out to be hats.
        bool rumbled = false;
    };

    void connect(std::optional<Pad>& port, const page::PadReport& report);
    void disconnect(std::optional<Pad>& port);
    /// Fills `changes_` with what differs from the pad's latest report, and makes `report` the latest.
    void compare(Pad& pad, const page::PadReport& report, bool all_levels);
    void compare_standard(const Pad& pad, const page::PadReport& report, bool all_levels);
    void compare_joy(Pad& pad, const page::PadReport& report, bool all_levels);

    Pump& pump_;
    std::array<std::optional<Pad>, limits::devices> ports_{};
    std::vector<Event> changes_;
    bool afresh_ = false;
};

}  // namespace tiller::detail
