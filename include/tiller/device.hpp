#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tiller/control.hpp"
#include "tiller/player.hpp"
#include "tiller/shape/calibration.hpp"
#include "tiller/vec.hpp"

namespace tiller {

/// One connection of one device. Handles are never reused, so a pad that is plugged in again has a new one.
/// The keyboard, the mouse and the touch screen are always there.
enum class DeviceHandle : std::uint32_t { keyboard, mouse, touch, none = 0xFFFFFFFF };

/// Decides what a pad's buttons are called, and which of them confirms.
enum class PadFamily : std::uint8_t {
    generic,
    xbox,
    playstation,  ///< A DualShock 4, or a PlayStation pad whose generation is not known.
    nintendo,     ///< A Switch pad, or a pair of Joy-Cons.
    ps3,
    ps5,
    steam,  ///< A Steam Controller, or Steam's virtual pad where Steam does not say what is behind it.
    steam_deck,
    gamecube,
    joycon_left,   ///< On its own, held sideways.
    joycon_right,  ///< On its own, held sideways.
};

/// The family that lends its names and pictures to the buttons for which `family` has none of its own:
/// `generic`, `xbox`, `playstation` or `nintendo`.
[[nodiscard]] constexpr PadFamily base_family(PadFamily family) {
    switch (family) {
        case PadFamily::ps3:
        case PadFamily::ps5: return PadFamily::playstation;
        case PadFamily::steam:
        case PadFamily::steam_deck: return PadFamily::xbox;
        case PadFamily::gamecube:
        case PadFamily::joycon_left:
        case PadFamily::joycon_right: return PadFamily::nintendo;
        case PadFamily::generic:
        case PadFamily::xbox:
        case PadFamily::playstation:
        case PadFamily::nintendo: break;
    }
    return family;
}

/// Whether the family's own console confirms with the right-hand face button, rather than the bottom one.
[[nodiscard]] constexpr bool east_confirms(PadFamily family) {
    return base_family(family) == PadFamily::nintendo && family != PadFamily::gamecube;
}

/// What an adapter knows of a device when it connects.
struct DeviceInfo {
    DeviceKind kind = DeviceKind::pad;
    std::string name{};    ///< For people.
    std::string id{};      ///< The same each time it is plugged in. Identical pads may share one.
    std::string serial{};  ///< Tells identical pads apart. Often empty.
    PadFamily family = PadFamily::generic;
    /// Where it is plugged in, the same from run to run: a USB path, say. Empty where the platform does not tell.
    std::string port{};
    /// The phone's or the handheld's own gyro and accelerometer: a `pad` that takes no seat and is never in use.
    bool sensors_only = false;
    int ordinal = 0;  ///< Which of several identical devices it is, from 1. `Input` fills it in.

    friend bool operator==(const DeviceInfo&, const DeviceInfo&) = default;
};

namespace detail {

/// Whether `joy[text]` means this device: by its id, its serial number or a part of its name, in any letter case.
/// A `#2` at the end narrows that to the second of several identical devices.
[[nodiscard]] bool is_named(const DeviceInfo& device, std::string_view text);

}  // namespace detail

struct Battery {
    std::optional<float> level{};  ///< 0..1. Empty if there is no battery, or the platform does not tell.
    bool charging = false;

    friend bool operator==(const Battery&, const Battery&) = default;
};

/// The flaws of one physical pad. The default corrects nothing.
struct Calibration {
    StickCalibration left_stick{};
    StickCalibration right_stick{};
    std::optional<Vec3> gyro_bias{};  ///< Degrees a second. If empty, the next still second sets it.

    friend bool operator==(const Calibration&, const Calibration&) = default;
};

/// A calibration and the pad that it belongs to, as it is kept between runs.
struct SavedCalibration {
    std::string id{};
    std::string serial{};
    Calibration calibration{};
    /// In seconds since 1970; 0 if unknown. Where several players' settings have the pad, the latest counts.
    std::uint32_t saved_at = 0;

    friend bool operator==(const SavedCalibration&, const SavedCalibration&) = default;
};

/// A device as `Input` knows it.
struct Device : DeviceInfo {
    DeviceHandle handle = DeviceHandle::none;
    bool connected = true;      ///< An unplugged device stays listed for the frame whose notices name it.
    std::uint16_t players = 0;  ///< One bit for each player that it drives, player 1 lowest.
    Battery battery{};
    bool enabled = true;  ///< False if it has been switched off.

    [[nodiscard]] bool drives(Player player) const { return ((players >> player.index()) & 1) != 0; }
};

enum class NoticeType : std::uint8_t {
    connected,
    disconnected,
    joined,         ///< A player took a seat, or was given a device.
    left,           ///< A seat was given up.
    seat_lost,      ///< A seat's last device, or the one in the player's hands, was unplugged: time to pause.
    seat_regained,  ///< It has a device again.
    device_in_use,  ///< A player picked up another device: time to change the prompts.
    focus_lost,
    focus_gained,
    battery_low,  ///< A device's battery has fallen to a fifth, and is not charging.
};

/// Something that happened to a device or a seat during the last frame.
struct Notice {
    NoticeType type = NoticeType::connected;
    DeviceHandle device = DeviceHandle::none;  ///< `Input::device` describes it.
    Player player{};                           ///< For those about seats, the device in use and a seated pad's battery.
};

/// One way to type a character.
struct TypingKey {
    Control key{};
    bool with_shift = false;

    friend constexpr bool operator==(TypingKey, TypingKey) = default;
};

/// What the keys type.
struct KeyboardLayout {
    /// By USB usage, in lower case; 0 for a key that types nothing. The default is the US layout.
    std::array<char32_t, key::usb_count> characters = us_characters();

    /// Whether `key.primary` is Command rather than Ctrl.
#ifdef __APPLE__
    bool primary_is_meta = true;
#else
    bool primary_is_meta = false;
#endif

    /// What they type with Shift, where the platform tells. With 0, a key that otherwise types what it does in the US
    /// is taken to do so here too.
    std::array<char32_t, key::usb_count> shifted{};

    /// The keys that type `character`, the keypad's last. For a letter that none does, as for z on a Cyrillic layout,
    /// the key that does in the US.
    [[nodiscard]] std::vector<TypingKey> keys_for(char32_t character) const;
    /// The first of those.
    [[nodiscard]] std::optional<Control> key_for(char32_t character) const;

    [[nodiscard]] static std::array<char32_t, key::usb_count> us_characters();

    friend bool operator==(const KeyboardLayout&, const KeyboardLayout&) = default;
};

}  // namespace tiller
