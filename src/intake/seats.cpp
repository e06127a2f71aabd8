#include "intake/seats.hpp"

#include <algorithm>
#include <utility>

namespace tiller::detail {
namespace {

bool is_same(const DeviceInfo& a, const DeviceInfo& b) {
    return a.kind == b.kind && !a.id.empty() && a.id == b.id &&
           (a.serial == b.serial || a.serial.empty() || b.serial.empty());
}

}  // namespace

Seats::Seats(Devices& devices, int players) : devices_(devices), seats_(static_cast<std::size_t>(players)) {
    in_use_.fill(Devices::no_port);
    announced_ = in_use_;
    if (!alone()) return;
    seats_.front().taken = true;
    announced_.front() = keyboard_port;
    for (const Port port : devices_.ports()) devices_.set_players(port, 1);
    review();
}

DeviceHandle Seats::device_in_use(Player player) const {
    const Port port = in_use(player);
    return port == Devices::no_port ? DeviceHandle::none : devices_[port].handle;
}

void Seats::on_connect(Port port) {
    if (alone()) devices_.set_players(port, 1);
    for (int number = 1; number <= count(); ++number) {
        std::vector<Device>& unplugged = seats_[Player{number}.index()].unplugged;
        const auto same =
            std::ranges::find_if(unplugged, [&](const Device& it) { return is_same(it, devices_.info(port)); });
        if (same == unplugged.end()) continue;
        // A shared device goes back to all who shared it, and an identical one to the first seat only.
        const std::uint16_t shared_with = devices_[port].attachment.players;
        if (!alone() && (shared_with & ~same->players) != 0) continue;
        unplugged.erase(same);
        seat(port, Player{number}, shared_with);
    }
}

void Seats::on_disconnect(Port port) {
    const Device device = devices_.info(port);
    devices_.set_players(port, 0);
    for (int number = 1; number <= count(); ++number) {
        const Player player{number};
        Seat& seat = seats_[player.index()];
        // A lone player always has the keyboard, so what counts for them is the device in their hands.
        if (!device.drives(player) || (alone() && in_use(player) != port)) continue;
        if (alone() || seat.unplugged.size() == limits::devices) seat.unplugged.clear();
        seat.unplugged.push_back(device);
        if (!alone() && first_device(player) != Devices::no_port) continue;
        seat.lost = true;

        devices_.notify({NoticeType::seat_lost, device.handle, player});
    }
    review();
}

bool Seats::join(Port port) {
    auto chosen = joining_ ? std::ranges::find(seats_, false, &Seat::taken) : seats_.end();
    if (chosen == seats_.end()) chosen = std::ranges::find(seats_, true, &Seat::lost);
    if (chosen == seats_.end()) return false;
    chosen->unplugged.clear();
    seat(port, Player{static_cast<int>(chosen - seats_.begin()) + 1}, 0);
    return true;
}

void Seats::assign(Port port, Player player, bool shared) {
    const std::uint16_t had = devices_[port].attachment.players;
    const std::uint16_t keeping = shared ? had : 0;
    if (had != (keeping | bit(player))) seat(port, player, keeping);
    for (int number = 1; number <= count(); ++number) {
        const Player other{number};
        if ((had & bit(other)) == 0 || first_device(other) != Devices::no_port) continue;
        seats_[other.index()].lost = true;
        devices_.notify({NoticeType::seat_lost, devices_[leader(port)].handle, other});
    }
}

void Seats::seat(Port port, Player player, std::uint16_t keeping) {
    Seat& seat = seats_[player.index()];
    devices_.notify(
        {seat.lost ? NoticeType::seat_regained : NoticeType::joined, devices_[leader(port)].handle, player});
    if (seat.lost) in_use_[player.index()] = leader(port);

    seat.taken = true;
    seat.lost = false;
    set_players(port, keeping | bit(player));
}

void Seats::leave(Player player) {
    Seat& seat = seats_[player.index()];
    if (alone() || !seat.taken) return;
    devices_.notify({NoticeType::left, device_in_use(player), player});
    seat = {};
    for (const Port port : devices_.ports()) set_players(port, devices_[port].attachment.players & ~bit(player));
}

void Seats::set_players(Port port, std::uint16_t players) {
    devices_.set_players(leader(port), players);
    if (leader(port) == keyboard_port) devices_.set_players(mouse_port, players);
    review();
}

Port Seats::first_device(Player player) const {
    for (const Port port : devices_.ports()) {
        if ((devices_[port].attachment.players & bit(player)) != 0) return port;
    }
    return Devices::no_port;
}

/// After devices changed hands: gives each player a device in use that is theirs.
void Seats::review() {
    for (int number = 1; number <= count(); ++number) {
        const Player player{number};
        const Port port = in_use(player);
        if (port != Devices::no_port && (devices_[port].attachment.players & bit(player)) != 0) continue;
        in_use_[player.index()] = first_device(player);
        // The port may go to another device before the frame ends.
        if (announced_[player.index()] == port) announced_[player.index()] = Devices::no_port;
    }
}

void Seats::use_for_several(const DeviceState& device) {
    for (int number = 1; number <= count(); ++number) {
        if ((device.attachment.players & bit(Player{number})) != 0)
            in_use_[Player{number}.index()] = leader(device.port);
    }
}

void Seats::announce() {
    for (int number = 1; number <= count(); ++number) {
        const Port port = in_use(Player{number});
        if (std::exchange(announced_[Player{number}.index()], port) != port && port != Devices::no_port) {
            devices_.notify({NoticeType::device_in_use, devices_[port].handle, Player{number}});
        }
    }
}

void Seats::snapshot(Snapshot& snapshot) const {
    if (alone()) return;
    snapshot.add({}, AllowJoining{false});
    for (int number = 1; number <= count(); ++number) {
        const Player player{number};
        for (const Device& device : seats_[player.index()].unplugged) {
            snapshot.add({}, Connect{device.handle, device});
            snapshot.add({}, Assign{device.handle, player});
        }
        for (const Port port : devices_.ports()) {
            if (port == mouse_port || !devices_.info(port).drives(player)) continue;
            snapshot.add(devices_[port].connected_at, Assign{devices_[port].handle, player, true});
        }
    }
}

void Seats::snapshot_joining(Snapshot& snapshot) const {
    if (alone()) return;
    for (const Seat& seat : seats_) {
        for (const Device& device : seat.unplugged) snapshot.add(snapshot.now(), Disconnect{device.handle});
    }
    if (joining_) snapshot.add(snapshot.now(), AllowJoining{true});
}

void Seats::stop_waiting(Port used) {
    if (!waiting()) return;
    seats_.front().unplugged.clear();
    seat(used, Player{}, 0);
}

}  // namespace tiller::detail
