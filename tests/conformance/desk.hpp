#pragma once

#include <string>
#include <vector>

/// What a player does to the X server or the Wayland compositor, and to the devices of mock_devices.py.
namespace conformance::desk {

/// Opens the platform's window, unless it is open.
void open();

/// True under wayland_desk.py.
bool on_wayland();

/// A key of keys.txt.
struct Key {
    std::string name{};
    int linux_code = 0;
};
const std::vector<Key>& keys();

/// Returns once it is done. `line` is one of the script's that a player performs, or one of these:
///
///     key tap NAME...                presses and releases each in turn
///     mouse by X Y                   down is +y
///     window X Y WIDTH HEIGHT        puts the window there
///     layout NAME                    such as `us` or `fr`
void perform(const std::string& line);

}  // namespace conformance::desk
