#include "levels.hpp"

#include <algorithm>
#include <cmath>

#include "glyphs.hpp"

namespace tiller::ui::detail {
namespace {

bool is_active_on(const Input& input, DeviceHandle device, Control control) {
    constexpr float clear_of_rest = 0.3F;
    const Control whole = control[Part::whole];
    if (whole != pad::dpad && whole != pad::left_stick && whole != pad::right_stick) {
        const ControlType type = input.catalog().type(control);
        return (type == ControlType::button || type == ControlType::trigger) && input.catalog().reportable(control) &&
               input.raw_level(device, control).x > clear_of_rest;
    }
    const Vec2 level = calibrated_level(input, device, whole);
    if (control.part == Part::whole) return length(level) > clear_of_rest;
    if (control.part == Part::x || control.part == Part::y)
        return std::fabs(control.part == Part::x ? level.x : level.y) > clear_of_rest;
    const Vec2 way = direction_on_canvas(control.part);
    return (level.x * way.x) - (level.y * way.y) > clear_of_rest;
}

}  // namespace

Vec2 calibrated_level(const Input& input, DeviceHandle device, Control control) {
    const Vec3 raw = input.raw_level(device, control);
    if (control != pad::left_stick && control != pad::right_stick) return {raw.x, raw.y};
    const Calibration calibration = input.calibration(device);
    return apply_calibration({raw.x, raw.y},
                             control == pad::left_stick ? calibration.left_stick : calibration.right_stick);
}

std::optional<JoystickAxis> joystick_axis(const PlayerControls& controls, const Slot& slot) {
    const Input& input = controls.input();
    const std::vector<std::string> bound = slot.device == "joy" ? controls.bound(slot) : std::vector<std::string>{};
    if (slot.index >= bound.size()) return {};
    const auto chord = input.catalog().parse_chord(bound[slot.index]);
    if (!chord) return {};
    const ControlName& name = chord->back();
    const Control axis = name.control[Part::whole];
    if (axis.kind != DeviceKind::joy || input.catalog().type(axis) != ControlType::axis) return {};
    for (const Device& device : input.devices()) {
        const bool named = name.joystick.empty() || tiller::detail::is_named(device, name.joystick);
        if (device.kind == DeviceKind::joy && device.drives(controls.player()) && named)
            return JoystickAxis{device.handle, axis};
    }
    return {};
}

bool is_active(const PlayerControls& controls, Control control) {
    return std::ranges::any_of(controls.input().devices(), [&](const Device& device) {
        return device.kind == control.kind && device.drives(controls.player()) &&
               is_active_on(controls.input(), device.handle, control);
    });
}

}  // namespace tiller::ui::detail
