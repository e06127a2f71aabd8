#pragma once

#include <array>
#include <span>
#include <vector>

#include "action/timeline.hpp"
#include "device/device_state.hpp"

namespace tiller::detail {

/// The devices that are connected, and the notices about them.
class Roster {
public:
    static constexpr Slot no_slot = slot_count;

    /// `named_joysticks` are the texts in bindings' `joy[...]`, in the order of their traits.
    Roster(Timeline& timeline, const ControlCatalog& catalog, const std::vector<std::string>& named_joysticks);

    /// Gives `no_slot` if there is no room, or if no device of that kind can be plugged in.
    [[nodiscard]] Slot connect(const DeviceInfo& info);
    void disconnect(Slot slot);

    [[nodiscard]] Slot slot_of(DeviceId device) const {
        if (device <= DeviceId::touch) return static_cast<Slot>(device);
        for (const Slot slot : plugged_) {
            if (states_[slot].handle == device) return slot;
        }
        return no_slot;
    }

    /// The device, unless another whose handle looks alike came later, or it is gone: check the handle.
    [[nodiscard]] DeviceState& likely(DeviceId device) {
        return *by_handle_[static_cast<std::size_t>(device) % by_handle_.size()];
    }

    [[nodiscard]] DeviceState& operator[](Slot slot) { return states_[slot]; }
    [[nodiscard]] const DeviceState& operator[](Slot slot) const { return states_[slot]; }
    [[nodiscard]] const Device& info(Slot slot) const { return *find(states_[slot].handle); }
    [[nodiscard]] const Device* find(DeviceId device) const;
    [[nodiscard]] std::span<const Device> devices() const { return devices_; }
    /// In the order of connecting, the built-in ones first.
    [[nodiscard]] std::span<const Slot> slots() const { return slots_; }

    void set_players(Slot slot, std::uint16_t players);
    /// Tells the readers again what each joystick is, after new names for them appeared.
    void rename_joysticks();

    void notify(const Notice& notice) { coming_.push_back(notice); }
    [[nodiscard]] std::span<const Notice> notices() const { return notices_; }
    void end_frame() {
        if (!coming_.empty() || !notices_.empty()) publish_notices();
    }

private:
    void occupy(Slot slot, DeviceId handle, const DeviceInfo& info);
    void attach(Slot slot);
    void publish_notices();

    Timeline& timeline_;
    const ControlCatalog& catalog_;
    const std::vector<std::string>& named_joysticks_;
    std::array<DeviceState, slot_count> states_;
    std::array<DeviceState*, 64> by_handle_{};
    std::vector<Slot> slots_;
    std::span<const Slot> plugged_;  // Those after the built-in ones.
    std::vector<Device> devices_;
    std::uint32_t next_handle_ = builtin_slots;
    std::vector<Notice> coming_;
    std::vector<Notice> notices_;
};

}  // namespace tiller::detail
