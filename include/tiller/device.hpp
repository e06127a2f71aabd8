#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "tiller/control.hpp"
#include "tiller/player.hpp"
#include "tiller/shape/calibration.hpp"
#include "tiller/vec.hpp"

namespace tiller {

/// One connection of one device. Handles are never reused, so a pad that is plugged in again has a new one.
/// The keyboard, the mouse and the touch screen are always there.
enum class DeviceHandle : std::uint32_t { keyboard, mouse, touch, none = 0xFFFFFFFF };

/// Decides what a pad's buttons are called, and which of them confirms.
enum class PadFamily : std::uint8_t { generic, xbox, playstation, nintendo };

/// What an adapter knows of a device when it connects.
struct DeviceInfo {
    DeviceKind kind = DeviceKind::pad;
    std::string name{};    ///< For people.
    std::string id{};      ///< The same each time it is plugged in. Identical pads may share one.
    std::string serial{};  ///< Tells identical pads apart. Often empty.
    PadFamily family = PadFamily::generic;

    friend bool operator==(const DeviceInfo&, const DeviceInfo&) = default;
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

    friend bool operator==(const SavedCalibration&, const SavedCalibration&) = default;
};

/// A device as `Input` knows it.
struct Device : DeviceInfo {
    DeviceHandle handle = DeviceHandle::none;
    bool connected = true;      ///< An unplugged device stays listed for the frame whose notices name it.
    std::uint16_t players = 0;  ///< One bit for each player that it drives, player 1 lowest.

    [[nodiscard]] bool drives(Player player) const { return ((players >> player.index()) & 1) != 0; }
};

enum class NoticeType : std::uint8_t {
    connected,
    disconnected,
    joined,         ///< A player took a seat, or was given a device.
    left,           ///< A seat was given up.
    seat_lost,      ///< A seat's last device was unplugged: time to pause.
    seat_regained,  ///< It has a device again.
    device_in_use,  ///< A player picked up another device: time to change the prompts.
    focus_lost,
    focus_gained,
};

/// Something that happened to a device or a seat during the last frame.
struct Notice {
    NoticeType type = NoticeType::connected;
    DeviceHandle device = DeviceHandle::none;  ///< `Input::device` describes it.
    Player player{};                           ///< For the notices about seats and the device in use.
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

    /// The key that types `character`. Where none does, as for z on a Cyrillic layout, the key that does in the US.
    [[nodiscard]] std::optional<Control> key_for(char32_t character) const;

    [[nodiscard]] static std::array<char32_t, key::usb_count> us_characters();

    friend bool operator==(const KeyboardLayout&, const KeyboardLayout&) = default;
};

}  // namespace tiller
