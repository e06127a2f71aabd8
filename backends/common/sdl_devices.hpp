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
        for (const Port& port : ports_) close(port);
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
        const auto port = std::ranges::find(ports_, id, &Port::id);
        if (port == ports_.end()) return;
        close(*port);
        ports_.erase(port);
        list_changed();
    }

    void button(DeviceKind kind, Id id, Time stamp, int number, bool down) {
        if (const Port* port = find(kind, id)) report_button(*port, number, down, pusher(*port, stamp));
    }

    void axis(DeviceKind kind, Id id, Time stamp, int number, std::int16_t raw) {
        const Port* port = find(kind, id);
        if (port != nullptr && !port->axes.in_doubt()) report_axis(*port, number, raw, pusher(*port, stamp));
    }

    void hat(Id id, Time stamp, int number, unsigned mask) {
        if (const Port* port = find(DeviceKind::joy, id)) report_hat(number, mask, pusher(*port, stamp));
    }

    /// `taken` is on the sensor's own clock.
    void sensor(Id id, Time stamp, int type, std::span<const float, 3> data, Time taken) {
        constexpr float degrees_per_radian = 180 / std::numbers::pi_v<float>;
        constexpr float standard_gravity = 9.80665F;

        Port* port = find(DeviceKind::pad, id);
        if (port == nullptr) return;
        const Vec3 value{data[0], data[1], data[2]};
        const Time time = port->stamped ? stamp : unstamped;
        if (type == Sdl::gyro) {
            pump_.push({time, port->device, pad::gyro, value * degrees_per_radian, port->gyro.advance(taken)});
        } else if (type == Sdl::accel) {
            pump_.push({time, port->device, pad::accel, value * (1 / standard_gravity), port->accel.advance(taken)});
        }
    }

    /// What is read from SDL's state is newer than its events, so it waits until they have all been handled.
    void before_frame() {
        const bool afresh = std::exchange(axes_due_, false);
        for (std::size_t i = ports_.size(); i-- > 0;) {
            Port& port = ports_[i];
            // SDL sends no event when an axis first goes from one end to the middle, as a pedal may.
            if (!afresh && port.pad != nullptr && !port.axes.in_doubt()) continue;
            if (!port.axes.update(read_axes(port), afresh, pusher(port, unstamped))) removed(port.id);
        }
        if (std::exchange(scan_due_, false)) scan();
    }

    void write_motors() {
        const auto speed = [](float level) { return static_cast<std::uint16_t>(std::lround(level * 0xFFFF)); };
        for (const MotorCommand& command : input_.motor_commands()) {
            const auto port = std::ranges::find(ports_, command.device, &Port::device);
            if (port == ports_.end()) continue;
            const auto lease = std::chrono::ceil<std::chrono::milliseconds>(command.lease).count();
            Sdl::rumble(port->joystick, speed(command.low), speed(command.high), static_cast<std::uint32_t>(lease));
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

    struct Port {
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

    Port* find(DeviceKind kind, Id id) {
        const auto port = std::ranges::find(ports_, id, &Port::id);
        return port != ports_.end() && port->kind() == kind ? &*port : nullptr;
    }

    // The functions below give what they find to a `report(Control, float)`, such as these two.
    auto pusher(const Port& port, Time stamp) {
        return [this, device = port.device, time = port.stamped ? stamp : unstamped](Control control, float level) {
            pump_.push({time, device, control, {level}});
        };
    }

    static auto collector(std::vector<Event>& levels) {
        return [&levels](Control control, float level) { levels.push_back({.control = control, .value = {level}}); };
    }

    static void report_button(const Port& port, std::size_t number, bool down, const auto& report) {
        if (port.pad == nullptr) {
            if (number < joy::button_count) report(joy::button(static_cast<int>(number)), level_of(down));
        } else if (number < port.face.size()) {
            report(port.face[number], level_of(down));
        } else if (number < pad_button_count) {
            report(other_buttons[number - port.face.size()], level_of(down));
        }
    }

    static void report_axis(const Port& port, std::size_t number, std::int16_t raw, const auto& report) {
        if (port.pad == nullptr) {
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

    std::span<const Event> read_axes(const Port& port) {
        reading_.clear();
        const int count = port.pad != nullptr ? static_cast<int>(pad_axes.size()) : Sdl::axis_count(port.joystick);
        for (int i = 0; i < count; ++i) {
            report_axis(port, i, port.pad != nullptr ? Sdl::pad_axis(port.pad, i) : Sdl::axis(port.joystick, i),
                        collector(reading_));
        }
        return reading_;
    }

    static void read_buttons(const Port& port, const auto& report) {
        if (port.pad != nullptr) {
            for (int i = 0; i < pad_button_count; ++i) report_button(port, i, Sdl::pad_button(port.pad, i), report);
            return;
        }
        for (int i = 0; i < Sdl::button_count(port.joystick); ++i) {
            report_button(port, i, Sdl::button(port.joystick, i), report);
        }
        for (int i = 0; i < Sdl::hat_count(port.joystick); ++i) report_hat(i, Sdl::hat(port.joystick, i), report);
    }

    // A joystick that has been given a mapping goes, and comes back as a pad.
    void scan() {
        Sdl::for_each_joystick([this](Id id, auto handle) {
            const bool is_pad = Sdl::is_pad(handle);
            if (Port* known = find(is_pad ? DeviceKind::pad : DeviceKind::joy, id)) {
                if (is_pad) known->face = Sdl::face_buttons(known->pad);
                return;
            }
            removed(id);
            Port port{.id = id, .pad = is_pad ? Sdl::open_pad(handle) : nullptr};
            port.joystick = is_pad ? Sdl::joystick_of(port.pad) : Sdl::open_joystick(handle);
            if (port.joystick != nullptr) connect(port);
        });
    }

    void connect(Port port) {
        port.stamped = Sdl::has_true_stamps(port.joystick);
        if (port.pad != nullptr) {
            port.face = Sdl::face_buttons(port.pad);
            port.gyro = start_sensor(port.pad, Sdl::gyro);
            port.accel = start_sensor(port.pad, Sdl::accel);
        }

        port.axes = PolledAxes{port.kind(), read_axes(port)};
        std::vector<Event> levels = port.axes.rest();
        read_buttons(port, collector(levels));

        port.device = pump_.connect(describe(port), levels);
        if (port.device == DeviceHandle::none) {
            close(port);
        } else {
            ports_.push_back(std::move(port));
        }
    }

    static SensorClock start_sensor(typename Sdl::Pad* pad, auto type) {
        Sdl::enable_sensor(pad, type);
        const float rate = Sdl::sensor_rate(pad, type);
        return {.nominal_seconds = rate > 0 ? 1 / rate : 0};
    }

    static DeviceInfo describe(const Port& port) {
        const auto text = [](const char* chars) { return chars != nullptr ? chars : ""; };
        const char* name = port.pad != nullptr ? Sdl::pad_name(port.pad) : Sdl::name(port.joystick);
        DeviceInfo info = identify(port.kind(), text(name), {Sdl::vendor(port.joystick), Sdl::product(port.joystick)});
        info.serial = text(Sdl::serial(port.joystick));
        if (port.pad != nullptr) info.family = family(port.pad, info.family);
        return info;
    }

    // SDL also knows the pads that other firms make for each console, and how a Joy-Con is held. But it has no type
    // for Valve's pads, which it may take for an Xbox's.
    static PadFamily family(typename Sdl::Pad* pad, PadFamily by_numbers) {
        const auto is_joycon = [](PadFamily f) { return f == PadFamily::joycon_left || f == PadFamily::joycon_right; };
        const PadFamily by_type = Sdl::family(pad);
        if (by_numbers == PadFamily::steam || by_numbers == PadFamily::steam_deck) return by_numbers;
        if (is_joycon(by_type)) return Sdl::joycons_upright() ? PadFamily::nintendo : by_type;
        if (by_type != PadFamily::generic) return by_type;
        // Nintendo's NES pads have the numbers of a Joy-Con.
        return is_joycon(by_numbers) ? PadFamily::nintendo : by_numbers;
    }

    void close(const Port& port) {
        if (port.device != DeviceHandle::none) pump_.push(Disconnect{port.device});
        if (!Sdl::running()) return;  // SDL_Quit has closed it.
        // Closing stops the motors only if the game does not have the device open too.
        Sdl::rumble(port.joystick, 0, 0, 0);
        if (port.pad != nullptr) {
            Sdl::close_pad(port.pad);
        } else {
            Sdl::close_joystick(port.joystick);
        }
    }

    Input& input_;
    Pump& pump_;
    bool started_;
    bool scan_due_ = false;
    bool axes_due_ = false;
    std::vector<Port> ports_;
    std::vector<Event> reading_;
};

}  // namespace tiller::detail
