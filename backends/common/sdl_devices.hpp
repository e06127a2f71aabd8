#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "controls.hpp"
#include "polled_axes.hpp"
#include "sdl_identity.hpp"
#include "sdl_motors.hpp"
#include "sdl_sensors.hpp"
#include "stick_reports.hpp"
#include "tiller/detail/inlining.hpp"
#include "tiller/detail/mappings.hpp"
#include "tiller/pump.hpp"
#include "tiller/shape/raw.hpp"

namespace tiller::detail {

/// Pads and joysticks, for SDL2 and SDL3 alike. `Sdl` says how that version spells each call.
///
/// SDL reports a pad twice, as a gamepad and as the joystick beneath it. Each event names the kind it speaks of, and
/// counts only if the device was opened as that kind.
template <class Sdl>
class SdlDevices {
public:
    using Id = typename Sdl::JoystickId;

    SdlDevices(Input& input, Pump& pump) : input_(input), pump_(pump), built_in_(input, pump) { scan(); }
    SdlDevices(const SdlDevices&) = delete;
    SdlDevices& operator=(const SdlDevices&) = delete;

    TILLER_RARE ~SdlDevices() {
        for (Port& port : ports_) close(port);
    }

    TILLER_RARE Errors load_mappings(const Path& path) {
        const Mappings mappings = read_mappings(path, Sdl::platform(), &load_asset);
        if (!mappings.text.empty()) Sdl::add_mappings(mappings.text);
        list_changed();
        return mappings.errors;
    }

    void list_changed() { scan_due_ = true; }
    void focus_gained() { axes_due_ = true; }

    TILLER_RARE void removed(Id id) {
        const auto port = std::ranges::find(ports_, id, &Port::id);
        if (port == ports_.end()) return;
        close(*port);
        ports_.erase(port);
        list_changed();
    }

    /// Null unless `device` is one of SDL's, and still connected.
    [[nodiscard]] typename Sdl::Joystick* joystick_of(DeviceHandle device) {
        const Port* port = find(device);
        return port != nullptr ? port->joystick : nullptr;
    }
    /// The same, and null for a `joy`.
    [[nodiscard]] typename Sdl::Pad* pad_of(DeviceHandle device) {
        const Port* port = find(device);
        return port != nullptr ? port->pad : nullptr;
    }

    void button(DeviceKind kind, Id id, Time stamp, int number, bool down) {
        Port* port = find(kind, id);
        if (port == nullptr) return;
        finish_sticks(*port);
        report_button(*port, number, down, pusher(*port, stamp));
    }

    void axis(DeviceKind kind, Id id, Time stamp, int number, std::int16_t raw) {
        Port* port = find(kind, id);
        if (port == nullptr || port->axes.in_doubt()) return;
        report_axis(*port, number, raw, [&](Control control, float level) {
            if (control.part == Part::whole) return pusher(*port, stamp)(control, level);
            port->stick(control).moved(port->time(stamp), control.part, level, stick_pusher(*port, control));
        });
    }

    void hat(Id id, Time stamp, int number, unsigned mask) {
        if (const Port* port = find(DeviceKind::joy, id)) report_hat(number, mask, pusher(*port, stamp));
    }

    void pad_sensor(Id id, Time stamp, int type, SdlSample sample) {
        if (Port* port = find(DeviceKind::pad, id))
            port->sensors.report(pump_, port->time(stamp), port->device, type, sample);
    }

    void built_in_sensor(typename Sdl::SensorId id, SdlSample sample) { built_in_.report(id, sample); }

    void battery(Id id, Battery battery) {
        const auto port = std::ranges::find(ports_, id, &Port::id);
        if (port != ports_.end()) port->new_battery = battery;
    }

    /// What is read from SDL's state is newer than its events, so it waits until they have all been handled.
    void before_frame() {
        const bool afresh = std::exchange(axes_due_, false);
        for (std::size_t i = ports_.size(); i-- > 0;) {
            Port& port = ports_[i];
            finish_sticks(port);
            // SDL sends no event when an axis first goes from one end to the middle, as a pedal may.
            if (!afresh && port.pad != nullptr && !port.axes.in_doubt()) continue;
            const auto report = [&](Control control, float level) {
                port.found_at(control, level);
                pusher(port, unstamped)(control, level);
            };
            if (!port.axes.update(read_axes(port), afresh, report)) removed(port.id);
        }
        if (std::exchange(scan_due_, false)) scan();
        // Last, as nothing that is pushed after a change can go before it.
        for (Port& port : ports_) {
            if (const auto news = std::exchange(port.new_battery, {})) pump_.push(BatteryChange{port.device, *news});
        }
    }

    void after_frame() {
        for (const MotorCommand& command : input_.motor_commands()) {
            const Port* port = find(command.device);
            // Rumble would undo a wheel's force feedback. SDL takes some wheels for pads.
            if (port == nullptr || Sdl::is_wheel(port->joystick)) continue;
            Sdl::unlock_effects(port->family);
            motors_.write(port->joystick, command);
        }
        for (const LightCommand& command : input_.light_commands()) {
            const Port* port = find(command.device);
            if (port == nullptr) continue;
            Sdl::set_player_index(port->joystick, command.player_number - 1);
            if (!command.color) continue;
            Sdl::unlock_effects(port->family);
            Sdl::set_light(port->joystick, command.color->r, command.color->g, command.color->b);
        }
        for (Port& port : ports_) {
            if (port.pad == nullptr) continue;
            const bool wanted = input_.needs_sensors(port.device);
            if (wanted) Sdl::unlock_effects(port.family);
            port.sensors.run(port.pad, wanted);
        }
        built_in_.run();
    }

private:
    // It is the first member, so SDL's devices are there for as long as any other.
    struct Subsystem {
        Subsystem() = default;
        Subsystem(const Subsystem&) = delete;
        Subsystem& operator=(const Subsystem&) = delete;
        ~Subsystem() {
            if (started && Sdl::running()) Sdl::stop();
        }
        bool started = Sdl::start();
    };

    struct Port {
        Id id{};
        typename Sdl::Joystick* joystick = nullptr;
        typename Sdl::Pad* pad = nullptr;  // Null for a `joy`.
        DeviceHandle device = DeviceHandle::none;
        std::string model{};  // `DeviceInfo::id`.
        PadFamily family = PadFamily::generic;
        FaceButtons face = by_position;
        bool stamped = false;  // Its stamps say when things happened, rather than when SDL asked.
        PolledAxes axes{};
        StickReports left_stick{};
        StickReports right_stick{};
        SdlPadSensors<Sdl> sensors{};
        std::optional<Battery> new_battery{};

        [[nodiscard]] DeviceKind kind() const { return pad != nullptr ? DeviceKind::pad : DeviceKind::joy; }
        [[nodiscard]] Time time(Time stamp) const { return stamped ? stamp : unstamped; }
        StickReports& stick(Control axis) {
            return axis.index == tiller::pad::left_stick.index ? left_stick : right_stick;
        }
        void found_at(Control control, float level) {
            if (control.part != Part::whole) stick(control).found_at(control.part, level);
        }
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

    Port* find(DeviceHandle device) {
        const auto port = std::ranges::find(ports_, device, &Port::device);
        return port != ports_.end() ? &*port : nullptr;
    }

    // Android keeps a game's files in its package, where only SDL finds them.
    static std::optional<std::string> load_asset(const std::string& path) {
        std::size_t size = 0;
        void* bytes = Sdl::load_file(path.c_str(), &size);
        if (bytes == nullptr) return std::nullopt;
        std::string text{static_cast<const char*>(bytes), size};
        Sdl::free_memory(bytes);
        return text;
    }

    auto stick_pusher(const Port& port, Control axis) {
        return [this, device = port.device, stick = axis[Part::whole]](Time time, Vec2 position) {
            pump_.push({time, device, stick, {position.x, position.y}});
        };
    }

    void finish_sticks(Port& port) {
        port.left_stick.finish(stick_pusher(port, pad::left_stick));
        port.right_stick.finish(stick_pusher(port, pad::right_stick));
    }

    // The functions below give what they find to a `report(Control, float)`, such as these two.
    auto pusher(const Port& port, Time stamp) {
        return [this, device = port.device, time = port.time(stamp)](Control control, float level) {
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

    TILLER_RARE static void read_buttons(const Port& port, const auto& report) {
        if (port.pad != nullptr) {
            for (int i = 0; i < pad_button_count; ++i) report_button(port, i, Sdl::pad_button(port.pad, i), report);
            return;
        }
        for (int i = 0; i < Sdl::button_count(port.joystick); ++i) {
            report_button(port, i, Sdl::button(port.joystick, i), report);
        }
        for (int i = 0; i < Sdl::hat_count(port.joystick); ++i) report_hat(i, Sdl::hat(port.joystick, i), report);
    }

    // A joystick that has been given a mapping goes, and comes back as a pad. So does one of Steam's virtual pads when
    // another model is put behind it.
    TILLER_RARE void scan() {
        Sdl::for_each_joystick([this](Id id, auto handle) {
            const bool is_pad = Sdl::is_pad(handle);
            if (Port* known = find(is_pad ? DeviceKind::pad : DeviceKind::joy, id)) {
                const DeviceInfo info = sdl_describe<Sdl>(known->joystick, known->pad);
                if (info.id == known->model && info.family == known->family) return read_mapping(*known);
            }
            removed(id);
            Port port{.id = id, .pad = is_pad ? Sdl::open_pad(handle) : nullptr};
            port.joystick = is_pad ? Sdl::joystick_of(port.pad) : Sdl::open_joystick(handle);
            if (port.joystick != nullptr) connect(port);
        });
        // The player holds a pad's gyro, which on a pad that clips to the phone is the phone's own a second time.
        built_in_.offer(std::ranges::none_of(
            ports_, [](const Port& port) { return port.pad != nullptr && Sdl::has_sensor(port.pad, Sdl::gyro); }));
    }

    TILLER_RARE static void read_mapping(Port& port) {
        if (port.pad == nullptr) return;
        const std::string mapping = Sdl::mapping_of(port.pad);
        port.face = sdl_face_buttons<Sdl>(port.pad, port.family);
        port.left_stick.set_first(first_axis(mapping, ",leftx:a", ",lefty:a", port.family));
        port.right_stick.set_first(first_axis(mapping, ",rightx:a", ",righty:a", port.family));
    }

    TILLER_RARE void connect(Port port) {
        const DeviceInfo info = sdl_describe<Sdl>(port.joystick, port.pad);
        port.model = info.id;
        port.family = info.family;
        port.stamped = Sdl::has_true_stamps(port.joystick);
        port.new_battery = Sdl::battery(port.joystick);
        read_mapping(port);

        port.axes = PolledAxes{port.kind(), read_axes(port)};
        std::vector<Event> levels = port.axes.rest();
        for (const Event& level : levels) port.found_at(level.control, level.value.x);
        read_buttons(port, collector(levels));

        port.device = pump_.connect(info, levels);
        if (port.device == DeviceHandle::none) return close(port);
        if (port.pad != nullptr) motors_.start_timer();
        ports_.push_back(std::move(port));
    }

    TILLER_RARE void close(Port& port) {
        finish_sticks(port);
        if (port.device != DeviceHandle::none) pump_.push(Disconnect{port.device});
        if (!Sdl::running()) return;  // SDL_Quit has closed it.
        if (port.pad == nullptr) return Sdl::close_joystick(port.joystick);
        // Closing stops these only if the game does not have the device open too.
        if (!Sdl::is_wheel(port.joystick)) motors_.write(port.joystick, {});
        port.sensors.run(port.pad, false);
        Sdl::close_pad(port.pad);
    }

    Subsystem subsystem_;
    Input& input_;
    Pump& pump_;
    SdlBuiltInSensors<Sdl> built_in_;
    SdlMotors<Sdl> motors_;
    bool scan_due_ = false;
    bool axes_due_ = false;
    std::vector<Port> ports_;
    std::vector<Event> reading_;
};

}  // namespace tiller::detail
