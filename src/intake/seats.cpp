#include "intake/seats.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "device/device_names.hpp"
#include "tiller/detail/inlining.hpp"

namespace tiller::detail {
namespace {

bool could_be_same(const DeviceInfo& a, const DeviceInfo& b) {
    return a.kind == b.kind && !a.id.empty() && a.id == b.id &&
           (a.serial == b.serial || !has_serial(a) || !has_serial(b));
}

bool is_surely_same(const DeviceInfo& a, const DeviceInfo& b) {
    return has_serial(a) && are_identical(a, b);
}

}  // namespace

Seats::Seats(Devices& devices, int players, bool solo)
    : devices_(devices), seats_(static_cast<std::size_t>(players)), started_solo_(solo || players == 1) {
    if (!started_solo_) return;
    seats_.front() = {.taken = true, .announced = keyboard_port};
    play_solo();
    joining_ = players == 1;
}

DeviceHandle Seats::handle_of(Port port) const {
    return port == Devices::no_port ? DeviceHandle::none : devices_[port].handle;
}

bool Seats::drives(Port port, Player player) const {
    return port != Devices::no_port && (devices_[port].attachment.players & bit(player)) != 0;
}

Port Seats::first_device(Player player) const {
    for (const Port port : devices_.ports()) {
        if (drives(port, player) && !devices_[port].sensors_only) return port;
    }
    return Devices::no_port;
}

/// A pad that loses its radio link, or is put on a cable, may be back before the platform has missed it.
Port Seats::other_connection(Port port) const {
    Port latest = Devices::no_port;
    for (const Port other : devices_.ports()) {
        const bool seated = other != port && devices_[other].attachment.players != 0;
        if (seated && is_surely_same(devices_.info(port), devices_.info(other))) latest = other;
    }
    return latest;
}

/// The players who wait for this device. Of identical ones, that is the one on the same port, or else the first.
std::uint16_t Seats::claim_reserved(const DeviceInfo& info) {
    const auto unlikeness = [&info](const Reserve& it) {
        return std::tuple{!could_be_same(it.info, info) && !is_surely_same(it.info, info),
                          it.info.serial != info.serial, it.info.port != info.port, std::countr_zero(it.players)};
    };
    const auto best = std::ranges::min_element(reserved_, {}, unlikeness);
    if (best == reserved_.end() || std::get<0>(unlikeness(*best))) return 0;
    std::uint16_t players = best->players;
    if (solo_ || has_serial(info) || !has_serial(best->info)) {
        reserved_.erase(best);
        return players;
    }
    // This may be the pad on a link that gives no serial number, or another one. So it only fills in.
    for (int number = 1; number <= count(); ++number) {
        if (!seat_of(Player{number}).lost) players &= static_cast<std::uint16_t>(~bit(Player{number}));
    }
    return players;
}

void Seats::on_connect(Port port) {
    if (devices_[port].sensors_only) return review();
    const Port old = other_connection(port);
    const std::uint16_t players =
        old != Devices::no_port ? devices_[old].attachment.players : claim_reserved(devices_.info(port));
    for (int number = 1; number <= count(); ++number) {
        const Player player{number};
        if ((players & bit(player)) == 0) continue;
        DeviceInUse& in_use = seat_of(player).in_use;
        if (old != Devices::no_port && in_use.in_hand == old) in_use.in_hand = port;
        if (old != Devices::no_port && in_use.shown == old) in_use.shown = port;
        if (!solo_ || seat_of(player).lost) seat(port, player, devices_[port].attachment.players);
    }
    if (solo_) set_players(port, 1);
}

void Seats::on_disconnect(Port port) {
    const std::uint16_t players = devices_[port].attachment.players;
    if (players == 0 || devices_[port].sensors_only) return;
    const Port other = other_connection(port);
    // In solo play every device drives the player anyway, so only the one that they miss is waited for.
    if (other == Devices::no_port && (!solo_ || seats_.front().in_use.in_hand == port)) {
        reserve({devices_.info(port), players});
    }
    devices_.set_players(port, 0);
    for (int number = 1; number <= count(); ++number) {
        const Player player{number};
        if ((players & bit(player)) == 0) continue;
        DeviceInUse& in_use = seat_of(player).in_use;
        if (in_use.in_hand == port && drives(other, player)) in_use.show(other);
        if (in_use.in_hand == port || first_device(player) == Devices::no_port) lose(player, port);
    }
    review();
}

void Seats::on_switch_off(Port port) {
    const std::uint16_t players = devices_[port].attachment.players;
    set_players(port, 0);
    for (int number = 1; number <= count(); ++number) {
        const Player player{number};
        if ((players & bit(player)) != 0 && first_device(player) == Devices::no_port) lose(player, port);
    }
}

void Seats::reserve(const Reserve& device) {
    if (reserved_.size() == limits::devices) reserved_.erase(reserved_.begin());
    reserved_.push_back(device);
}

void Seats::lose(Player player, Port port) {
    if (std::exchange(seat_of(player).lost, true)) return;
    devices_.notify({NoticeType::seat_lost, devices_[leader(port)].handle, player});
}

std::optional<Player> Seats::open_seat() const {
    const auto open = std::ranges::find(seats_, false, &Seat::taken);
    if (!joining_ || open == seats_.end()) return std::nullopt;
    return Player{static_cast<int>(open - seats_.begin()) + 1};
}

bool Seats::join(Port port) {
    const auto lost = std::ranges::find(seats_, true, &Seat::lost);
    const Player player = open_seat().value_or(Player{static_cast<int>(lost - seats_.begin()) + 1});
    if (player.number() > count()) return false;
    stand_in(port, player);
    return true;
}

/// The player goes on with another device. Only one with a serial number can still prove that the seat is its own.
void Seats::stand_in(Port port, Player player) {
    for (Reserve& it : reserved_) {
        if (solo_ || !has_serial(it.info)) it.players &= static_cast<std::uint16_t>(~bit(player));
    }
    std::erase_if(reserved_, [](const Reserve& it) { return it.players == 0; });
    seat(port, player, devices_[port].attachment.players);
}

void Seats::use(Port port, Time now) {
    for (unsigned players = devices_[port].attachment.players; players != 0; players &= players - 1) {
        const Player player{std::countr_zero(players) + 1};
        Seat& seat = seat_of(player);
        if (seat.in_use.use(devices_, port, now) && seat.lost) [[unlikely]]
            stand_in(port, player);
    }
}

void Seats::assign(Port port, Player player, bool shared) {
    if (player != Player{}) end_solo();
    const std::uint16_t had = devices_[port].attachment.players;
    const std::uint16_t keeping = shared ? had : 0;
    if (had != (keeping | bit(player))) seat(port, player, keeping);
    for (int number = 1; number <= count(); ++number) {
        const Player other{number};
        if ((had & bit(other)) != 0 && first_device(other) == Devices::no_port) lose(other, port);
    }
}

void Seats::seat(Port port, Player player, std::uint16_t keeping) {
    Seat& seat = seat_of(player);
    devices_.notify(
        {seat.lost ? NoticeType::seat_regained : NoticeType::joined, devices_[leader(port)].handle, player});
    if (seat.lost && seat.in_use.shown != leader(port)) seat.in_use.show(port);
    seat.in_use.chosen = true;
    seat.taken = true;
    seat.lost = false;
    set_players(port, keeping | bit(player));
}

void Seats::leave(Player player) {
    Seat& seat = seat_of(player);
    if (solo_ || !seat.taken) return;
    devices_.notify({NoticeType::left, device_in_use(player), player});
    seat = {};
    const auto others = static_cast<std::uint16_t>(~bit(player));
    for (Reserve& it : reserved_) it.players &= others;
    std::erase_if(reserved_, [](const Reserve& it) { return it.players == 0; });
    for (const Port port : devices_.ports()) devices_.set_players(port, devices_[port].attachment.players & others);
    review();
}

void Seats::allow_joining(bool on) {
    joining_ = on;
    if (on) end_solo();
}

void Seats::play_solo() {
    solo_ = true;
    joining_ = false;
    for (const Port port : devices_.ports()) {
        if (!devices_[port].switched_off) devices_.set_players(port, 1);
    }
    review();
    Seat& first = seats_.front();
    if (!first.lost) reserved_.clear();
    if (!std::exchange(first.taken, true)) devices_.notify({NoticeType::joined, device_in_use(Player{}), Player{}});
}

void Seats::end_solo() {
    if (!solo_ || count() == 1) return;
    solo_ = false;
    // A player who waits for their pad is not handed the keyboard.
    const Port kept = seats_.front().lost ? Devices::no_port : seats_.front().in_use.shown;
    for (const Port port : devices_.ports()) {
        const bool is_kept = leader(port) == kept || devices_[port].sensors_only ||
                             (kept != Devices::no_port && is_surely_same(devices_.info(port), devices_.info(kept)));
        if (!is_kept) devices_.set_players(port, 0);
    }
    review();
}

void Seats::set_players(Port port, std::uint16_t players) {
    devices_.set_players(leader(port), players);
    if (leader(port) == keyboard_port) devices_.set_players(mouse_port, players);
    review();
}

/// After devices changed hands: gives each player a device in use that is theirs, and a phone's sensors to its holder.
void Seats::review() {
    for (int number = 1; number <= count(); ++number) {
        const Player player{number};
        Seat& seat = seat_of(player);
        DeviceInUse& in_use = seat.in_use;
        if (!drives(in_use.in_hand, player)) in_use.in_hand = Devices::no_port;
        if (drives(in_use.shown, player)) continue;
        // The port may go to another device before the frame ends.
        if (seat.announced == in_use.shown) seat.announced = Devices::no_port;
        in_use.show(first_device(player));
    }

    DeviceInUse& first = seats_.front().in_use;
    const std::uint16_t on_screen = devices_[touch_port].attachment.players;
    for (const Port port : devices_.ports()) {
        const DeviceState& device = devices_[port];
        if (device.switched_off) continue;
        if (device.sensors_only) {
            devices_.set_players(port, on_screen != 0 ? on_screen : (seats_.front().taken ? 1 : 0));
        } else if (solo_ && !first.chosen && !seats_.front().lost && first.in_hand == Devices::no_port &&
                   device.is_gamepad() && device.enabled && drives(port, Player{})) {
            first.show(port);  // Whoever has a pad plugged in most likely means to play with it.
        }
    }
}

void Seats::announce(Seat& seat) {
    const Port port = seat.announced = seat.in_use.shown;
    const Player player{static_cast<int>(&seat - seats_.data()) + 1};
    if (port != Devices::no_port) devices_.notify({NoticeType::device_in_use, devices_[port].handle, player});
}

}  // namespace tiller::detail
