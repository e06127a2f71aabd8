#pragma once

#include <array>
#include <cstring>
#include <vector>

#include "intake/devices.hpp"

namespace tiller::detail {

[[nodiscard]] constexpr std::uint16_t bit(Player player) {
    return static_cast<std::uint16_t>(1U << player.index());
}

/// Keyboard and mouse count as one device.
[[nodiscard]] constexpr Port leader(Port port) {
    return port == mouse_port ? keyboard_port : port;
}

/// Which devices each player has, and which of them is in use.
class Seats {
public:
    struct Seat {
        bool taken = false;
        bool lost = false;                ///< The game was told that it has no device.
        std::vector<Device> unplugged{};  ///< Those that get it back without a press.
    };

    Seats(Devices& devices, int players);

    [[nodiscard]] const Seat& operator[](Player player) const { return seats_[player.index()]; }
    /// `Devices::no_port` for a player without one.
    [[nodiscard]] Port in_use(Player player) const { return in_use_[player.index()]; }
    [[nodiscard]] DeviceHandle device_in_use(Player player) const;

    void on_connect(Port port);
    /// Before the devices forgets it.
    void on_disconnect(Port port);
    /// A button of a device that has no seat went down. True if that took one.
    bool join(Port port);
    /// A device was used on purpose.
    void use(const DeviceState& device) {
        if (device.attachment.players == 1) {
            in_use_[0] = leader(device.port);
        } else {
            use_for_several(device);
        }
    }

    /// A lone player's device was unplugged, and they have not used another yet.
    [[nodiscard]] bool waiting() const { return alone() && seats_.front().lost; }
    void stop_waiting(Port used);

    void assign(Port port, Player player, bool shared);
    void leave(Player player);
    void allow_joining(bool on) { joining_ = on; }
    [[nodiscard]] bool joining() const { return joining_; }

    void end_frame() {
        if (std::memcmp(in_use_.data(), announced_.data(), sizeof in_use_) != 0) announce();
    }

    /// The seats, after the devices' own snapshot.
    void snapshot(Snapshot& snapshot) const;
    /// Last of all: from then on a press may take a seat again.
    void snapshot_joining(Snapshot& snapshot) const;

private:
    [[nodiscard]] bool alone() const { return seats_.size() == 1; }
    [[nodiscard]] Port first_device(Player player) const;
    [[nodiscard]] int count() const { return static_cast<int>(seats_.size()); }
    void set_players(Port port, std::uint16_t players);
    void seat(Port port, Player player, std::uint16_t keeping);

    void use_for_several(const DeviceState& device);
    void review();
    void announce();

    Devices& devices_;
    std::vector<Seat> seats_;
    std::array<Port, limits::players> in_use_{};
    std::array<Port, limits::players> announced_{};
    bool joining_ = true;
};

}  // namespace tiller::detail
