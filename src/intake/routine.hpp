#pragma once

#include <bit>
#include <cmath>

#include "intake/seats.hpp"

namespace tiller::detail {

/// The short cuts for the events that make up nearly all input: a sound report from a control that `Intake` has found
/// to need no special care. Each does what `Intake::push` would, or nothing at all and gives false.
class Routine {
public:
    Routine(Timeline& timeline, Devices& devices, Seats& seats)
        : timeline_(timeline), devices_(devices), seats_(seats) {}

    [[nodiscard]] static bool is_motion(const Event& event) {
        return std::bit_cast<std::uint32_t>(event.control) == std::bit_cast<std::uint32_t>(mouse::motion) &&
               event.device == DeviceHandle::mouse;
    }

    /// A mouse can report 8,000 times a second, so this is the shortest.
    [[nodiscard]] bool merge_motion(const Event& event) {
        if (!timeline_.motion_is_open(event.time) || !is_sound_motion(event)) return false;
        timeline_.merge_motion(event.time, Distance{{event.value.x, event.value.y}});
        return true;
    }

    [[nodiscard]] bool start_motion(const Event& event) {
        if (devices_[mouse_port].routine_controls == 0 || !timeline_.can_append(event.time) || !is_sound_motion(event))
            return false;
        timeline_.start_motion(event.time, Distance{{event.value.x, event.value.y}});
        return true;
    }

    [[nodiscard]] bool take(const Event& event) {
        DeviceState& device = devices_.likely(event.device);
        if (device.handle != event.device || event.control.index >= device.routine_controls) return false;
        ControlState& state = device.controls[event.control.index];
        if (!timeline_.can_append(event.time)) return false;
        const auto named = std::bit_cast<std::uint32_t>(event.control);
        if (named == std::bit_cast<std::uint32_t>(state.routine_button)) return take_button(device, state, event);
        return state.routine_stick && event.control.kind == device.attachment.kind && take_stick(device, state, event);
    }

private:
    [[nodiscard]] static bool is_sound_motion(const Event& event) {
        return squared_length({event.value.x, event.value.y}) <= Distance::most * Distance::most;
    }

    [[nodiscard]] bool take_button(const DeviceState& device, ControlState& state, const Event& event) {
        // One of the two is exactly 0 and the other exactly 1 only if this is an edge, and a sound one.
        const auto now = std::bit_cast<std::uint32_t>(event.value.x);
        if ((now ^ std::bit_cast<std::uint32_t>(state.raw.x)) != std::bit_cast<std::uint32_t>(1.0F)) return false;
        state.raw.x = event.value.x;
        if (now == 0) {
            timeline_.append_at(event.time, EntryType::release, device.port, state.key);
        } else {
            state.since = event.time;
            timeline_.append_at(event.time, EntryType::press, device.port, state.key);
            seats_.use(device);
        }
        return true;
    }

    [[nodiscard]] bool take_stick(const DeviceState& device, ControlState& state, const Event& event) {
        const Part part = event.control.part;
        if (part != Part::x && part != Part::y && part != Part::whole) return false;
        const Vec2 was{state.raw.x, state.raw.y};
        const Vec2 level = part == Part::x   ? Vec2{event.value.x, was.y}
                           : part == Part::y ? Vec2{was.x, event.value.x}
                                             : Vec2{event.value.x, event.value.y};
        const bool in_range = std::fabs(level.x) <= 1 && std::fabs(level.y) <= 1;
        if (!in_range || state.is_at(level)) return false;
        Entry& entry = timeline_.append_at(event.time, EntryType::level, device.port, state.key);
        entry.value.x = level.x;
        entry.value.y = level.y;
        if (state.move(level, level, event.time)) seats_.use(device);
        return true;
    }

    Timeline& timeline_;
    Devices& devices_;
    Seats& seats_;
};

}  // namespace tiller::detail
