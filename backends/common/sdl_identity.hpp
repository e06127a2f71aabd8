#pragma once

#include <array>
#include <charconv>
#include <fstream>
#include <string>
#include <string_view>

#include "identity.hpp"
#include "tiller/control.hpp"
#include "tiller/detail/inlining.hpp"

// What a device of SDL2 or SDL3 is, and how it numbers its controls. `Sdl` says how that version spells each call.
namespace tiller::detail {

/// What SDL's first four buttons are, in its order.
using FaceButtons = std::array<Control, 4>;
inline constexpr FaceButtons by_position{pad::south, pad::east, pad::west, pad::north};
inline constexpr FaceButtons by_nintendo_label{pad::east, pad::south, pad::north, pad::west};
inline constexpr FaceButtons by_gamecube_label{pad::south, pad::west, pad::east, pad::north};

inline std::string text_or_empty(const char* chars) {
    return chars != nullptr ? chars : "";
}

constexpr bool is_single_joycon(PadFamily family) {
    return family == PadFamily::joycon_left || family == PadFamily::joycon_right;
}

/// Where the device with that path is plugged in. Linux numbers its device files anew each time, but knows the socket.
TILLER_RARE inline std::string port_of(const std::string& path) {
    if (path.starts_with(R"(\\?\)")) return path;  // Windows makes a device's path from its socket.
    const std::string file = path.substr(path.rfind('/') + 1);
    const bool is_event_device = path.starts_with("/dev/input/");
    if (!is_event_device && !path.starts_with("/dev/hidraw")) return {};

    const std::string_view label = is_event_device ? "" : "HID_PHYS=";
    std::ifstream facts{is_event_device ? "/sys/class/input/" + file + "/device/phys"
                                        : "/sys/class/hidraw/" + file + "/device/uevent"};
    for (std::string line; std::getline(facts, line);) {
        if (line.starts_with(label)) return line.substr(label.size());
    }
    return {};
}

/// SDL also knows the pads that other firms make for each console, and how a Joy-Con is held. But it has no type for
/// Valve's pads, which it may take for an Xbox's.
template <class Sdl>
PadFamily sdl_family(typename Sdl::Pad* handle, PadFamily by_numbers) {
    const PadFamily by_type = Sdl::family(handle);
    if (by_numbers == PadFamily::steam || by_numbers == PadFamily::steam_deck) return by_numbers;
    if (is_single_joycon(by_type)) return Sdl::joycons_upright() ? PadFamily::nintendo : by_type;
    if (by_type != PadFamily::generic) return by_type;
    // Nintendo's NES pads have the numbers of a Joy-Con.
    return is_single_joycon(by_numbers) ? PadFamily::nintendo : by_numbers;
}

/// `handle` is null for a `joy`.
template <class Sdl>
TILLER_RARE DeviceInfo sdl_describe(typename Sdl::Joystick* joystick, typename Sdl::Pad* handle) {
    DeviceInfo info = identify(handle != nullptr ? DeviceKind::pad : DeviceKind::joy,
                               text_or_empty(handle != nullptr ? Sdl::pad_name(handle) : Sdl::name(joystick)),
                               {Sdl::vendor(joystick), Sdl::product(joystick)});
    info.serial = text_or_empty(Sdl::serial(joystick));
    info.port = port_of(text_or_empty(Sdl::path(joystick)));
    if (handle != nullptr) info.family = sdl_family<Sdl>(handle, info.family);
    return info;
}

/// Steam sends a Nintendo pad's A, which is on the right, as the first button of its virtual pad. SDL then gives the
/// real pad's vendor, while the GUID keeps the virtual one's.
template <class Sdl>
FaceButtons sdl_face_buttons(typename Sdl::Pad* handle, PadFamily family) {
    auto* joystick = Sdl::joystick_of(handle);
    const auto guid = Sdl::guid(joystick);
    const bool behind_steam =
        (guid.data[4] | (guid.data[5] << 8)) != Sdl::vendor(joystick) && Sdl::vendor(joystick) != 0;
    if (behind_steam) return east_confirms(family) && !Sdl::undoes_steams_swap() ? by_nintendo_label : by_position;
    return Sdl::face_buttons(handle, family);
}

/// Which axis of a stick comes first in a report. Drivers go by the joystick's own numbers, which the mapping gives,
/// as in `,leftx:a0`. `x` and `y` are what stands before the numbers.
TILLER_RARE inline Part first_axis(std::string_view mapping, std::string_view x, std::string_view y, PadFamily family) {
    const auto number = [mapping](std::string_view label) {
        const std::size_t at = mapping.find(label);
        int found = -1;
        if (at != mapping.npos)
            std::from_chars(mapping.data() + at + label.size(), mapping.data() + mapping.size(), found);
        return found;
    };
    // SDL turns a sideways Joy-Con's axes after it has read them.
    return number(y) < number(x) || is_single_joycon(family) ? Part::y : Part::x;
}

}  // namespace tiller::detail
