#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

#include "tiller/detail/inlining.hpp"
#include "tiller/device.hpp"

namespace tiller::detail {

/// A device's USB numbers; zero where the platform does not tell.
struct UsbId {
    std::uint16_t vendor = 0;
    std::uint16_t product = 0;
};

/// What is known of one model, or with product 0 of all that a vendor makes.
struct KnownPad {
    UsbId usb{};
    PadFamily family = PadFamily::generic;
    std::string_view in_name{};  ///< What gives it away where there are no USB numbers, as in Safari.
};

/// The first that fits counts.
inline constexpr auto known_pads = std::to_array<KnownPad>({
    {{0x045e, 0}, PadFamily::xbox, "Xbox"},
    {{0x054c, 0x0268}, PadFamily::ps3, "PLAYSTATION(R)3"},
    {{0x054c, 0x0ce6}, PadFamily::ps5, "DualSense"},
    {{0x054c, 0x0df2}, PadFamily::ps5, "DualSense Edge"},
    {{0x054c, 0}, PadFamily::playstation, "DUALSHOCK"},
    {{0x057e, 0x0337}, PadFamily::gamecube, "GameCube"},
    {{0x057e, 0x2073}, PadFamily::gamecube, "GameCube"},
    {{0x057e, 0x2008}, PadFamily::nintendo, "Joy-Con (L/R)"},
    {{0x057e, 0x2006}, PadFamily::joycon_left, "Joy-Con (L)"},
    {{0x057e, 0x2007}, PadFamily::joycon_right, "Joy-Con (R)"},
    {{0x057e, 0}, PadFamily::nintendo, "Pro Controller"},
    {{0x28de, 0x1205}, PadFamily::steam_deck, "Steam Deck"},
    {{0x28de, 0}, PadFamily::steam, "Steam"},
});

inline PadFamily family_of(UsbId usb, std::string_view name) {
    for (const KnownPad& known : known_pads) {
        const bool by_numbers =
            usb.vendor == known.usb.vendor && (known.usb.product == 0 || usb.product == known.usb.product);
        if (usb.vendor != 0 ? by_numbers : name.find(known.in_name) != name.npos) return known.family;
    }
    return PadFamily::generic;
}

/// The id is `vendor:product` in hexadecimal, or failing that the name. It is the same on every back end, so that
/// bindings and calibrations carry over.
TILLER_RARE inline DeviceInfo identify(DeviceKind kind, const std::string& name, UsbId usb) {
    std::array<char, sizeof "0000:0000"> id{};
    std::snprintf(id.data(), id.size(), "%04x:%04x", unsigned{usb.vendor}, unsigned{usb.product});
    return {.kind = kind,
            .name = name,
            .id = usb.vendor != 0 ? id.data() : name,
            .family = kind == DeviceKind::pad ? family_of(usb, name) : PadFamily::generic};
}

}  // namespace tiller::detail
