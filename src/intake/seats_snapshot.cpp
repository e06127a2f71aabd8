// What `Seats` tells a recording that begins late, and how it takes that back.

#include "intake/seats.hpp"

namespace tiller::detail {

void Seats::snapshot_mode(Snapshot& snapshot) const {
    if (solo_) {
        if (!started_solo_) snapshot.add({}, PlaySolo{});
        return;
    }
    if (started_solo_) {
        snapshot.add({}, AllowJoining{true});
        snapshot.add({}, Leave{Player{}});
    }
    snapshot.add({}, AllowJoining{false});
}

void Seats::snapshot(Snapshot& snapshot) const {
    if (solo_) return;
    for (const Port port : devices_.ports()) {
        if (port == mouse_port || devices_[port].sensors_only) continue;
        bool shared = false;
        for (int number = 1; number <= count(); ++number) {
            if (!drives(port, Player{number})) continue;
            snapshot.add(devices_[port].connected_at, Assign{devices_[port].handle, Player{number}, shared});
            shared = true;
        }
    }
}

void Seats::snapshot_joining(Snapshot& snapshot) const {
    for (int number = 1; number <= count(); ++number) {
        const Seat& seat = (*this)[Player{number}];
        const DeviceInUse& in_use = seat.in_use;
        if (!seat.taken || (solo_ && !in_use.chosen && !seat.lost && devices_.ports().size() == builtin_ports))
            continue;
        snapshot.add(snapshot.now(), SeatState{Player{number}, seat.lost, !in_use.chosen, handle_of(in_use.shown),
                                               handle_of(in_use.in_hand), in_use.handled_at});
    }
    for (const Reserve& device : reserved_) snapshot.add(snapshot.now(), device);
    if (joining_ && !solo_) snapshot.add(snapshot.now(), AllowJoining{true});
}

void Seats::restore(const SeatState& state) {
    if (solo_ && state.player != Player{}) return;
    Seat& seat = seat_of(state.player);
    const Port in_hand = devices_.port_of(state.in_hand);
    seat.taken = true;
    seat.lost = state.lost;
    seat.in_use = {leader(devices_.port_of(state.in_use)), in_hand < builtin_ports ? Devices::no_port : in_hand,
                   state.handled_at, !state.idle};
    review();
}

}  // namespace tiller::detail
