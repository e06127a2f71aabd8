#pragma once

#include "intake/devices.hpp"

namespace tiller::detail {

/// Keyboard and mouse count as one device.
[[nodiscard]] constexpr Port leader(Port port) {
    return port == mouse_port ? keyboard_port : port;
}

/// Which of one player's devices the prompts should show, and which is in their hands. The two differ while they type
/// with one hand and hold a stick over with the other.
struct DeviceInUse {
    Port shown = Devices::no_port;
    Port in_hand = Devices::no_port;  ///< Never the keyboard, the mouse or the touch screen.
    Time handled_at = -never;         ///< When `in_hand` was last used.
    bool chosen = false;              ///< The player has used something, so `shown` is more than a guess.

    [[nodiscard]] bool is_at_desk() const { return chosen && shown == keyboard_port && in_hand == Devices::no_port; }

    /// A device was used on purpose. False if that does not count, since a pad is in use.
    bool use(const Devices& devices, Port port, Time now);
    /// Makes it the one in use, without its having been used.
    void show(Port port);
};

}  // namespace tiller::detail
