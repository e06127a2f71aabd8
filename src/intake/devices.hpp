#pragma once

#include <array>
#include <span>
#include <vector>

#include "device/device_state.hpp"
#include "intake/known_devices.hpp"
#include "log/snapshot.hpp"
#include "log/timeline.hpp"

namespace tiller::detail {

/// The devices that are connected, and the notices about them.
class Devices {
public:
    static constexpr Port no_port = port_count;

    /// `named_joysticks` are the texts in bindings' `joy[...]`, in the order of their traits.
    Devices(Timeline& timeline, const ControlCatalog& catalog, const std::vector<std::string>& named_joysticks);

    /// Gives `no_port` if there is no room, or if no device of that kind can be plugged in.
    [[nodiscard]] Port connect(const DeviceInfo& info);
    void disconnect(Port port);

    /// Null if it is not connected.
    [[nodiscard]] DeviceState* state_of(DeviceHandle device) {
        // Events come in runs. An empty port has no controls, so no event is valid for it.
        if (latest_->handle == device) [[likely]]
            return latest_;
        const Port port = port_of(device);
        return port == no_port ? nullptr : (latest_ = &states_[port]);
    }
    [[nodiscard]] Port port_of(DeviceHandle device) const {
        if (device <= DeviceHandle::touch) return static_cast<Port>(device);
        for (const Port port : ports().subspan(builtin_ports)) {
            if (states_[port].handle == device) return port;
        }
        return no_port;
    }

    [[nodiscard]] DeviceState& operator[](Port port) { return states_[port]; }
    [[nodiscard]] const DeviceState& operator[](Port port) const { return states_[port]; }
    [[nodiscard]] const Device& info(Port port) const { return *find(states_[port].handle); }
    [[nodiscard]] const Device* find(DeviceHandle device) const;
    [[nodiscard]] std::span<const Device> list() const { return listed_; }
    /// In the order of connecting, the built-in ones first.
    [[nodiscard]] std::span<const Port> ports() const { return ports_; }

    /// It goes up whenever a device comes, goes or changes hands.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    void set_players(Port port, std::uint16_t players);
    void switch_off(Port port, bool off);
    /// Gives a notice when it has become low.
    void set_battery(Port port, const Battery& battery);
    /// Tells the readers again what each joystick is, after new names for them appeared.
    void rename_joysticks();

    void notify(const Notice& notice) { coming_.push_back(notice); }
    [[nodiscard]] std::span<const Notice> notices() const { return notices_; }
    void end_frame() {
        if (!coming_.empty() || !notices_.empty()) publish_notices();
    }

    void snapshot(Snapshot& snapshot) const;

private:
    [[nodiscard]] Device& listing(Port port);
    void occupy(Port port, DeviceHandle handle, const DeviceInfo& info);
    void attach(Port port);
    TILLER_RARE void publish_notices();

    Timeline& timeline_;
    const ControlCatalog& catalog_;
    const std::vector<std::string>& named_joysticks_;
    std::array<DeviceState, port_count> states_;
    std::vector<Port> ports_;
    DeviceState* latest_ = states_.data();
    std::vector<Device> listed_;
    KnownDevices known_;
    std::uint32_t next_handle_ = builtin_ports;
    std::uint64_t revision_ = 0;
    std::vector<Notice> coming_;
    std::vector<Notice> notices_;
};

}  // namespace tiller::detail
