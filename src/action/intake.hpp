#pragma once

#include <cmath>

#include "action/seats.hpp"
#include "device/touch_tracker.hpp"

namespace tiller::detail {

/// Checks and corrects what devices report, and writes to the log whatever of it is news.
class Intake {
public:
    /// Why input may be ignored.
    struct Conditions {
        bool focused = true;
        bool background = false;
        bool muted = false;
        Kinds disabled = 0;
    };

    Intake(Timeline& timeline, Roster& roster, Seats& seats, const Observers& observers, Counters& counters)
        : timeline_(timeline), roster_(roster), seats_(seats), observers_(observers), counters_(counters) {}

    /// A mouse can report 8,000 times a second, so its common case comes first. False if `push` must look at it.
    [[nodiscard]] bool merge_motion(const Event& event) {
        if (event.control != mouse::motion || event.device != DeviceId::mouse || !motion_is_routine_) return false;
        if (!(std::fabs(event.value.x) + std::fabs(event.value.y) <= Distance::most)) return false;
        Entry* open = timeline_.open_motion(event.time);
        if (open == nullptr) return false;
        open->distance += Distance::from({event.value.x, event.value.y});
        return true;
    }

    void push(const Event& event);
    void touch(const Touch& touch, std::span<const TouchControl> on_screen, Vec2 window);

    [[nodiscard]] const Conditions& conditions() const { return conditions_; }
    void set_conditions(const Conditions& conditions);
    /// Something has changed that `merge_motion` takes for granted.
    void forget_routine() { motion_is_routine_ = false; }

    /// Logs where an analog control is, if it may be heard.
    void log_level(Slot slot, ControlKey control);

    [[nodiscard]] bool hears(DeviceKind kind) const { return hears(conditions_, kind); }
    [[nodiscard]] std::span<const Contact> contacts() const { return touches_.contacts(); }

private:
    [[nodiscard]] static bool hears(const Conditions& conditions, DeviceKind kind);
    [[nodiscard]] bool enabled(Slot slot) const {
        return (conditions_.disabled & bit(roster_[slot].attachment.kind)) == 0;
    }
    [[nodiscard]] float limit(float value, float low, float high);
    void tell(Slot slot, Control control, Vec3 value, float seconds = 0) const;

    void take_button(Slot slot, Control control, ControlKey key, bool down);
    void take_cross(Slot slot, const Event& event);
    void take_level(Slot slot, Control control, Vec2 value);
    void take_travel(Slot slot, Control control, Vec2 value);
    void take_position(Slot slot, Control control, Vec2 value);
    void take_sensor(Slot slot, const Event& event);
    void learn_rest(const DeviceState& device, ControlState& state, std::uint8_t axes, Vec2 value) const;
    void watch_deflection(Slot slot, ControlState& state, Vec2 level);
    void watch_mouse(Vec2 travel);

    void put_at_rest(Slot slot);
    void mute(Slot slot);
    void unmute(Slot slot);

    Timeline& timeline_;
    Roster& roster_;
    Seats& seats_;
    const Observers& observers_;
    Counters& counters_;
    TouchTracker touches_;
    Conditions conditions_;
    bool motion_is_routine_ = false;
    Time nudge_start_{};
    Vec2 nudge_{};
};

}  // namespace tiller::detail
