#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

#include "controls.hpp"
#include "identity.hpp"
#include "mappings.hpp"
#include "polled_axes.hpp"
#include "tiller/pump.hpp"
#include "tiller/shape/raw.hpp"

namespace tiller::detail {

/// What SDL's first four buttons are, in its order.
using FaceButtons = std::array<Control, 4>;
inline constexpr FaceButtons by_position{pad::south, pad::east, pad::west, pad::north};

/// Pads and joysticks, for SDL2 and SDL3 alike. `Sdl` says how that version spells each call.
///
/// SDL reports a pad twice, as a gamepad and as the joystick beneath it. Each event names the kind it speaks of, and
/// counts only if the device was opened as that kind.
template <class Sdl>
class SdlDevices {
public:
    using Id = typename Sdl::JoystickId;

    SdlDevices(Input& input, Pump& pump) : input_(input), pump_(pump), started_(Sdl::start()) { scan(); }
    SdlDevices(const SdlDevices&) = delete;
    SdlDevices& operator=(const SdlDevices&) = delete;

    ~SdlDevices() {
        for (const Slot& slot : slots_) close(slot);
        if (started_ && Sdl::running()) Sdl::stop();
    }

    Errors load_mappings(std::string_view path) {
        const Mappings mappings = read_mappings(path, Sdl::platform());
        if (!mappings.text.empty()) Sdl::add_mappings(mappings.text);
        list_changed();
        return mappings.errors;
    }

    void list_changed() { scan_due_ = true; }
    void focus_gained() { axes_due_ = true; }

    void removed(Id id) {
        const auto slot = std::ranges::find(slots_, id, &Slot::id);
        if (slot == slots_.end()) return;
        close(*slot);
        slots_.erase(slot);
        list_changed();
    }

    void button(DeviceKind kind, Id id, Time stamp, int number, bool down) {
        if (const Slot* slot = find(kind, id)) report_button(*slot, number, down, pusher(*slot, stamp));
    }

    void axis(DeviceKind kind, Id id, Time stamp, int number, std::int16_t raw) {
        const Slot* slot = find(kind, id);
        if (slot != nullptr && !slot->axes.in_doubt()) report_axis(*slot, number, raw, pusher(*slot, stamp));
    }

    void hat(Id id, Time stamp, int number, unsigned mask) {
        if (const Slot* slot = find(DeviceKind::joy, id)) report_hat(number, mask, pusher(*slot, stamp));
    }

    /// `taken` is on the sensor's own clock.
    void sensor(Id id, Time stamp, int type, std::span<const float, 3> data, Time taken) {
        constexpr float degrees_per_radian = 180 / std::numbers::pi_v<float>;
        constexpr float standard_gravity = 9.80665F;

        Slot* slot = find(DeviceKind::pad, id);
        if (slot == nullptr) return;
        const Vec3 value{data[0], data[1], data[2]};
        const Time time = slot->stamped ? stamp : unstamped;
        if (type == Sdl::gyro) {
            pump_.push({time, slot->device, pad::gyro, value * degrees_per_radian, slot->gyro.advance(taken)});
        } else if (type == Sdl::accel) {
            pump_.push({time, slot->device, pad::accel, value * (1 / standard_gravity), slot->accel.advance(taken)});
        }
    }

    /// What is read from SDL's state is newer than its events, so it waits until they have all been handled.
    void before_frame() {
        const bool afresh = std::exchange(axes_due_, false);
        for (std::size_t i = slots_.size(); i-- > 0;) {
            Slot& slot = slots_[i];
            // SDL sends no event when an axis first goes from one end to the middle, as a pedal may.
            if (!afresh && slot.pad != nullptr && !slot.axes.in_doubt()) continue;
            if (!slot.axes.update(read_axes(slot), afresh, pusher(slot, unstamped))) removed(slot.id);
        }
        if (std::exchange(scan_due_, false)) scan();
    }

    void write_motors() {
        const auto speed = [](float level) { return static_cast<std::uint16_t>(std::lround(level * 0xFFFF)); };
        for (const MotorCommand& command : input_.motor_commands()) {
            const auto slot = std::ranges::find(slots_, command.device, &Slot::device);
            if (slot == slots_.end()) continue;
            const auto lease = std::chrono::ceil<std::chrono::milliseconds>(command.lease).count();
            Sdl::rumble(slot->joystick, speed(command.low), speed(command.high), static_cast<std::uint32_t>(lease));
        }
    }

private:
    // Tells how long each sample of one sensor lasted.
    struct SensorClock {
        float nominal_seconds = 0;  // For the first sample, one after a gap, and a sensor that has no clock.
        Time last = -never;

        float advance(Time taken) {
            constexpr Time longest_sample = std::chrono::milliseconds{100};
            const Time lasted = taken - std::exchange(last, taken);
            return lasted > Time{} && lasted <= longest_sample ? static_cast<float>(to_seconds(lasted))
                                                               : nominal_seconds;
        }
    };

    struct Slot {
        Id id{};
        typename Sdl::Joystick* joystick = nullptr;
        typename Sdl::Pad* pad = nullptr;  // Null for a `joy`.
        DeviceHandle device = DeviceHandle::none;
        FaceButtons face = by_position;
        bool stamped = false;  // Its stamps say when things happened, rather than when SDL asked.
        PolledAxes axes{};
        SensorClock gyro{};
        SensorClock accel{};

        [[nodiscard]] DeviceKind kind() const { return pad != nullptr ? DeviceKind::pad : DeviceKind::joy; }
    };

    // SDL's buttons after the first four.
    static constexpr std::array other_buttons{pad::back,
                                              pad::guide,
                                              pad::start,
                                              pad::left_thumb,
                                              pad::right_thumb,
                                              pad::left_shoulder,
                                              pad::right_shoulder,
                                              pad::dpad[Part::up],
                                              pad::dpad[Part::down],
                                              pad::dpad[Part::left],
                                              pad::dpad[Part::right],
                                              pad::misc,
                                              pad::paddle1,
                                              pad::paddle2,
                                              pad::paddle3,
                                              pad::paddle4,
                                              pad::touchpad};
    static constexpr int pad_button_count = by_position.size() + other_buttons.size();

    Slot* find(DeviceKind kind, Id id) {
        const auto slot = std::ranges::find(slots_, id, &Slot::id);
        return slot != slots_.end() && slot->kind() == kind ? &*slot : nullptr;
    }

    // The functions below give what they find to a `report(Control, float)`, such as these two.
    auto pusher(const Slot& slot, Time stamp) {
        return [this, device = slot.device, time = slot.stamped ? stamp : unstamped](Control control, float level) {
            pump_.push({time, device, control, {level}});
        };
    }

    static auto collector(std::vector<Event>& levels) {
        return [&levels](Control control, float level) { levels.push_back({.control = control, .value = {level}}); };
    }

    static void report_button(const Slot& slot, std::size_t number, bool down, const auto& report) {
        if (slot.pad == nullptr) {
            if (number < joy::button_count) report(joy::button(static_cast<int>(number)), level_of(down));
        } else if (number < slot.face.size()) {
            report(slot.face[number], level_of(down));
        } else if (number < pad_button_count) {
            report(other_buttons[number - slot.face.size()], level_of(down));
        }
    }

    static void report_axis(const Slot& slot, std::size_t number, std::int16_t raw, const auto& report) {
        if (slot.pad == nullptr) {
            if (number < joy::axis_count) report(joy::axis(static_cast<int>(number)), axis_from_int16(raw));
        } else if (number < pad_axes.size()) {
            const Control control = pad_axes[number];
            const float level = control.part == Part::whole ? trigger_from_int16(raw) : axis_from_int16(raw);
            report(control, control.part == Part::y ? upwards(level) : level);
        }
    }

    static void report_hat(int number, unsigned mask, const auto& report) {
        if (number >= joy::hat_count) return;
        for (std::size_t bit = 0; bit < hat_directions.size(); ++bit) {
            report(joy::hat(number)[hat_directions[bit]], level_of(((mask >> bit) & 1U) != 0));
        }
    }

    std::span<const Event> read_axes(const Slot& slot) {
        reading_.clear();
        const int count = slot.pad != nullptr ? static_cast<int>(pad_axes.size()) : Sdl::axis_count(slot.joystick);
        for (int i = 0; i < count; ++i) {
            report_axis(slot, i, slot.pad != nullptr ? Sdl::pad_axis(slot.pad, i) : Sdl::axis(slot.joystick, i),
                        collector(reading_));
        }
        return reading_;
    }

    static void read_buttons(const Slot& slot, const auto& report) {
        if (slot.pad != nullptr) {
            for (int i = 0; i < pad_button_count; ++i) report_button(slot, i, Sdl::pad_button(slot.pad, i), report);
            return;
        }
        for (int i = 0; i < Sdl::button_count(slot.joystick); ++i) {
            report_button(slot, i, Sdl::button(slot.joystick, i), report);
        }
        for (int i = 0; i < Sdl::hat_count(slot.joystick); ++i) report_hat(i, Sdl::hat(slot.joystick, i), report);
    }

    // A joystick that has been given a mapping goes, and comes back as a pad.
    void scan() {
        Sdl::for_each_joystick([this](Id id, auto handle) {
            const bool is_pad = Sdl::is_pad(handle);
            if (Slot* known = find(is_pad ? DeviceKind::pad : DeviceKind::joy, id)) {
                if (is_pad) known->face = Sdl::face_buttons(known->pad);
                return;
            }
            removed(id);
            Slot slot{.id = id, .pad = is_pad ? Sdl::open_pad(handle) : nullptr};
            slot.joystick = is_pad ? Sdl::joystick_of(slot.pad) : Sdl::open_joystick(handle);
            if (slot.joystick != nullptr) connect(slot);
        });
    }

    void connect(Slot slot) {
        slot.stamped = Sdl::has_true_stamps(slot.joystick);
        if (slot.pad != nullptr) {
            slot.face = Sdl::face_buttons(slot.pad);
            slot.gyro = start_sensor(slot.pad, Sdl::gyro);
            slot.accel = start_sensor(slot.pad, Sdl::accel);
        }

        slot.axes = PolledAxes{slot.kind(), read_axes(slot)};
        std::vector<Event> levels = slot.axes.rest();
        read_buttons(slot, collector(levels));

        slot.device = pump_.connect(describe(slot), levels);
        if (slot.device == DeviceHandle::none) {
            close(slot);
        } else {
            slots_.push_back(std::move(slot));
        }
    }

    static SensorClock start_sensor(typename Sdl::Pad* pad, auto type) {
        Sdl::enable_sensor(pad, type);
        const float rate = Sdl::sensor_rate(pad, type);
        return {.nominal_seconds = rate > 0 ? 1 / rate : 0};
    }

    static DeviceInfo describe(const Slot& slot) {
        const auto text = [](const char* chars) { return chars != nullptr ? chars : ""; };
        const char* name = slot.pad != nullptr ? Sdl::pad_name(slot.pad) : Sdl::name(slot.joystick);
        DeviceInfo info = identify(slot.kind(), text(name), {Sdl::vendor(slot.joystick), Sdl::product(slot.joystick)});
        info.serial = text(Sdl::serial(slot.joystick));
        // SDL also knows the pads that other firms make for each console.
        const PadFamily family = slot.pad != nullptr ? Sdl::family(slot.pad) : PadFamily::generic;
        if (family != PadFamily::generic) info.family = family;
        return info;
    }

    void close(const Slot& slot) {
        if (slot.device != DeviceHandle::none) pump_.push(Disconnect{slot.device});
        if (!Sdl::running()) return;  // SDL_Quit has closed it.
        // Closing stops the motors only if the game does not have the device open too.
        Sdl::rumble(slot.joystick, 0, 0, 0);
        if (slot.pad != nullptr) {
            Sdl::close_pad(slot.pad);
        } else {
            Sdl::close_joystick(slot.joystick);
        }
    }

    Input& input_;
    Pump& pump_;
    bool started_;
    bool scan_due_ = false;
    bool axes_due_ = false;
    std::vector<Slot> slots_;
    std::vector<Event> reading_;
};

}  // namespace tiller::detail
