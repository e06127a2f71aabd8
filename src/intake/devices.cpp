#include "intake/devices.hpp"

#include <algorithm>

#include "base/text.hpp"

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
    notify({NoticeType::connected, states_[port].handle});
    return port;
}

void Devices::occupy(Port port, DeviceHandle handle, const DeviceInfo& info) {
    DeviceState& state = states_[port] = {.handle = handle, .port = port, .connected_at = timeline_.latest()};
    state.controls = states_of(catalog_, info.kind);
    state.attachment.kind = info.kind;
    state.attachment.controls = static_cast<std::uint16_t>(state.controls.size());
    listed_.push_back({info, handle});
    ports_.push_back(port);
    plugged_ = std::span{ports_}.subspan(std::min<std::size_t>(ports_.size(), builtin_ports));
    attach(port);
}

void Devices::disconnect(Port port) {
    set_players(port, 0);
    timeline_.append(EntryType::rest, port);
    notify({NoticeType::disconnected, states_[port].handle});
    std::ranges::find(listed_, states_[port].handle, &Device::handle)->connected = false;
    states_[port] = {};
    std::erase(ports_, port);
    plugged_ = std::span{ports_}.subspan(builtin_ports);
}

const Device* Devices::find(DeviceHandle device) const {
    const auto found = std::ranges::lower_bound(listed_, device, {}, &Device::handle);
    return found != listed_.end() && found->handle == device ? &*found : nullptr;
}

void Devices::set_players(Port port, std::uint16_t players) {
    if (states_[port].attachment.players == players) return;
    states_[port].attachment.players = players;
    std::ranges::find(listed_, states_[port].handle, &Device::handle)->players = players;
    attach(port);
}

void Devices::rename_joysticks() {
    for (const Port port : plugged_) {
        if (states_[port].attachment.kind == DeviceKind::joy) attach(port);
    }
}

void Devices::attach(Port port) {
    const Device& device = info(port);
    Traits traits = east_confirms(device.family) ? confirms_with_east : confirms_with_south;
    for (std::size_t index = 0; device.kind == DeviceKind::joy && index < named_joysticks_.size(); ++index) {
        const std::string& text = named_joysticks_[index];
        const bool named = lower(device.id) == text || lower(device.serial) == text ||
                           lower(device.name).find(text) != std::string::npos;
        if (named) traits |= first_named_joystick << index;
    }
    states_[port].attachment.traits = traits;
    timeline_.append(EntryType::attach, port).attachment = states_[port].attachment;
}

void Devices::snapshot(Snapshot& snapshot) const {
    for (const Port port : plugged_)
        snapshot.add(states_[port].connected_at, Connect{states_[port].handle, info(port)});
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
