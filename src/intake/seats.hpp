#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "intake/device_in_use.hpp"

namespace tiller::detail {

[[nodiscard]] constexpr std::uint16_t bit(Player player) {
    return static_cast<std::uint16_t>(1U << player.index());
}

/// Which devices each player has, and which of them is in use.
class Seats {
public:
    struct Seat {
        bool taken = false;
        bool lost = false;  ///< The game was told that its device is gone.
        DeviceInUse in_use{};
        Port announced = Devices::no_port;  ///< The device in use that the game was last told of.
    };

    Seats(Devices& devices, int players, bool solo);

    [[nodiscard]] const Seat& operator[](Player player) const { return seats_[player.index()]; }
    [[nodiscard]] int count() const { return static_cast<int>(seats_.size()); }
    [[nodiscard]] DeviceHandle device_in_use(Player player) const { return handle_of((*this)[player].in_use.shown); }

    /// Also for a device that is switched on again.
    void on_connect(Port port);
    /// Before `Devices` forgets it.
    void on_disconnect(Port port);
    void on_switch_off(Port port);
    /// A button of a device that has no seat went down. True if that took one.
    bool join(Port port);
    /// The first that is not taken, while joining is allowed.
    [[nodiscard]] std::optional<Player> open_seat() const;
    /// A device was used on purpose.
    void use(Port port, Time now);
    /// Whether `use` of the mouse would change anything.
    [[nodiscard]] bool could_turn_to_mouse() const {
        for (unsigned left = devices_[mouse_port].attachment.players; left != 0; left &= left - 1) {
            const Seat& seat = seats_[static_cast<unsigned>(std::countr_zero(left))];
            if (seat.lost || !seat.in_use.is_at_desk()) return true;
        }
        return false;
    }
    /// A use goes on or ends: a stick moves while it is pushed, or a button comes up.
    void keep_using(const DeviceState& device, Time now) {
        if (device.attachment.kind != DeviceKind::pad) return;
        for (Seat& seat : seats_) {
            if (seat.in_use.in_hand == device.port) seat.in_use.handled_at = now;
        }
    }

    void assign(Port port, Player player, bool shared);
    void leave(Player player);
    void allow_joining(bool on);
    [[nodiscard]] bool joining() const { return joining_; }
    /// The other players must have left.
    void play_solo();
    /// Whether every device drives player 1.
    [[nodiscard]] bool solo() const { return solo_; }

    void end_frame() {
        for (Seat& seat : seats_) {
            if (seat.announced != seat.in_use.shown) [[unlikely]]
                announce(seat);
        }
    }

    /// Before any device is connected.
    void snapshot_mode(Snapshot& snapshot) const;
    /// The seats, after the devices' own snapshot.
    void snapshot(Snapshot& snapshot) const;
    /// After all presses: what they must not undo, and from then on a press may take a seat again.
    void snapshot_joining(Snapshot& snapshot) const;
    void restore(const SeatState& state);
    void reserve(const Reserve& device);

private:
    [[nodiscard]] Seat& seat_of(Player player) { return seats_[player.index()]; }
    [[nodiscard]] DeviceHandle handle_of(Port port) const;
    [[nodiscard]] bool drives(Port port, Player player) const;
    [[nodiscard]] Port first_device(Player player) const;
    [[nodiscard]] Port other_connection(Port port) const;
    [[nodiscard]] std::uint16_t claim_reserved(const DeviceInfo& info);

    void set_players(Port port, std::uint16_t players);
    void seat(Port port, Player player, std::uint16_t keeping);
    TILLER_RARE void stand_in(Port port, Player player);
    void lose(Player player, Port port);
    void end_solo();
    void review();
    TILLER_RARE void announce(Seat& seat);

    Devices& devices_;
    std::vector<Seat> seats_;
    std::vector<Reserve> reserved_;  // Unplugged devices that get their seats back without a press.
    bool started_solo_;
    bool solo_ = false;
    bool joining_ = true;
};

}  // namespace tiller::detail
