#pragma once

#include "tiller/input.hpp"

namespace tiller::imgui::inspect {

/// Each device with its players and raw levels, the seats, and what the `Input` had to put right.
void show_devices(const Input& input);

/// What to call a device: its own name, or else its kind's.
[[nodiscard]] std::string device_name(const Input& input, const Device& device);

}  // namespace tiller::imgui::inspect
