#include "intake/devices.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "device/device_names.hpp"

namespace tiller::detail {
namespace {

std::vector<ControlState> states_of(const ControlCatalog& catalog, DeviceKind kind) {
    std::vector<ControlState> states;
    for (const Control control : catalog.controls(kind)) {
        const ControlType type = catalog.type(control);
        states.resize(control.index + (type == ControlType::cross ? 5U : 1U));  // Then come a cross's four buttons.
        states[control.index].type = type;
        for (const Part part : {Part::whole, Part::up, Part::down, Part::left, Part::right, Part::x, Part::y}) {
            if (catalog.reportable(control[part])) states[control.index].parts |= 1U << static_cast<unsigned>(part);
        }
    }
    states.shrink_to_fit();
    return states;
}

}  // namespace

Devices::Devices(Timeline& timeline, const ControlCatalog& catalog, const std::vector<std::string>& named_joysticks)
    : timeline_(timeline), catalog_(catalog), named_joysticks_(named_joysticks) {
    constexpr std::size_t usual_notices = 64;
    coming_.reserve(usual_notices);
    notices_.reserve(usual_notices);
    ports_.reserve(port_count);
    occupy(keyboard_port, DeviceHandle::keyboard, {DeviceKind::keyboard, "Keyboard"});
    occupy(mouse_port, DeviceHandle::mouse, {DeviceKind::mouse, "Mouse"});
    occupy(touch_port, DeviceHandle::touch, {DeviceKind::touch, "Touch screen"});
}

Port Devices::connect(const DeviceInfo& info) {
    const bool pluggable =
        info.kind == DeviceKind::pad || info.kind == DeviceKind::joy ||
        (info.kind > DeviceKind::touch && static_cast<std::size_t>(info.kind) < catalog_.kind_count());
    const auto port =
        static_cast<Port>(std::ranges::find(states_, DeviceHandle::none, &DeviceState::handle) - states_.begin());
    if (!pluggable || port == no_port) return no_port;
    occupy(port, static_cast<DeviceHandle>(next_handle_++), info);
    known_.on_connect(info, states_[port]);
    for (const Port other : ports().subspan(builtin_ports)) {
        const int ordinal = known_.ordinal(states_[other].handle);
        if (std::exchange(listing(other).ordinal, ordinal) != ordinal || other == port) attach(other);
    }
    notify({NoticeType::connected, states_[port].handle});
    return port;
}

void Devices::occupy(Port port, DeviceHandle handle, const DeviceInfo& info) {
    DeviceState& state = states_[port] = {.handle = handle, .port = port, .connected_at = timeline_.latest()};
    state.controls = states_of(catalog_, info.kind);
    state.attachment.kind = info.kind;
    state.sensors_only = info.sensors_only;
    state.attachment.controls = static_cast<std::uint16_t>(state.controls.size());
    listed_.push_back({info, handle});
    ports_.push_back(port);
    ++revision_;
    if (port < builtin_ports) attach(port);
}

Device& Devices::listing(Port port) {
    return *std::ranges::find(listed_, states_[port].handle, &Device::handle);
}

void Devices::disconnect(Port port) {
    set_players(port, 0);
    timeline_.append(EntryType::rest, port);
    notify({NoticeType::disconnected, states_[port].handle});
    listing(port).connected = false;
    known_.on_disconnect(states_[port]);
    states_[port] = {};
    std::erase(ports_, port);
}

const Device* Devices::find(DeviceHandle device) const {
    const auto found = std::ranges::lower_bound(listed_, device, {}, &Device::handle);
    return found != listed_.end() && found->handle == device ? &*found : nullptr;
}

void Devices::set_players(Port port, std::uint16_t players) {
    if (states_[port].attachment.players == players) return;
    states_[port].attachment.players = players;
    listing(port).players = players;
    attach(port);
}

void Devices::switch_off(Port port, bool off) {
    states_[port].switched_off = off;
    listing(port).enabled = !off;
}

void Devices::set_battery(Port port, const Battery& battery) {
    constexpr float low = 0.2F;
    constexpr float recovered = 0.4F;  // The reading wavers as the motors start and stop.
    listing(port).battery = battery;
    DeviceState& state = states_[port];
    if (battery.charging || battery.level.value_or(0) > recovered) {
        state.battery_is_low = false;
    } else if (battery.level.value_or(1) <= low && !state.switched_off && !std::exchange(state.battery_is_low, true)) {
        const std::uint16_t players = state.attachment.players;
        notify({NoticeType::battery_low, state.handle, Player{players == 0 ? 1 : std::countr_zero(players) + 1}});
    }
}

void Devices::rename_joysticks() {
    for (const Port port : ports().subspan(builtin_ports)) {
        if (states_[port].attachment.kind == DeviceKind::joy) attach(port);
    }
}

void Devices::attach(Port port) {
    ++revision_;
    const Device& device = info(port);
    Traits traits = east_confirms(device.family) ? confirms_with_east : confirms_with_south;
    const Control cancel = cancel_button(ConfirmButton::by_family, device.family);
    if (cancel != pad::south) traits |= cancel == pad::east ? cancels_with_east : cancels_with_west;
    for (std::size_t index = 0; device.kind == DeviceKind::joy && index < named_joysticks_.size(); ++index) {
        if (is_named(device, named_joysticks_[index])) traits |= first_named_joystick << index;
    }
    states_[port].attachment.traits = traits;
    timeline_.append(EntryType::attach, port).attachment = states_[port].attachment;
}

void Devices::snapshot(Snapshot& snapshot) const {
    known_.snapshot(snapshot);
    for (const Port port : ports().subspan(builtin_ports)) {
        const Device& device = info(port);
        const Time connected_at = states_[port].connected_at;
        snapshot.add(connected_at, Connect{device.handle, device});
        if (!device.enabled) snapshot.add(connected_at, EnableDevice{device.handle, false});
        if (device.battery != Battery{}) snapshot.add(snapshot.now(), BatteryChange{device.handle, device.battery});
    }
}

void Devices::publish_notices() {
    for (const Notice& notice : notices_) {
        if (notice.type == NoticeType::disconnected)
            listed_.erase(listed_.begin() + (find(notice.device) - listed_.data()));
    }
    notices_.swap(coming_);
    coming_.clear();
}

}  // namespace tiller::detail
