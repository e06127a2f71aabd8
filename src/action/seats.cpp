#include "action/seats.hpp"

#include <algorithm>
#include <utility>

namespace tiller::detail {
namespace {

bool is_same(const DeviceInfo& a, const DeviceInfo& b) {
    return a.kind == b.kind && !a.id.empty() && a.id == b.id &&
           (a.serial == b.serial || a.serial.empty() || b.serial.empty());
}

}  // namespace

Seats::Seats(Roster& roster, int players) : roster_(roster), seats_(static_cast<std::size_t>(players)) {
    in_use_.fill(Roster::no_slot);
    announced_ = in_use_;
    if (!alone()) return;
    seats_.front().taken = true;
    announced_.front() = keyboard_slot;
    for (const Slot slot : roster_.slots()) roster_.set_players(slot, 1);
    review();
}

DeviceId Seats::device_in_use(Player player) const {
    const Slot slot = in_use(player);
    return slot == Roster::no_slot ? DeviceId::none : roster_[slot].handle;
}

void Seats::on_connect(Slot slot) {
    if (alone()) roster_.set_players(slot, 1);
    for (int number = 1; number <= count(); ++number) {
        std::vector<Device>& unplugged = seats_[Player{number}.index()].unplugged;
        const auto same =
            std::ranges::find_if(unplugged, [&](const Device& it) { return is_same(it, roster_.info(slot)); });
        if (same == unplugged.end()) continue;
        // A shared device goes back to all who shared it, and an identical one to the first seat only.
        const std::uint16_t shared_with = roster_[slot].attachment.players;
        if (!alone() && (shared_with & ~same->players) != 0) continue;
        unplugged.erase(same);
        seat(slot, Player{number}, shared_with);
    }
}

void Seats::on_disconnect(Slot slot) {
    const Device device = roster_.info(slot);
    roster_.set_players(slot, 0);
    for (int number = 1; number <= count(); ++number) {
        const Player player{number};
        Seat& seat = seats_[player.index()];
        // A lone player always has the keyboard, so what counts for them is the device in their hands.
        if (!device.drives(player) || (alone() && in_use(player) != slot)) continue;
        if (alone() || seat.unplugged.size() == limits::devices) seat.unplugged.clear();
        seat.unplugged.push_back(device);
        if (!alone() && first_device(player) != Roster::no_slot) continue;
        seat.lost = true;

        roster_.notify({NoticeType::seat_lost, device.handle, player});
    }
    review();
}

bool Seats::join(Slot slot) {
    auto chosen = joining_ ? std::ranges::find(seats_, false, &Seat::taken) : seats_.end();
    if (chosen == seats_.end()) chosen = std::ranges::find(seats_, true, &Seat::lost);
    if (chosen == seats_.end()) return false;
    chosen->unplugged.clear();
    seat(slot, Player{static_cast<int>(chosen - seats_.begin()) + 1}, 0);
    return true;
}

void Seats::assign(Slot slot, Player player, bool shared) {
    const std::uint16_t had = roster_[slot].attachment.players;
    const std::uint16_t keeping = shared ? had : 0;
    if (had != (keeping | bit(player))) seat(slot, player, keeping);
    for (int number = 1; number <= count(); ++number) {
        const Player other{number};
        if ((had & bit(other)) == 0 || first_device(other) != Roster::no_slot) continue;
        seats_[other.index()].lost = true;
        roster_.notify({NoticeType::seat_lost, roster_[leader(slot)].handle, other});
    }
}

void Seats::seat(Slot slot, Player player, std::uint16_t keeping) {
    Seat& seat = seats_[player.index()];
    roster_.notify({seat.lost ? NoticeType::seat_regained : NoticeType::joined, roster_[leader(slot)].handle, player});
    if (seat.lost) in_use_[player.index()] = leader(slot);

    seat.taken = true;
    seat.lost = false;
    set_players(slot, keeping | bit(player));
}

void Seats::leave(Player player) {
    Seat& seat = seats_[player.index()];
    if (alone() || !seat.taken) return;
    roster_.notify({NoticeType::left, device_in_use(player), player});
    seat = {};
    for (const Slot slot : roster_.slots()) set_players(slot, roster_[slot].attachment.players & ~bit(player));
}

void Seats::set_players(Slot slot, std::uint16_t players) {
    roster_.set_players(leader(slot), players);
    if (leader(slot) == keyboard_slot) roster_.set_players(mouse_slot, players);
    review();
}

Slot Seats::first_device(Player player) const {
    for (const Slot slot : roster_.slots()) {
        if ((roster_[slot].attachment.players & bit(player)) != 0) return slot;
    }
    return Roster::no_slot;
}

/// After devices changed hands: gives each player a device in use that is theirs.
void Seats::review() {
    for (int number = 1; number <= count(); ++number) {
        const Player player{number};
        const Slot slot = in_use(player);
        if (slot != Roster::no_slot && (roster_[slot].attachment.players & bit(player)) != 0) continue;
        in_use_[player.index()] = first_device(player);
        // The slot may go to another device before the frame ends.
        if (announced_[player.index()] == slot) announced_[player.index()] = Roster::no_slot;
    }
}

void Seats::use_for_several(const DeviceState& device) {
    for (int number = 1; number <= count(); ++number) {
        if ((device.attachment.players & bit(Player{number})) != 0)
            in_use_[Player{number}.index()] = leader(device.slot);
    }
}

void Seats::announce() {
    for (int number = 1; number <= count(); ++number) {
        const Slot slot = in_use(Player{number});
        if (std::exchange(announced_[Player{number}.index()], slot) != slot && slot != Roster::no_slot) {
            roster_.notify({NoticeType::device_in_use, roster_[slot].handle, Player{number}});
        }
    }
}

void Seats::stop_waiting(Slot used) {
    if (!waiting()) return;
    seats_.front().unplugged.clear();
    seat(used, Player{}, 0);
}

}  // namespace tiller::detail
