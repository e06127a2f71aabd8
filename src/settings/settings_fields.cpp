#include "tiller/settings_fields.hpp"

#include <array>

#include "tiller/limits.hpp"

namespace tiller {
namespace {

/// As a profile's, but in a range that suits a slider.
Type tuned_factor() {
    static constexpr std::array fields{
        field<&ScaleWhile::action>("action", "", {.role = FieldRole::key}),
        field<&ScaleWhile::factor>("factor", "", {.min = 0, .max = 20, .unit = "times", .role = FieldRole::body}),
    };
    return record<ScaleWhile>("factor", fields);
}

}  // namespace

Type describe(Of<Tuning> /*type*/) {
    static constexpr std::array fields{
        field<&Tuning::action>("action", "The action.", {.role = FieldRole::key}),
        field<&Tuning::device>("device", "The kind of device.", {.role = FieldRole::key}),
        field<&Tuning::sensitivity>("sensitivity", "Multiplies `scale`.", {.min = 0.05, .max = 20, .unit = "times"}),
        field<&Tuning::sensitivity_y>("sensitivity_y", "Multiplies the vertical, on top of `sensitivity`.",
                                      {.min = 0.05, .max = 20, .unit = "times"}),
        field<&Tuning::gyro_sensitivity>("gyro_sensitivity", "Multiplies the gyro, which those two leave alone.",
                                         {.min = 0.05, .max = 20, .unit = "times"}),
        field<&Tuning::scale_while, list_of<ScaleWhile, tuned_factor>>(
            "scale_while", "Replaces the profile's factors, with 0 to 20: `{ aim = 0.3 }`."),
        field<&Tuning::invert>("invert", "Reverses an `axis` or an `amount`."),
        field<&Tuning::invert_x>("invert_x", "Reverses left and right."),
        field<&Tuning::invert_y>("invert_y", "Reverses up and down."),
        field<&Tuning::deadzone>("deadzone", "The dead zone's `inner`.", {.min = 0, .max = 0.9}),
        field<&Tuning::outer>("outer", "The dead zone's `outer`.", {.min = 0.1, .max = 1}),
        field<&Tuning::curve>("curve", "The curve's power.", {.min = 0.2, .max = 5}),
        field<&Tuning::threshold>("threshold", "Where an analog control presses a button.", {.min = 0.05, .max = 1}),
        field<&Tuning::toggle>("toggle", "Whether a press, a hold or each direction of keys latches."),
        field<&Tuning::turbo>("turbo", "A held button presses again each `every_ms`, in place of mashing."),
        field<&Tuning::ms>("ms", "The time of a hold, a tap, a repeat or a sequence.",
                           {.min = 50, .max = 5000, .unit = "ms"}),
        field<&Tuning::tap_ms>("tap_ms", "The longest press that a single or a double tap counts as a tap.",
                               {.min = 50, .max = 2000, .unit = "ms"}),
        field<&Tuning::every_ms>("every_ms", "The period of a repeat, or of `turbo`.",
                                 {.min = 20, .max = 2000, .unit = "ms"}),
    };
    return record<Tuning>("tuning", fields);
}

Type describe(Of<Glyphs> /*type*/) {
    static constexpr std::string_view names[]{"auto",     "keyboard",    "generic",     "xbox",  "playstation",
                                              "nintendo", "ps3",         "ps5",         "steam", "steam_deck",
                                              "gamecube", "joycon_left", "joycon_right"};
    return choice<Glyphs>("glyphs", names);
}

Type describe(Of<PadOptions> /*type*/) {
    static constexpr std::array fields{
        field<&PadOptions::rumble>("rumble", "Multiplies every rumble effect.", {.min = 0, .max = 1}),
        field<&PadOptions::confirm>("confirm", "Which button `pad.confirm` is. Left out: as the profile says."),
        field<&PadOptions::glyphs>("glyphs", "Whose buttons prompts show, whichever device is in use."),
    };
    return record<PadOptions>("pad_options", fields);
}

Type describe(Of<Settings> /*type*/) {
    static constexpr std::array fields{
        field<&Settings::preset>("preset", "The preset in use: the player's own of that name, else the game's."),
        field<&Settings::bindings>("bindings", "Changed bindings, by context, action and kind of device.",
                                   {.headers = 2, .most = limits::bindings}),
        field<&Settings::presets>("presets", "The player's own presets.", {.headers = 2}),
        field<&Settings::tuning>("tuning", "By action and kind of device.", {.headers = 2, .most = limits::bindings}),
        field<&Settings::pad>("pad", "Options for any pad.", {.headers = 1}),
        field<&Settings::calibrations>("calibrations", "The measured sticks of each pad.", {.headers = 1}),
        field<&Settings::disabled_devices>("disabled_devices",
                                           "The devices that are switched off. Only player 1's counts."),
    };
    return record<Settings>("settings", fields, 1);
}

}  // namespace tiller
