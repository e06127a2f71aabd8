#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tiller/device.hpp"
#include "tiller/profile.hpp"
#include "tiller/result.hpp"

namespace tiller {

/// How one action responds on one kind of device, in every context and whatever it is bound to.
/// What is left out stays as the profile has it.
struct Tuning {
    std::string action{};
    std::string device{};  ///< As in `BindingOverride`.

    std::optional<float> sensitivity{};       ///< Multiplies `scale`; 0.05 to 20.
    std::optional<float> gyro_sensitivity{};  ///< The same for the gyro, which `sensitivity` leaves alone.
    std::optional<bool> invert{};             ///< Reverses an `axis` or an `amount`.
    std::optional<bool> invert_x{};           ///< These reverse a `vector` or a `motion`.
    std::optional<bool> invert_y{};
    std::optional<float> deadzone{};   ///< The dead zone's `inner`.
    std::optional<float> outer{};      ///< Its `outer`.
    std::optional<float> curve{};      ///< The curve's power.
    std::optional<bool> toggle{};      ///< Whether a press, a hold or each direction of keys latches.
    std::optional<float> threshold{};  ///< Where an analog control presses a button.
    std::optional<float> ms{};         ///< The time of a hold, a tap, a repeat or a sequence.
    std::optional<float> every_ms{};   ///< The period of a repeat, or of `turbo`.
    std::optional<float> tap_ms{};     ///< The longest press that a single or a double tap counts as a tap.
    std::optional<bool> turbo{};       ///< A held button presses again each `every_ms`. It takes the place of `toggle`.
    std::optional<float> sensitivity_y{};   ///< Multiplies the vertical, on top of `sensitivity`; 0.05 to 20.
    std::vector<ScaleWhile> scale_while{};  ///< Each replaces the profile's factor for that action; 0 to 20.

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

/// Whose buttons prompts show: those of the device in use, or always the keyboard's, or always one `PadFamily`'s.
enum class Glyphs : std::uint8_t {
    automatic,
    keyboard,
    generic,
    xbox,
    playstation,
    nintendo,
    ps3,
    ps5,
    steam,
    steam_deck,
    gamecube,
    joycon_left,
    joycon_right,
};

/// What a player chooses for any pad.
struct PadOptions {
    float rumble = 1;                        ///< 0..1.
    std::optional<ConfirmButton> confirm{};  ///< Left out: as the profile says.
    Glyphs glyphs = Glyphs::automatic;       ///< `automatic`: as the game has pinned them, if it has.

    friend bool operator==(const PadOptions&, const PadOptions&) = default;
};

/// A value of a settings file that is wrong, or unknown to this version. It is written back as it was, until the
/// player puts something else in its place. A list with a mistake in it counts as one value.
struct WrongValue {
    std::vector<std::string> keys{};  ///< From the top of the file down to it.
    bool element = false;             ///< It is one element of the list that `keys` lead to.
    std::string written{};            ///< As TOML.
    std::string read_as{};            ///< What the settings have in its place, as TOML. Empty: nothing.
    Errors errors{};                  ///< What is wrong, and where in the file. Not compared.

    friend bool operator==(const WrongValue& a, const WrongValue& b) {
        return a.keys == b.keys && a.element == b.element && a.written == b.written && a.read_as == b.read_as;
    }
};

/// What one player changed. It holds only differences, so that a game's update still brings its new defaults.
struct Settings {
    std::string preset{};  ///< One of `presets`, else one of the game's. Empty: none.
    /// On top of the game's preset. Set aside while one of `presets` is used.
    std::vector<BindingOverride> bindings{};
    std::vector<Preset> presets{};  ///< The player's own, each on top of the profile's bindings.
    std::vector<Tuning> tuning{};
    PadOptions pad{};
    std::vector<SavedCalibration> calibrations{};
    std::vector<std::string> disabled_devices{};  ///< As `Input::disabled_devices`. Only player 1's counts.
    std::vector<WrongValue> wrong_values{};       ///< Filled in by `parse_settings`, and written back by `to_toml`.

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Where settings are kept between runs: `settings_file`, or a game's own save system. Either may be left empty.
struct SettingsStore {
    /// Called at the start and again before each save, so it must give what is stored now.
    std::function<Result<Settings>()> load{};
    std::function<Errors(const Settings&)> save{};
};

/// A profile as one player has it.
struct Customised {
    Profile profile{};  ///< Ready for `Input::use_profile`.
    Errors report{};    ///< Wrong values, entries without effect and defaults that gave way, each with its `path`.
};

/// Lays settings over a valid profile. It cannot fail: an entry that does not fit is left out and reported.
[[nodiscard]] Customised customise(const Profile& profile, const Settings& settings);

}  // namespace tiller
