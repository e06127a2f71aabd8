#pragma once

#include <utility>

#include "device/touch_tracker.hpp"
#include "intake/event_checks.hpp"
#include "intake/mouse_nudge.hpp"
#include "intake/seats.hpp"
#include "intake/twins.hpp"

namespace tiller::detail {

/// Checks and corrects what devices report, and writes to the log whatever of it is news.
class Intake {
public:
    /// Why input may be ignored.
    struct Conditions {
        bool focused = true;
        bool background = false;
        std::uint16_t muted = 0;  ///< A bit for each player.
        Kinds disabled = 0;
    };

    Intake(Timeline& timeline, Devices& devices, Seats& seats, const Observers& observers, Counters& counters)
        : timeline_(timeline), devices_(devices), seats_(seats), observers_(observers), counters_(counters) {}

    /// Whether it is from a control that its device has, and all its numbers are finite.
    [[nodiscard]] bool is_valid(const Event& event) const { return is_valid(devices_.state_of(event.device), event); }
    /// Handles the first event, and those after it that go with it: a mouse can report 8,000 times a second. Gives the
    /// next one.
    TILLER_INLINE const Event* push(const Event* event, const Event* end) {
        if (half_report_.device != nullptr && are_one_report(half_report_.event, *event)) {
            handle_halves(*std::exchange(half_report_.device, nullptr), half_report_.event, *event);
            return event + 1;
        }
        if (event->device == DeviceHandle::mouse && is_clean_mouse_report(*event) &&
            event->time >= timeline_.latest() && event->time < last_time && is_settled())
            return handle_mouse(event, end);

        DeviceState* const device = devices_.state_of(event->device);
        if (!is_valid(device, *event)) [[unlikely]] {
            ++counters_.dropped;
            return event + 1;
        }
        const ControlType type = device->controls[event->control.index].type;
        stamp(event->time);
        if (type == ControlType::stick && event->control.part != Part::whole) {
            if (event + 1 != end && are_one_report(event[0], event[1])) {
                handle_halves(*device, event[0], event[1]);
                return event + 2;
            }
            half_report_ = {device, *event};
        } else if (type == ControlType::gyro) {
            handle_gyro(*device, *event);
        } else if (type == ControlType::accel) {
            handle_accel(*device, *event);
        } else {
            handle_other(*device, type, *event);
        }
        return event + 1;
    }
    /// Something else is about to happen, so half a stick's report that is waiting has no other half.
    void finish_report() {
        if (half_report_.device != nullptr) [[unlikely]]
            handle_half_report();
    }
    /// The same, and does what has fallen due before `time`.
    void catch_up(Time time) {
        finish_report();
        if (twins_.watching()) [[unlikely]]
            seat_friends(time);
    }
    /// Something happens at `time`.
    void stamp(Time time) {
        catch_up(time);
        timeline_.stamp(time);
    }
    void on_disconnect(Port port) { twins_.on_disconnect(port, timeline_.latest()); }
    void touch(const Touch& touch, const OnScreen& on_screen);
    void resize(Vec2 window);
    void lock_pointer(bool locked);
    void leave_window();

    /// As the device last reported it.
    [[nodiscard]] Vec3 raw_level(Port port, Control control) const;
    [[nodiscard]] Vec2 window() const { return window_; }
    [[nodiscard]] bool pointer_locked() const { return pointer_locked_; }
    [[nodiscard]] bool pointer_left() const { return pointer_left_; }

    [[nodiscard]] const Conditions& conditions() const { return conditions_; }
    void set_conditions(const Conditions& conditions);
    /// Tells a device's state what the conditions mean for it.
    void admit(Port port);
    /// Devices have changed hands, and so perhaps come under a mute or out of one.
    void follow_seats();
    /// The durations of samples have been checked already, as those in a recording have.
    void trust_sensors() { sensors_trusted_ = true; }

    /// Logs where an analog control is, if it may be heard.
    void log_level(Port port, ControlKey control);

    [[nodiscard]] std::span<const Contact> contacts() const { return touches_.contacts(); }

    /// The window, and the kinds of device that are switched off.
    void snapshot_setting(Snapshot& snapshot) const;
    /// Where every control is, after the devices, seats and calibrations.
    void snapshot_controls(Snapshot& snapshot) const;
    /// Last of all.
    void snapshot_conditions(Snapshot& snapshot) const;
    /// False if the device has no such button or analog control.
    [[nodiscard]] bool restore(const ControlScene& scene);

private:
    [[nodiscard]] static bool is_valid(const DeviceState* device, const Event& event) {
        return device != nullptr && device->can_report(event.control) && is_finite(event);
    }
    [[nodiscard]] float limit(float value, float low, float high) {
        if (value >= low && value <= high) [[likely]]
            return value;
        ++counters_.clamped_values;
        return value < low ? low : high;
    }
    TILLER_INLINE void tell(const DeviceState& device, Control control, Vec3 value) const {
        // Observers are told of fingers, and not of the controls that come from them.
        if (device.port != touch_port) observers_.tell_event({timeline_.latest(), device.handle, control, value});
    }
    void use(Port port);
    [[nodiscard]] bool count_press(Port port, ControlKey key);
    TILLER_RARE void seat_friends(Time time);
    void tell_recorders(Port port, Control control, Vec2 value) const;
    void write_level(EntryType type, const DeviceState& device, ControlKey control);

    /// The mouse is heard, and nothing can fall due between its reports.
    [[nodiscard]] bool is_settled() const {
        return devices_[mouse_port].heard && half_report_.device == nullptr && !twins_.watching();
    }
    /// Whether `second` is the other axis of the stick of `first`, which was the latest thing to happen.
    [[nodiscard]] TILLER_INLINE bool are_one_report(const Event& first, const Event& second) const {
        return name_both_axes(first, second) && second.time <= timeline_.latest() && is_finite(second);
    }
    TILLER_INLINE void handle_halves(DeviceState& device, const Event& first, const Event& second) {
        if (second.time != timeline_.latest()) timeline_.stamp(second.time);
        handle_stick(
            device, second.control.index,
            second.control.part == Part::y ? Vec2{first.value.x, second.value.x} : Vec2{second.value.x, first.value.x});
    }

    void handle_other(DeviceState& device, ControlType type, const Event& event);
    void handle_button(DeviceState& device, Control control, ControlKey key, bool down);
    void handle_cross(DeviceState& device, const Event& event);
    // These are in intake_levels.cpp,
    void handle_half_report();
    void handle_stick(DeviceState& device, std::uint16_t index, Vec2 value);
    void handle_axis(DeviceState& device, Control axis, float value);
    void handle_level(DeviceState& device, Control control, Axes axes, Vec2 value);
    TILLER_RARE void handle_old_news(DeviceState& device, Control control, Vec2 value, bool first);
    TILLER_RARE void count_push(DeviceState& device, ControlKey key);
    // these in intake_pointers.cpp,
    const Event* handle_mouse(const Event* first, const Event* end);
    const Event* add_motion(const Event* first, const Event* end, bool& may_take_over);
    void move_pointer(DeviceState& device, Control control, Vec2 place);
    void handle_travel(DeviceState& device, Control control, Vec2 value);
    void handle_position(DeviceState& device, Control control, Vec2 value);
    // and these in intake_sensors.cpp.
    void handle_gyro(DeviceState& device, const Event& event);
    void handle_accel(DeviceState& device, const Event& event);
    template <class Follow>
    void handle_sample(DeviceState& device, const Event& event, float most, SensorClock& clock, Follow follow);
    [[nodiscard]] Vec3 limit(Vec3 value, float most);
    [[nodiscard]] bool yields_to_pad(const DeviceState& device) const;
    TILLER_RARE void learn_rest(DeviceState& device, ControlKey key, Axes axes, Vec2 value) const;

    void put_at_rest(Port port);
    [[nodiscard]] bool should_mute(Port port) const;
    void mute(Port port);
    void unmute(Port port);
    TILLER_RARE void write_held_over(Port port, ControlKey control);
    void resume(Port port);
    void follow_unheard(Port port, Control control, ControlKey key, bool down);

    void snapshot_control(Snapshot& snapshot, const DeviceState& device, Control control) const;
    [[nodiscard]] bool snapshot_history(Snapshot& snapshot, const DeviceState& device, Control control,
                                        ControlKey key) const;
    void snapshot_scene(Snapshot& snapshot, const DeviceState& device) const;
    void snapshot_pointers(Snapshot& snapshot) const;

    Timeline& timeline_;
    Devices& devices_;
    Seats& seats_;
    const Observers& observers_;
    Counters& counters_;
    TouchTracker touches_;
    Twins twins_;
    Conditions conditions_;
    bool sensors_trusted_ = false;
    Time focused_at_ = -never;
    Time focus_click_until_ = -never;  // A click before then is the one that brought the focus back.

    /// SDL and GLFW report a stick an axis at a time, and it never was at the place between the two.
    struct HalfReport {
        DeviceState* device = nullptr;  ///< Null if none is waiting.
        Event event{};
    };
    HalfReport half_report_;

    Vec2 window_;
    bool pointer_locked_ = false;
    bool pointer_left_ = false;
    Port latest_pointer_ = mouse_port;
    MouseNudge nudge_;
};

}  // namespace tiller::detail
