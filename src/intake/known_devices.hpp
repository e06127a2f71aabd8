#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "device/device_state.hpp"
#include "log/snapshot.hpp"

namespace tiller::detail {

/// What is remembered of each device for the rest of the run, so that a cable that drops out changes nothing:
/// which of several identical ones it is, and where a joystick's axes were guessed to rest.
class KnownDevices {
public:
    /// Recognises a device, and gives it its guesses back. This may change the ordinals of those identical to it.
    void on_connect(const DeviceInfo& info, DeviceState& state);
    void on_disconnect(const DeviceState& state);

    /// Of a device that is connected.
    [[nodiscard]] int ordinal(DeviceHandle device) const;

    /// Plugs each joystick that has been away in and out again, before anything else happens.
    void snapshot(Snapshot& snapshot) const;

private:
    struct Known {
        DeviceInfo info{};
        DeviceHandle handle = DeviceHandle::none;  ///< Of its latest connection.
        bool connected = false;
        bool has_left = false;
        std::vector<std::pair<std::uint16_t, float>> rests{};  ///< An axis's index, and its `pedal_end`.
    };

    [[nodiscard]] Known& recognise(const DeviceInfo& info);
    void order_by_port(const DeviceInfo& model);

    std::vector<Known> known_;
};

}  // namespace tiller::detail
