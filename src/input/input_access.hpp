#pragma once

#include <cstdint>

#include "log/observers.hpp"
#include "reader/step_clock.hpp"
#include "tiller/detail/action_types.hpp"
#include "tiller/input.hpp"

namespace tiller::detail {

/// Keeps one player's input from the game for a while, as a capture does, whatever the game says to `Input::mute`.
class Interruption {
public:
    /// A frame has ended. Unlike an observer, it may change the `Input` here, and end itself.
    virtual void after_frame() = 0;

protected:
    Interruption() = default;
    ~Interruption() = default;
};

/// What the library's own recorder, replay and rebinding ask of an `Input` and its readers, and a game need not.
struct InputAccess {
    /// Tells `recorder` a short history that brings a new `Input`, of the same first profile, to where this one is,
    /// and then all that happens until `Input::remove_observer`.
    static void record(Input& input, Recorder& recorder);

    /// For `Pump`, which hands over many of a mouse's reports at once.
    [[nodiscard]] static Core& core(Input& input) { return *input.core_; }

    static void apply_at(Input& input, Time time, const Command& command);

    /// What the `PlayerControls` of this `Input` share. It only keeps that alive for them.
    [[nodiscard]] static std::shared_ptr<void>& settings(Input& input);
    [[nodiscard]] static const ActionList& actions(const Input& input);

    /// The latest profile that the game itself gave that player, without the player's settings.
    [[nodiscard]] static const Profile& game_profile(const Input& input, Player player);
    /// As `Input::use_profile` with `customised`, which was made from `game_profile`. Both must be valid.
    [[nodiscard]] static Errors use_customised(Input& input, const std::shared_ptr<const Profile>& game_profile,
                                               std::shared_ptr<const Profile> customised, Player player);

    static void hold_mute(Input& input, bool held, Player player);
    static void begin(Input& input, Interruption& interruption, Player player);
    static void end(Input& input, Interruption& interruption);

    [[nodiscard]] static const StepClock& clock(const FixedSteps& steps);
    static void set_time_scale(FixedSteps& steps, const TimeScale& change);
    /// The number of the step that comes next.
    [[nodiscard]] static std::int64_t next_number(const FixedSteps& steps);
    /// Until when nothing can change without new input: the next timer or waiting event, or `never`.
    [[nodiscard]] static Time steady_until(const FixedSteps& steps);
    /// Skips ahead as after a stall, but never beyond the latest frame.
    static void skip_to(FixedSteps& steps, std::int64_t number);
};

}  // namespace tiller::detail
