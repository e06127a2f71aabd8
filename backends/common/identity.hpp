#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <string>

#include "tiller/device.hpp"

namespace tiller::detail {

/// A device's USB numbers; zero where the platform does not tell.
struct UsbId {
    std::uint16_t vendor = 0;
    std::uint16_t product = 0;
};

inline PadFamily family_of(UsbId usb) {
    switch (usb.vendor) {
        case 0x045e: return PadFamily::xbox;
        case 0x054c: return PadFamily::playstation;
        case 0x057e: return PadFamily::nintendo;
        default: return PadFamily::generic;
    }
}

/// The id is `vendor:product` in hexadecimal, or failing that the name. It is the same on every back end, so that
/// bindings and calibrations carry over.
inline DeviceInfo identify(DeviceKind kind, const std::string& name, UsbId usb) {
    std::array<char, sizeof "0000:0000"> id{};
    std::snprintf(id.data(), id.size(), "%04x:%04x", unsigned{usb.vendor}, unsigned{usb.product});
    return {.kind = kind,
            .name = name,
            .id = usb.vendor != 0 ? id.data() : name,
            .family = kind == DeviceKind::pad ? family_of(usb) : PadFamily::generic};
}

}  // namespace tiller::detail
