// What `Core` does with what an adapter reports.

#include <cmath>
#include <utility>
#include <variant>

#include "input/core.hpp"

namespace tiller::detail {
namespace {

bool is_coordinate(Vec2 position) {
    return std::fabs(position.x) <= Distance::most && std::fabs(position.y) <= Distance::most;
}

}  // namespace

void Core::push(Time time, const Change& change) {
    intake_.stamp(time);
    if (!std::visit([this](const auto& it) { return handle(it); }, change)) ++counters_.dropped;
}

DeviceHandle Core::connect(Time time, const DeviceInfo& info) {
    intake_.stamp(time);
    const DeviceHandle device = plug_in(info);
    if (device == DeviceHandle::none) ++counters_.dropped;
    return device;
}

DeviceHandle Core::plug_in(const DeviceInfo& info) {
    const Port port = devices_.connect(info);
    if (port == Devices::no_port) return DeviceHandle::none;
    announce(Connect{devices_[port].handle, info});
    intake_.admit(port);
    seats_.on_connect(port);
    intake_.follow_seats();
    calibrations_.on_connect(port);
    if (is_disabled(port)) handle(When::latest, EnableDevice{devices_[port].handle, false});
    return devices_[port].handle;
}

void Core::offer_click(const Event& event) {
    if (observers_.empty() || !(event.value.x >= 0.5F) || !intake_.is_valid(event)) return;
    intake_.stamp(event.time);
    const Vec3 at = intake_.raw_level(mouse_port, mouse::position);
    ask_ui({at.x, at.y});
}

/// A UI learns only a frame later where the pointer is, which is too late for a tap or a click in mid-move.
void Core::ask_ui(Vec2 position) {
    if (const auto wanted = observers_.want_press(position))
        handle(When::latest, UiCapture{ui_.keyboard, *wanted, ui_.pad});
}

bool Core::handle(const Connect& change) {
    return plug_in(change.info) != DeviceHandle::none;
}

bool Core::handle(const Disconnect& change) {
    const Port port = devices_.port_of(change.device);
    if (port < builtin_ports || port == Devices::no_port) return false;
    announce(change);
    for (int number = 1; number <= profiles_.players(); ++number) {
        if (seats_[Player{number}].in_use.in_hand == port) rumbler_.stop(bit(Player{number}));
    }
    intake_.on_disconnect(port);
    seats_.on_disconnect(port);
    devices_.disconnect(port);
    return true;
}

bool Core::handle(const BatteryChange& change) {
    const Port port = devices_.port_of(change.device);
    const float level = change.battery.level.value_or(0);
    if (port == Devices::no_port || std::isnan(level) || level < 0 || level > 1) return false;
    if (change.battery == devices_.info(port).battery) return true;
    announce(change);
    devices_.set_battery(port, change.battery);
    return true;
}

bool Core::handle(const Focus& change) {
    if (change.focused == intake_.conditions().focused) return true;
    announce(change);
    set_condition(&Intake::Conditions::focused, change.focused);
    devices_.notify({change.focused ? NoticeType::focus_gained : NoticeType::focus_lost});
    if (!change.focused) rumbler_.stop(bits(every_player));
    return true;
}

bool Core::handle(const PointerLock& change) {
    if (change.locked == intake_.pointer_locked()) return true;
    announce(change);
    intake_.lock_pointer(change.locked);
    return true;
}

bool Core::handle(const PointerLeave& change) {
    if (intake_.pointer_left()) return true;
    announce(change);
    intake_.leave_window();
    return true;
}

bool Core::handle(const Resize& change) {
    // A minimised window may report no size, which says nothing of where things are in it.
    if (change.size == intake_.window() || change.size.x == 0 || change.size.y == 0) return true;
    if (!is_coordinate(change.size) || change.size.x < 1 || change.size.y < 1) return false;
    announce(change);
    intake_.resize(change.size);
    return true;
}

bool Core::handle(const Touch& change) {
    if (!is_coordinate(change.position) || change.phase > TouchPhase::cancel) return false;
    if (change.phase == TouchPhase::down) ask_ui(change.position);
    const TouchControlSet active = active_touch_controls();
    if (!profiles_.of().touch.empty() && std::exchange(recorded_touch_controls_, active) != active) {
        announce(When::latest, ActiveTouchControls{active});
    }
    announce(change);
    intake_.touch(change, {profiles_.of().touch, active});
    return true;
}

bool Core::handle(When /*when*/, const ActiveTouchControls& command) {
    replayed_touch_controls_ = command.controls;
    return true;
}

TouchControlSet Core::active_touch_controls() const {
    if (replayed_touch_controls_) return *replayed_touch_controls_;
    TouchControlSet active;
    const std::uint16_t owners = devices_[touch_port].attachment.players;
    for (int number = 1; number <= profiles_.players(); ++number) {
        const Player player{number};
        if (owners != 0 && (owners & bit(player)) == 0) continue;
        const Tables& tables = *profiles_.tables(player);
        for (std::size_t index = 0; index < tables.profile->touch.size(); ++index) {
            for (const Source* source : tables.all(key_of(on_screen_control(index)))) {
                if (stacks_.reaches(player, {source->context}, *tables.profile)) active[index] = true;
            }
        }
    }
    return active;
}

bool Core::handle(const KeyboardLayout& change) {
    if (change == profiles_.layout()) return true;
    profiles_.set_layout(change);
    announce(change);
    publish_tables(When::latest);
    return true;
}

}  // namespace tiller::detail
