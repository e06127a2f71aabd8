#pragma once

#include <string>

/// What a player does to the X server and to the devices of mock_devices.py. Each call returns once it is done.
namespace conformance::desk {

/// Opens the platform's window, unless it is open.
void open();

/// `WINDOW` stands for that window.
void xdotool(std::string arguments);

/// What xdotool calls the key at the position with this name of Tiller's.
std::string keycode(const std::string& name);

/// Such as `us` or `fr`.
void use_layout(const std::string& layout);

/// One of the script's lines that begin with key down, key up, mouse, wheel, focus, plug, unplug, button, axis or hat.
void perform(const std::string& line);

}  // namespace conformance::desk
