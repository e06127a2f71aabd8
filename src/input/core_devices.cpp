// What `Core` does with the game's calls about devices and seats. These cannot apply in the past.

#include <algorithm>
#include <string>
#include <utility>

#include "device/device_names.hpp"
#include "input/core.hpp"
#include "tiller/fields.hpp"
#include "tiller/profile_fields.hpp"

namespace tiller::detail {

void Core::mute(bool on, Player player) {
    muted_by_game_ = static_cast<std::uint16_t>(on ? muted_by_game_ | bits(player) : muted_by_game_ & ~bits(player));
    update_mute(player);
}

void Core::hold_mute(bool held, Player player) {
    for (int number = 1; number <= profiles_.players(); ++number) {
        if ((bits(player) & bit(Player{number})) != 0) mute_holds_[Player{number}.index()] += held ? 1 : -1;
    }
    update_mute(player);
}

void Core::update_mute(Player player) {
    std::uint16_t muted = muted_by_game_;
    for (int number = 1; number <= profiles_.players(); ++number) {
        if (mute_holds_[Player{number}.index()] > 0) muted |= bit(Player{number});
    }
    muted &= bits(player);
    if (muted == 0 || muted == bits(player)) return apply(Mute{muted != 0, player});
    for (int number = 1; number <= profiles_.players(); ++number) {
        apply(Mute{(muted & bit(Player{number})) != 0, Player{number}});
    }
}

void Core::begin(Interruption& interruption, Player player) {
    interruptions_.emplace_back(&interruption, player);
    hold_mute(true, player);
}

void Core::end(Interruption& interruption) {
    const auto found = std::ranges::find(interruptions_, &interruption, &std::pair<Interruption*, Player>::first);
    if (found == interruptions_.end()) return;
    const Player player = found->second;
    interruptions_.erase(found);
    hold_mute(false, player);
}

bool Core::handle(When /*when*/, const Mute& command) {
    const std::uint16_t players = bits(command.player);
    Intake::Conditions conditions = intake_.conditions();
    const auto muted =
        static_cast<std::uint16_t>(command.on ? conditions.muted | players : conditions.muted & ~players);
    if (std::exchange(conditions.muted, muted) == muted) return players != 0;
    announce(When::latest, command);
    intake_.set_conditions(conditions);
    return true;
}

bool Core::handle(When /*when*/, const AllowJoining& command) {
    if (command.on != seats_.joining()) announce(When::latest, command);
    seats_.allow_joining(command.on);
    intake_.follow_seats();
    return true;
}

bool Core::handle(When /*when*/, const Assign& command) {
    const Port port = devices_.port_of(command.device);
    if (port == Devices::no_port || !knows(command.player)) return false;
    if (devices_[port].sensors_only || devices_[port].switched_off) return false;
    announce(When::latest, command);
    seats_.assign(port, command.player, command.shared);
    intake_.follow_seats();
    return true;
}

bool Core::handle(When /*when*/, const Leave& command) {
    if (!knows(command.player)) return false;
    announce(When::latest, command);
    free_seat(command.player);
    intake_.follow_seats();
    return true;
}

void Core::free_seat(Player player) {
    seats_.leave(player);
    rumbler_.stop(bit(player));
    send(When::latest, bit(player), Leave{player});
}

bool Core::handle(When /*when*/, const PlaySolo& command) {
    if (seats_.solo()) return true;
    announce(When::latest, command);
    for (int number = 2; number <= profiles_.players(); ++number) free_seat(Player{number});
    seats_.play_solo();
    intake_.follow_seats();
    return true;
}

bool Core::handle(When /*when*/, const SeatState& command) {
    if (!knows(command.player)) return false;
    announce(When::latest, command);
    seats_.restore(command);
    intake_.follow_seats();
    return true;
}

bool Core::handle(When /*when*/, const ControlScene& command) {
    if (!intake_.restore(command)) return false;
    announce(When::latest, command);
    return true;
}

bool Core::handle(When /*when*/, const Reserve& command) {
    if ((command.players & bits(every_player)) == 0) return false;
    announce(When::latest, command);
    seats_.reserve(command);
    return true;
}

void Core::enable(DeviceHandle device, bool on) {
    const Port port = devices_.port_of(device);
    if (port < builtin_ports) return apply(Enable{devices_[port].attachment.kind, on});
    if (port != Devices::no_port) {
        std::string name = saved_name(devices_.info(port));
        std::erase(disabled_devices_, name);
        if (!on && !name.empty()) disabled_devices_.push_back(std::move(name));
    }
    apply(EnableDevice{device, on});
}

void Core::set_disabled_devices(std::span<const std::string> names) {
    disabled_devices_ = std::vector(names.begin(), names.end());  // A copy first, since it may be our own list.
    for (const Port port : devices_.ports().subspan(builtin_ports)) {
        if (!saved_name(devices_.info(port)).empty()) apply(EnableDevice{devices_[port].handle, !is_disabled(port)});
    }
}

bool Core::is_disabled(Port port) const {
    const std::string name = saved_name(devices_.info(port));
    return !name.empty() && std::ranges::count(disabled_devices_, name) != 0;
}

bool Core::handle(When /*when*/, const EnableDevice& command) {
    const Port port = devices_.port_of(command.device);
    if (port < builtin_ports || port == Devices::no_port) return false;
    if (devices_[port].switched_off != command.on) return true;
    announce(When::latest, command);
    devices_.switch_off(port, !command.on);
    intake_.admit(port);
    command.on ? seats_.on_connect(port) : seats_.on_switch_off(port);
    intake_.follow_seats();
    return true;
}

bool Core::handle(When /*when*/, const Calibrate& command) {
    const Port port = devices_.port_of(command.device);
    if (port == Devices::no_port || devices_[port].attachment.kind != DeviceKind::pad) return false;
    if (!validate(command.calibration).empty()) return false;
    announce(When::latest, command);
    calibrations_.set(port, command.calibration);
    return true;
}

void Core::recalibrate_gyro(DeviceHandle device) {
    const Port port = devices_.port_of(device);
    Calibration without_bias = port == Devices::no_port ? Calibration{} : calibrations_.get(port);
    without_bias.gyro_bias.reset();
    apply(Calibrate{device, without_bias});
    if (port != Devices::no_port) devices_[port].bias_wanted = true;
}

/// A recorder writes this of its own accord, so it is not passed on.
bool Core::handle(When /*when*/, const TrustSensors& /*command*/) {
    intake_.trust_sensors();
    return true;
}

bool Core::needs_sensors(DeviceHandle device) const {
    const Port port = devices_.port_of(device);
    if (port == Devices::no_port) return false;
    const DeviceState& state = devices_[port];
    if (state.attachment.kind != DeviceKind::pad || !state.heard || !state.enabled) return false;
    if (sensors_kept_on_ || (state.bias_wanted && !state.gyro.known)) return true;
    for (int number = 1; number <= profiles_.players(); ++number) {
        const Player player{number};
        if ((state.attachment.players & bit(player)) == 0) continue;
        if (mute_holds_[player.index()] > 0 || sensor_demand_.in_stack(player, stacks_[player])) return true;
        // A pad is most likely to lie still before play begins. A phone's system finds the bias itself.
        if (sensor_demand_.binds_gyro(player) && !state.gyro.known && !state.sensors_only) return true;
    }
    return false;
}

}  // namespace tiller::detail
