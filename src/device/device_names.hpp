#pragma once

#include <string>
#include <string_view>

#include "tiller/device.hpp"

namespace tiller::detail {

/// Whether `joy[text]` means this device: by its id, its serial number or a part of its name, in any letter case.
/// A `#2` at the end narrows that to the second of several identical devices.
[[nodiscard]] bool is_named(const DeviceInfo& device, std::string_view text);

/// Whether its serial number tells it from others. Cheap pads report one that is all zeros.
[[nodiscard]] bool has_serial(const DeviceInfo& device);

/// Whether nothing but their ports could tell the two apart.
[[nodiscard]] bool are_identical(const DeviceInfo& a, const DeviceInfo& b);

/// What stands for one device in a player's settings. Empty if it has neither an id nor a name.
[[nodiscard]] std::string saved_name(const DeviceInfo& device);

}  // namespace tiller::detail
