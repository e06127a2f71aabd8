#pragma once

#include <array>
#include <vector>

#include "api.hpp"
#include "tiller/pump.hpp"

namespace tiller::detail {

/// Polls the pads and joysticks that are connected, and reports what changed. Empty slots cost nothing.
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

private:
    struct Slot {
        DeviceId device = DeviceId::none;
        DeviceKind kind = DeviceKind::pad;
        std::array<bool, 2> trigger_known{};
        std::vector<Event> levels{};  // As last reported: axes first, then buttons.
    };

    void scan();
    void connect(int jid);
    void disconnect(int jid);
    bool read(int jid, Slot& slot);
    bool read_pad(int jid, Slot& slot);
    bool read_joy(int jid);
    void add(Control control, float level) { reading_.push_back({.control = control, .value = {level}}); }

    Pump& pump_;
    std::array<Slot, GLFW_JOYSTICK_LAST + 1> slots_;
    std::vector<Event> reading_;  // What `read` found, in the order of `Slot::levels`.
    std::size_t axes_read_ = 0;
    bool scan_due_ = false;
    bool axes_due_ = false;
};

}  // namespace tiller::detail
