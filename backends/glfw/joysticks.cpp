#include "joysticks.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string_view>
#include <utility>

#include "../common/identity.hpp"
#include "tiller/shape/raw.hpp"

namespace tiller::detail {
namespace {

// In GLFW's order.
constexpr std::array pad_buttons{pad::south,
                                 pad::east,
                                 pad::west,
                                 pad::north,
                                 pad::left_shoulder,
                                 pad::right_shoulder,
                                 pad::back,
                                 pad::start,
                                 pad::guide,
                                 pad::left_thumb,
                                 pad::right_thumb,
                                 pad::dpad[Part::up],
                                 pad::dpad[Part::right],
                                 pad::dpad[Part::down],
                                 pad::dpad[Part::left]};

std::string_view text(const char* chars) {
    return chars != nullptr ? chars : "";
}

// A GUID is eight little-endian words. Where it holds USB numbers, they are its third and fifth, each before a zero.
UsbId usb_id(std::string_view guid) {
    if (guid.size() != 32) return {};
    const auto word = [guid](std::size_t index) {
        std::uint16_t bytes = 0;
        std::from_chars(guid.data() + (index * 4), guid.data() + (index * 4) + 4, bytes, 16);
        return static_cast<std::uint16_t>((bytes << 8U) | (bytes >> 8U));
    };
    return word(3) == 0 && word(5) == 0 ? UsbId{word(2), word(4)} : UsbId{};
}

DeviceInfo describe(int jid, DeviceKind kind) {
    constexpr std::string_view xinput = "78696e707574";  // That word in hexadecimal. It has no USB numbers.
    const std::string name{text(kind == DeviceKind::pad ? glfwGetGamepadName(jid) : glfwGetJoystickName(jid))};
    const std::string_view guid = text(glfwGetJoystickGUID(jid));
    if (!guid.starts_with(xinput)) return identify(kind, name, usb_id(guid));
    return {.kind = kind, .name = name, .id = "xinput", .family = PadFamily::xbox};
}

DeviceKind kind_of(int jid) {
    return glfwJoystickIsGamepad(jid) == GLFW_TRUE ? DeviceKind::pad : DeviceKind::joy;
}

// Linux lists a pad's motion sensors and touchpad as joysticks of their own, under the pad's GUID.
bool is_part_of_a_pad(int jid) {
    if (kind_of(jid) == DeviceKind::pad) return false;
    const std::string guid{text(glfwGetJoystickGUID(jid))};
    for (int other = 0; other <= GLFW_JOYSTICK_LAST; ++other) {
        if (kind_of(other) == DeviceKind::pad && text(glfwGetJoystickGUID(other)) == guid) return true;
    }
    return false;
}

}  // namespace

GlfwJoysticks::GlfwJoysticks(Pump& pump) : pump_(pump) {
    scan();
}

GlfwJoysticks::~GlfwJoysticks() {
    for (int jid = 0; jid <= GLFW_JOYSTICK_LAST; ++jid) disconnect(jid);
}

void GlfwJoysticks::plugged(int jid, bool in) {
    if (!in) disconnect(jid);
    list_changed();
}

void GlfwJoysticks::poll() {
    const bool afresh = std::exchange(axes_due_, false);
    for (int jid = 0; jid <= GLFW_JOYSTICK_LAST; ++jid) {
        Port& port = ports_[jid];
        if (port.device == DeviceHandle::none) continue;

        const auto report = [&](Control control, float level) {
            if (control.part != Part::x && control.part != Part::y) {
                return pump_.push({unstamped, port.device, control, {level}});
            }
            // Both axes at once, so that the stick is never seen between them.
            const std::size_t x = control.index == pad::left_stick.index ? 0 : 2;
            pump_.push({unstamped, port.device, control[Part::whole], {axes_[x].value.x, axes_[x + 1].value.x}});
        };
        if (!read(jid, port) || !port.axes.update(axes_, afresh, report)) {
            disconnect(jid);
            list_changed();
            continue;
        }
        for (std::size_t i = 0; i < (std::min)(buttons_.size(), port.buttons.size()); ++i) {
            if (buttons_[i].value != port.buttons[i].value) report(buttons_[i].control, buttons_[i].value.x);
        }
        port.buttons = buttons_;
    }
    if (std::exchange(scan_due_, false)) scan();
}

std::optional<int> GlfwJoysticks::jid_of(DeviceHandle device) const {
    for (int jid = 0; jid <= GLFW_JOYSTICK_LAST && device != DeviceHandle::none; ++jid) {
        if (ports_[jid].device == device) return jid;
    }
    return std::nullopt;
}

void GlfwJoysticks::scan() {
    for (int jid = 0; jid <= GLFW_JOYSTICK_LAST; ++jid) {
        const bool wanted = glfwJoystickPresent(jid) == GLFW_TRUE && !is_part_of_a_pad(jid);
        if (!wanted) disconnect(jid);
        if (wanted && ports_[jid].device == DeviceHandle::none) connect(jid);
    }
}

void GlfwJoysticks::connect(int jid) {
    Port port{.kind = kind_of(jid)};
    const DeviceInfo info = describe(jid, port.kind);
    if (!read(jid, port)) return;
    port.axes = PolledAxes{port.kind, axes_};
    port.buttons = buttons_;
    std::vector<Event> levels = port.axes.rest();
    levels.insert(levels.end(), buttons_.begin(), buttons_.end());
    port.device = pump_.connect(info, levels);
    ports_[jid] = std::move(port);
}

void GlfwJoysticks::disconnect(int jid) {
    const DeviceHandle device = std::exchange(ports_[jid].device, DeviceHandle::none);
    if (device != DeviceHandle::none) pump_.push(Disconnect{device});
}

// False if the device has gone, or is a joystick that has been given a mapping and must come back as a pad.
bool GlfwJoysticks::read(int jid, Port& port) {
    axes_.clear();
    buttons_.clear();
    return port.kind == DeviceKind::pad ? read_pad(jid, port) : read_joy(jid);
}

bool GlfwJoysticks::read_pad(int jid, Port& port) {
    GLFWgamepadstate state{};
    if (glfwGetGamepadState(jid, &state) != GLFW_TRUE) return false;

    for (int i = 0; i < GLFW_GAMEPAD_AXIS_LEFT_TRIGGER; ++i) {
        add_axis(pad_axes[i], pad_axes[i].part == Part::y ? upwards(state.axes[i]) : state.axes[i]);
    }
    for (int i = GLFW_GAMEPAD_AXIS_LEFT_TRIGGER; i <= GLFW_GAMEPAD_AXIS_LAST; ++i) {
        // A trigger reads 0, which is half way, until its first report; for ever if the pad has none.
        constexpr float half_way_tolerance = 0.01F;
        bool& known = port.trigger_known[i - GLFW_GAMEPAD_AXIS_LEFT_TRIGGER];
        known = known || std::abs(state.axes[i]) > half_way_tolerance;
        add_axis(pad_axes[i], known ? trigger_from_signed(state.axes[i]) : 0);
    }

    for (std::size_t i = 0; i < pad_buttons.size(); ++i) add_button(pad_buttons[i], state.buttons[i] == GLFW_PRESS);
    return true;
}

bool GlfwJoysticks::read_joy(int jid) {
    if (kind_of(jid) != DeviceKind::joy) return false;
    // Each call polls, and frees all three arrays if the device has gone. So the last one vouches for them.
    int hat_count = 0;
    int button_count = 0;
    int axis_count = 0;
    const unsigned char* hats = glfwGetJoystickHats(jid, &hat_count);
    const unsigned char* buttons = glfwGetJoystickButtons(jid, &button_count);
    const float* axes = glfwGetJoystickAxes(jid, &axis_count);
    if (glfwJoystickPresent(jid) != GLFW_TRUE) return false;

    for (int i = 0; i < (std::min)(axis_count, joy::axis_count); ++i)
        add_axis(joy::axis(i), std::clamp(axes[i], -1.0F, 1.0F));

    const auto hat_bit = [hats](int bit) { return ((hats[bit / 4] >> (bit % 4)) & 1) != 0; };
    for (int bit = 0; bit < 4 * (std::min)(hat_count, joy::hat_count); ++bit) {
        add_button(joy::hat(bit / 4)[hat_directions[bit % 4]], hat_bit(bit));
    }
    // GLFW repeats the hats as the last buttons, unless the game has told it not to, which cannot be asked.
    const int first_echo = button_count - (4 * hat_count);
    for (int i = 0; i < (std::min)(button_count, joy::button_count); ++i) {
        const bool echo = first_echo >= 0 && i >= first_echo && hat_bit(i - first_echo);
        add_button(joy::button(i), buttons[i] == GLFW_PRESS && !echo);
    }
    return true;
}

}  // namespace tiller::detail
