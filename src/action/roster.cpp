#include "action/roster.hpp"

#include <algorithm>

#include "fields/text.hpp"

namespace tiller::detail {
namespace {

std::vector<ControlState> states_of(const ControlCatalog& catalog, DeviceKind kind) {
    std::vector<ControlState> states;
    for (const Control control : catalog.controls(kind)) {
        const ControlType type = catalog.type(control);
        states.resize(control.index + (type == ControlType::cross ? 5U : 1U));  // Then come a cross's four buttons.
        states[control.index].type = type;
        states[control.index].key = key_of(control);
        for (const Part part : {Part::whole, Part::up, Part::down, Part::left, Part::right, Part::x, Part::y}) {
            if (catalog.reportable(control[part])) states[control.index].parts |= 1U << static_cast<unsigned>(part);
        }
    }
    return states;
}

}  // namespace

Roster::Roster(Timeline& timeline, const ControlCatalog& catalog, const std::vector<std::string>& named_joysticks)
    : timeline_(timeline), catalog_(catalog), named_joysticks_(named_joysticks) {
    constexpr std::size_t usual_notices = 64;
    coming_.reserve(usual_notices);
    notices_.reserve(usual_notices);
    slots_.reserve(slot_count);
    by_handle_.fill(&states_[keyboard_slot]);
    occupy(keyboard_slot, DeviceId::keyboard, {DeviceKind::keyboard, "Keyboard"});
    occupy(mouse_slot, DeviceId::mouse, {DeviceKind::mouse, "Mouse"});
    occupy(touch_slot, DeviceId::touch, {DeviceKind::touch, "Touch screen"});
}

Slot Roster::connect(const DeviceInfo& info) {
    const bool pluggable =
        info.kind == DeviceKind::pad || info.kind == DeviceKind::joy ||
        (info.kind > DeviceKind::touch && static_cast<std::size_t>(info.kind) < catalog_.kind_count());
    const auto slot =
        static_cast<Slot>(std::ranges::find(states_, DeviceId::none, &DeviceState::handle) - states_.begin());
    if (!pluggable || slot == no_slot) return no_slot;
    occupy(slot, static_cast<DeviceId>(next_handle_++), info);
    notify({NoticeType::connected, states_[slot].handle});
    return slot;
}

void Roster::occupy(Slot slot, DeviceId handle, const DeviceInfo& info) {
    DeviceState& state = states_[slot] = {.handle = handle, .slot = slot, .connected_at = timeline_.latest()};
    by_handle_[static_cast<std::size_t>(handle) % by_handle_.size()] = &state;
    state.controls = states_of(catalog_, info.kind);
    state.attachment.kind = info.kind;
    state.attachment.controls = static_cast<std::uint16_t>(state.controls.size());
    devices_.push_back({info, handle});
    slots_.push_back(slot);
    plugged_ = std::span{slots_}.subspan(std::min<std::size_t>(slots_.size(), builtin_slots));
    attach(slot);
}

void Roster::disconnect(Slot slot) {
    set_players(slot, 0);
    timeline_.append(EntryType::rest, slot);
    notify({NoticeType::disconnected, states_[slot].handle});
    std::ranges::find(devices_, states_[slot].handle, &Device::handle)->connected = false;
    states_[slot] = {};
    std::erase(slots_, slot);
    plugged_ = std::span{slots_}.subspan(builtin_slots);
}

const Device* Roster::find(DeviceId device) const {
    const auto found = std::ranges::lower_bound(devices_, device, {}, &Device::handle);
    return found != devices_.end() && found->handle == device ? &*found : nullptr;
}

void Roster::set_players(Slot slot, std::uint16_t players) {
    if (states_[slot].attachment.players == players) return;
    states_[slot].attachment.players = players;
    std::ranges::find(devices_, states_[slot].handle, &Device::handle)->players = players;
    attach(slot);
}

void Roster::rename_joysticks() {
    for (const Slot slot : plugged_) {
        if (states_[slot].attachment.kind == DeviceKind::joy) attach(slot);
    }
}

void Roster::attach(Slot slot) {
    const Device& device = info(slot);
    Traits traits = device.family == PadFamily::nintendo ? confirms_with_east : confirms_with_south;
    for (std::size_t index = 0; device.kind == DeviceKind::joy && index < named_joysticks_.size(); ++index) {
        const std::string& text = named_joysticks_[index];
        const bool named = lower(device.id) == text || lower(device.serial) == text ||
                           lower(device.name).find(text) != std::string::npos;
        if (named) traits |= first_named_joystick << index;
    }
    states_[slot].attachment.traits = traits;
    timeline_.append(EntryType::attach, slot).attachment = states_[slot].attachment;
}

void Roster::publish_notices() {
    for (const Notice& notice : notices_) {
        if (notice.type == NoticeType::disconnected)
            devices_.erase(devices_.begin() + (find(notice.device) - devices_.data()));
    }
    notices_.swap(coming_);
    coming_.clear();
}

}  // namespace tiller::detail
