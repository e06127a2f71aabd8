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

/// Ties controls to an action. Every string is a control (`"key.space"`) or a chord (`"key.ctrl + key.s"`).
/// Set one of: `control`; `negative` and `positive`; the four directions; `x` and `y`; `sequence`.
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

    // Shaping, in the order in which it is applied.
    bool snapback = false;  ///< Ignores the overshoot of a stick that is let go.
    DeadzoneOptions deadzone{};
    Opposite opposite = Opposite::cancel;
    float ramp_ms = 0;  ///< Keys and buttons take this long to reach full value, and to return.
    Curve curve{};
    int snap = 0;  ///< 0, 4 or 8 directions.
    bool digital = false;
    std::vector<std::string> filter{};  ///< Filters that the game has registered, as in `game.smooth`.
    Invert invert = Invert::none;
    Vec2 scale{1, 1};  ///< An `axis` or an `amount` uses `x`.

    // Looking around, for `amount` and `motion`.
    Acceleration acceleration{};
    bool flick = false;  ///< A whole stick turns to its bearing, in degrees times `scale`.
    float flick_ms = 100;
    GyroSpace space = GyroSpace::local;
    float smooth_below = 0;  ///< Gyro movement slower than this many degrees a second is smoothed.

    // Buttons.
    float threshold = 0.5F;  ///< An analog control presses here, and releases below three quarters of it.
    On on{};
    std::optional<float> ms{};  ///< The time limit of `on` or of a sequence; see `default_ms`.
    float every_ms = 100;       ///< The period of `repeat`.
    float tap_ms = 200;         ///< The longest press that `single_tap` and `double_tap` count as a tap.

    // Chords.
    bool hides = true;      ///< Whether the chord keeps its last control from bindings with fewer modifiers.
    float together_ms = 0;  ///< Above 0: its controls come in any order, but within this time.

    std::vector<float> args{};  ///< For the game's own trigger or filters to read.

    /// What `ms` is when it is left out. 0 for a trigger of the game's, whose own `TriggerInfo` says.
    [[nodiscard]] float default_ms() const;

    friend bool operator==(const Binding&, const Binding&) = default;
};

}  // namespace tiller
