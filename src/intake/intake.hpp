#pragma once

#include "device/touch_tracker.hpp"
#include "intake/seats.hpp"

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

    Intake(Timeline& timeline, Devices& devices, Seats& seats, const Observers& observers, Counters& counters)
        : timeline_(timeline), devices_(devices), seats_(seats), observers_(observers), counters_(counters) {}

    void push(const Event& event);
    void touch(const Touch& touch, std::span<const TouchControl> on_screen, Vec2 window);

    [[nodiscard]] const Conditions& conditions() const { return conditions_; }
    void set_conditions(const Conditions& conditions);
    /// Tells a device's state what the conditions mean for it.
    void admit(Port port);
    void end_frame() {
        if (timeline_.mouse_moved() || conditions_.muted) watch_mouse();
    }
    /// Something has changed, so each device's next event gets a full look.
    void forget_routine();

    /// Logs where an analog control is, if it may be heard.
    void log_level(Port port, ControlKey control);

    [[nodiscard]] std::span<const Contact> contacts() const { return touches_.contacts(); }

private:
    [[nodiscard]] float limit(float value, float low, float high);
    void tell(Port port, Control control, Vec3 value, float seconds = 0) const;
    void use(Port port);

    void take_button(Port port, Control control, ControlKey key, bool down);
    void take(Port port, const Event& event);
    void note_routine(DeviceState& device, Control control);
    void take_cross(Port port, const Event& event);
    void take_level(Port port, Control control, Vec2 value);
    void take_travel(Port port, Control control, Vec2 value);
    void take_position(Port port, Control control, Vec2 value);
    void take_sensor(Port port, const Event& event);
    void learn_rest(const DeviceState& device, ControlState& state, std::uint8_t axes, Vec2 value) const;

    void watch_mouse();

    void put_at_rest(Port port);
    void mute(Port port);
    void unmute(Port port);

    Timeline& timeline_;
    Devices& devices_;
    Seats& seats_;
    const Observers& observers_;
    Counters& counters_;
    TouchTracker touches_;
    Conditions conditions_;
    Time focused_at_ = -never;

    Time nudge_start_{};
    Vec2 nudge_{};
};

}  // namespace tiller::detail
