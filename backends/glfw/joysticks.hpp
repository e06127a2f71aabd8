#pragma once

#include <array>
#include <optional>
#include <vector>

#include "../common/controls.hpp"
#include "../common/polled_axes.hpp"
#include "api.hpp"
#include "tiller/pump.hpp"

namespace tiller::detail {

/// Polls the pads and joysticks that are connected, and reports what changed. Empty ports cost nothing.
class GlfwJoysticks {
public:
    explicit GlfwJoysticks(Pump& pump);
    GlfwJoysticks(const GlfwJoysticks&) = delete;
    GlfwJoysticks& operator=(const GlfwJoysticks&) = delete;
    ~GlfwJoysticks();

    /// GLFW's joystick callback. It may come in the middle of a poll.
    void plugged(int jid, bool in);
    void list_changed() { scan_due_ = true; }
    void focus_gained() { axes_due_ = true; }
    void poll();
    [[nodiscard]] std::optional<int> jid_of(DeviceHandle device) const;

private:
    struct Port {
        DeviceHandle device = DeviceHandle::none;
        DeviceKind kind = DeviceKind::pad;
        std::array<bool, 2> trigger_known{};
        PolledAxes axes{};
        std::vector<Event> buttons{};  // As last reported.
    };

    void scan();
    void connect(int jid);
    void disconnect(int jid);
    bool read(int jid, Port& port);
    bool read_pad(int jid, Port& port);
    bool read_joy(int jid);
    void add_axis(Control control, float level) { axes_.push_back({.control = control, .value = {level}}); }
    void add_button(Control control, bool down) { buttons_.push_back({.control = control, .value = {level_of(down)}}); }

    Pump& pump_;
    std::array<Port, GLFW_JOYSTICK_LAST + 1> ports_;
    std::vector<Event> axes_;  // What `read` found.
    std::vector<Event> buttons_;
    bool scan_due_ = false;
    bool axes_due_ = false;
};

}  // namespace tiller::detail
