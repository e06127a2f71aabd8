#include "compile/physical_controls.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace tiller::detail {
namespace {

std::vector<Physical> buttons_of_cross(Control cross, Traits needs) {
    const auto button = [&](Part part, Part direction) {
        return Physical{key_of_button(cross[part]), ControlType::button, Part::x, direction, needs};
    };
    switch (cross.part) {
        case Part::whole:
            return {button(Part::up, Part::up), button(Part::down, Part::down), button(Part::left, Part::left),
                    button(Part::right, Part::right)};
        case Part::x: return {button(Part::left, Part::left), button(Part::right, Part::right)};
        case Part::y: return {button(Part::down, Part::left), button(Part::up, Part::right)};
        case Part::up:
        case Part::down:
        case Part::left:
        case Part::right: break;
    }
    return {button(cross.part, Part::whole)};
}

bool has_one_dimension(ControlType type) {
    return type == ControlType::button || type == ControlType::trigger || type == ControlType::axis ||
           type == ControlType::amount;
}

}  // namespace

std::vector<Physical> PhysicalControls::of(const ControlName& name) {
    if (name.character != 0) {
        std::vector<Physical> keys;
        for (const TypingKey typing : layout_.keys_for(name.character)) {
            keys.push_back({.control = key_of(typing.key), .with_shift = typing.with_shift});
        }
        return keys;
    }
    const Control control = resolve_key(name);
    if (!catalog_.contains(control)) return {};
    if (control == pad::confirm || control == pad::cancel) return role_buttons(control == pad::confirm);
    if (control.kind == DeviceKind::keyboard && control.index >= key::ctrl.index) {
        const auto left = static_cast<ControlKey>(first_modifier_key + control.index - key::ctrl.index);
        return {{left}, {static_cast<ControlKey>(left + 4)}};
    }
    const Traits needs = name.joystick.empty() ? 0 : joystick_trait(name.joystick);
    const ControlType type = catalog_.type(control);
    if (type == ControlType::cross) return buttons_of_cross(control, needs);
    const Part part = control.part == Part::whole && has_one_dimension(type) ? Part::x : control.part;
    return {{key_of(control), type, part, Part::whole, needs}};
}

Control PhysicalControls::identity(const ControlName& name) const {
    const Control control = resolve_key(name);
    return either_side(control).value_or(control);
}

Control PhysicalControls::resolve_key(const ControlName& name) const {
    if (name.character != 0) return layout_.key_for(name.character).value_or(Control{});
    if (name.control == key::primary) return layout_.primary_is_meta ? key::meta : key::ctrl;
    return name.control;
}

std::vector<Physical> PhysicalControls::role_buttons(bool confirm) const {
    const auto button = [](Control control, Traits needs) {
        return Physical{.control = key_of(control), .needs = needs};
    };
    if (confirm_ != ConfirmButton::by_family)
        return {button((confirm ? confirm_button : cancel_button)(confirm_, {}), 0)};
    if (confirm) return {button(pad::south, confirms_with_south), button(pad::east, confirms_with_east)};
    return {button(pad::east, cancels_with_east), button(pad::south, confirms_with_east),
            button(pad::west, cancels_with_west)};
}

Traits PhysicalControls::joystick_trait(const std::string& text) {
    const std::string wanted = lower(text);
    const auto place = std::ranges::find(named_joysticks_, wanted) - named_joysticks_.begin();
    if (place == std::ssize(named_joysticks_)) named_joysticks_.push_back(wanted);
    // Beyond the limit the caller refuses the profile.
    return first_named_joystick << std::min(static_cast<std::size_t>(place), limits::named_joysticks);
}

}  // namespace tiller::detail
