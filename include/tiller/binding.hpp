#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tiller/control.hpp"
#include "tiller/on.hpp"
#include "tiller/shape/acceleration.hpp"
#include "tiller/shape/curve.hpp"
#include "tiller/shape/deadzone.hpp"
#include "tiller/shape/gyro.hpp"
#include "tiller/shape/opposite.hpp"
#include "tiller/vec.hpp"

namespace tiller {

enum class Invert : std::uint8_t { none, x, y, both };

/// A dead zone in which whatever is left out takes the control's default.
struct DeadzoneOptions {
    std::optional<DeadzoneShape> shape{};
    std::optional<float> inner{};
    std::optional<float> outer{};
    std::optional<float> slope{};

    /// The dead zone that `control`, which is of that `type`, gets from these options.
    [[nodiscard]] Deadzone resolve(Control control, ControlType type) const;

    friend bool operator==(const DeadzoneOptions&, const DeadzoneOptions&) = default;
};

/// A factor for each axis. One number is for both. An `axis` or an `amount` uses `x`.
struct Scale : Vec2 {
    constexpr Scale(float both = 1) : Vec2{both, both} {}  // NOLINT(google-explicit-constructor)
    constexpr Scale(float across, float up) : Vec2{across, up} {}
    constexpr Scale(Vec2 factors) : Vec2{factors} {}  // NOLINT(google-explicit-constructor)
};

/// A rule for each axis. One rule is for both.
struct Opposites {
    constexpr Opposites(Opposite both = Opposite::cancel) : x(both), y(both) {}  // NOLINT(google-explicit-constructor)
    constexpr Opposites(Opposite across, Opposite up) : x(across), y(up) {}

    friend constexpr bool operator==(Opposites, Opposites) = default;

    Opposite x;
    Opposite y;
};

/// Scales an action while a button action is down.
struct ScaleWhile {
    std::string action{};
    float factor = 1;

    friend bool operator==(const ScaleWhile&, const ScaleWhile&) = default;
};

/// The raw values at which a joystick's axis reads 0 and 1, or with three of them -1, 0 and 1.
struct Travel {
    using Marks = std::vector<float>;

    Marks all{};  ///< For each axis in the binding that has none of its own below.
    Marks negative{};
    Marks positive{};
    Marks up{};
    Marks down{};
    Marks left{};
    Marks right{};
    Marks x{};
    Marks y{};

    friend bool operator==(const Travel&, const Travel&) = default;
};

/// Ties controls to an action. Every string is a control (`"key.space"`, `"action.aim"`) or a chord (`"key.ctrl +
/// key.s"`). Set one of: `control`; `negative` and `positive`; the four directions; `x` and `y`; `sequence`.
struct Binding {
    using Controls = std::vector<std::string>;

    std::string control{};
    Controls negative{};
    Controls positive{};
    Controls up{};
    Controls down{};
    Controls left{};
    Controls right{};
    Controls x{};
    Controls y{};
    Controls sequence{};
    std::string unless{};  ///< One control that suspends the binding while it is held.
    bool resume =
        false;  ///< A control that is still down when blocking, a mute or lost focus ends counts again at once.
    bool shared = false;  ///< Its overlap with other bindings is meant, so it gets no warning.

    // Shaping, in the order in which it is applied.
    Travel travel{};
    float radius =
        0;  ///< Above 0, an `axis` or a `vector` takes a distance as a stick that is at its rim after this far.
    bool snapback = false;  ///< Ignores the overshoot of a stick that is let go.
    DeadzoneOptions deadzone{};
    Opposites opposite{};
    float ramp_ms = 0;  ///< Keys and buttons take this long to reach full value, and to return.
    Curve curve{};
    int snap = 0;  ///< 0, 4 or 8 directions.
    bool digital = false;
    std::vector<std::string> filter{};  ///< Filters that the game has registered, as in `game.smooth`.
    Invert invert = Invert::none;
    Scale scale{};
    std::vector<ScaleWhile> scale_while{};  ///< For this binding, these replace the action's own factors.

    // Looking around, for `amount` and `motion`.
    Acceleration acceleration{};
    bool flick = false;  ///< A whole stick turns to its bearing, in degrees times `scale`.
    float flick_ms = 100;
    GyroSpace space = GyroSpace::local;
    float smooth_below = 0;  ///< Gyro movement slower than this many degrees a second is smoothed.

    // Buttons.
    float threshold = 0.5F;  ///< An analog control presses here, and releases below three quarters of it.
    On on{};
    std::optional<float> ms{};      ///< The time limit of `on` or of a sequence; see `default_ms`.
    float every_ms = 100;           ///< The period of `repeat`.
    float tap_ms = 200;             ///< The longest press that `single_tap` and `double_tap` count as a tap.
    std::optional<float> within{};  ///< How far the pointer may stray from the press, in window units.
    bool toggle = false;            ///< What would put the action down, or push it one way, latches it instead.

    // Chords.
    bool hides = true;      ///< Whether the chord keeps its last control from bindings with fewer modifiers.
    float together_ms = 0;  ///< Above 0: its controls come in any order, but within this time.

    std::vector<float> args{};  ///< For the game's own trigger or filters to read.

    /// What `ms` is when it is left out. 0 for a trigger of the game's, whose own `TriggerInfo` says.
    [[nodiscard]] float default_ms() const;

    friend bool operator==(const Binding&, const Binding&) = default;
};

}  // namespace tiller
