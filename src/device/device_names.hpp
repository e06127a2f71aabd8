#pragma once

#include <string>

#include "tiller/device.hpp"

namespace tiller::detail {

/// Whether its serial number tells it from others. Cheap pads report one that is all zeros.
[[nodiscard]] bool has_serial(const DeviceInfo& device);

/// Whether nothing but their ports could tell the two apart.
[[nodiscard]] bool are_identical(const DeviceInfo& a, const DeviceInfo& b);

/// What stands for one device in a player's settings. Empty if it has neither an id nor a name.
[[nodiscard]] std::string saved_name(const DeviceInfo& device);

}  // namespace tiller::detail
