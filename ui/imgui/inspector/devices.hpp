#pragma once

#include "tiller/input.hpp"

namespace tiller::imgui::inspect {

/// Each device with its players and raw levels, the seats, and what the `Input` had to put right.
void show_devices(const Input& input);

/// `left_stick` for `pad.left_stick`.
[[nodiscard]] std::string control_name(const Input& input, Control control);

}  // namespace tiller::imgui::inspect
