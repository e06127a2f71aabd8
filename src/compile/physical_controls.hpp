#pragma once

#include <string>
#include <vector>

#include "compile/tables.hpp"

namespace tiller::detail {

/// One control that a device really has, and that a name in a binding stands for.
struct Physical {
    ControlKey control = 0;
    ControlType type = ControlType::button;  ///< Never `cross`: that comes as its buttons.
    Part part = Part::x;
    Part direction = Part::whole;  ///< For a button of a cross that was named whole or by axis: which way it points.
    Traits needs = 0;
    bool with_shift = false;  ///< For a character that takes Shift to type.
};

/// Works out what names stand for, given the keyboard's layout and the player's choice of confirm button.
class PhysicalControls {
public:
    PhysicalControls(const ControlCatalog& catalog, const KeyboardLayout& layout, ConfirmButton confirm,
                     std::vector<std::string>& named_joysticks)
        : catalog_(catalog), layout_(layout), confirm_(confirm), named_joysticks_(named_joysticks) {}

    /// Empty for a character that no key types.
    [[nodiscard]] std::vector<Physical> of(const ControlName& name);

    /// One control for all the names that are the same modifier: `key.ctrl` for `key.left_ctrl`.
    [[nodiscard]] Control identity(const ControlName& name) const;

private:
    [[nodiscard]] Control resolve_key(const ControlName& name) const;
    [[nodiscard]] std::vector<Physical> role_buttons(bool confirm) const;
    [[nodiscard]] Traits joystick_trait(const std::string& text);

    const ControlCatalog& catalog_;
    const KeyboardLayout& layout_;
    ConfirmButton confirm_;
    std::vector<std::string>& named_joysticks_;
};

}  // namespace tiller::detail
