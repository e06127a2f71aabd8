#pragma once

#include "tiller/profile.hpp"

namespace tiller::detail {

/// What a pad's button is to a menu: `pad::confirm`, `pad::cancel` or itself. Where west cancels, east does its work.
[[nodiscard]] constexpr Control menu_role(Control button, ConfirmButton choice, PadFamily family) {
    if (button == confirm_button(choice, family)) return pad::confirm;
    if (button == cancel_button(choice, family)) return pad::cancel;
    return button == pad::east ? pad::west : button;
}

}  // namespace tiller::detail
