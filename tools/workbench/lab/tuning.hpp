#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "tiller/input.hpp"

namespace workbench::lab {

/// The four classic ways to treat a stick, each one step better than the one before.
enum class Feel : std::uint8_t { raw, cut_off, rescaled, curved };

inline constexpr int shape_count = 7;
inline constexpr int feel_count = 4;

/// The settings that the lab lets one try.
struct Tuning {
    static constexpr float first_power = 2.718F;
    static constexpr float least_span = 0.05F;  ///< Between the dead zone's edges.

    tiller::Deadzone zone{.inner = 0.26F};
    tiller::Curve curve{.power = first_power};
    int snap = 0;
    bool snapback = false;

    /// Moves the inner edge, as far as it can go.
    void widen(float by);
    void step_shape(int by);

    /// Keeps the dead zone's edges.
    void set_feel(Feel feel);
    /// Empty if it is none of the four.
    [[nodiscard]] std::optional<Feel> feel() const;

    /// What it does to a stick that is held still.
    [[nodiscard]] tiller::Vec2 shape(tiller::Vec2 stick) const;

    /// On the left stick, leaving out whatever is the default.
    [[nodiscard]] tiller::Binding binding() const;
    /// The line for a profile.
    [[nodiscard]] std::string toml() const;

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

[[nodiscard]] bool is_scaled(tiller::DeadzoneShape shape);
[[nodiscard]] bool is_bow_tie(tiller::DeadzoneShape shape);

/// To the nearest hundredth, so that the TOML reads as it would be typed.
[[nodiscard]] float tidy(float value);

/// A game in miniature: an `Input` of its own, with the tuned binding and a pad that the lab works. So a real stick,
/// the mouse and a trace all take the same way through the library, and the player's own settings are left alone.
class Rig {
public:
    explicit Rig(const Tuning& tuning);

    void retune(const Tuning& tuning);
    void move_stick(tiller::Vec2 stick, tiller::Time time);

    /// Ends a frame, whose only action is `move()`.
    const tiller::Step& frame(tiller::Time now) { return input_.frame(now); }

    [[nodiscard]] tiller::FixedSteps& physics() { return physics_; }
    [[nodiscard]] tiller::Vector move() const { return move_; }

private:
    tiller::Input input_;
    tiller::Vector move_ = input_.vector("move");
    tiller::DeviceHandle pad_ = input_.connect({}, {});
    tiller::FixedSteps physics_ = input_.fixed_steps(120);
};

}  // namespace workbench::lab
