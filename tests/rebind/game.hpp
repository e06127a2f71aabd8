#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "support/rig.hpp"
#include "tiller/player_controls.hpp"
#include "tiller/settings_file.hpp"

namespace tiller::test {

inline const std::string shooter = R"(
start = ["play"]
[actions]
move = { type = "vector", description = "Walk in any direction" }
look = { type = "motion", description = "Turn and aim" }
lean = "axis"
zoom = "amount"
jump = { type = "button", description = "Clear low walls" }
crouch = "button"
fire = "button"
use = "button"
ping = "button"
save = { type = "button", label = "Quick save" }
pause = { type = "button", essential = true }
accept = { type = "button", essential = true }
back = { type = "button", essential = true }
horn = "button"

[bindings.play]
move = [{ up = "key.w", down = "key.s", left = "key.a", right = "key.d" }, "pad.left_stick"]
look = [{ control = "mouse.motion", scale = 0.1 }, { control = "pad.right_stick", scale = 120, curve = 2 }]
lean = [{ negative = "key.q", positive = "key.e" }, { negative = "pad.left_shoulder", positive = "pad.right_shoulder" }]
zoom = "mouse.wheel.y"
jump = ["key.space", "pad.south"]
crouch = ["key.c", "pad.east"]
fire = ["mouse.left", "pad.right_trigger"]
use = [{ control = "key.f", on = "hold" }, { control = "pad.west", on = "hold" }]
ping = []
save = "key.primary + char.s"
pause = ["key.escape", "pad.start"]

[contexts.menu]
blocks = "all"
[bindings.menu]
accept = ["key.enter", "pad.confirm"]
back = ["key.escape", "pad.cancel"]

[bindings.car]
horn = ["key.h", "pad.south"]

[presets.southpaw.bindings.play]
move.pad = ["pad.right_stick"]
look.pad = [{ control = "pad.left_stick", scale = 120, curve = 2 }]

[devices.mat]
stomp = "button"
lean = "axis"
)";

using Names = std::vector<std::string>;

/// A game with one player's controls, played by hand.
struct Game : Rig {
    explicit Game(const std::string& toml = shooter, SettingsStore store = {})
        : Rig(toml), controls(input, std::move(store)) {}

    /// Lets frames go by, as a game's loop would.
    Game& wait(double milliseconds = 10) {
        at((to_seconds(input.now()) * 1000) + milliseconds + 1e-3);
        return *this;
    }

    Game& move(std::string_view control, float x, float y = 0) {
        set(control, x, y);
        return wait();
    }

    Game& press(std::string_view control) { return move(control, 1).move(control, 0); }

    /// Whether a press of the control presses the action.
    bool fires(std::string_view control, std::string_view action) {
        const bool pressed = move(control, 1).input.last_frame()[input.button(action)].pressed();
        move(control, 0);
        return pressed;
    }

    [[nodiscard]] Names keys(const std::string& action, Side side = Side::whole) const {
        return controls.bound({.action = action, .side = side, .device = "keyboard"});
    }

    [[nodiscard]] Names buttons(const std::string& action, Side side = Side::whole) const {
        return controls.bound({.action = action, .side = side, .device = "pad"});
    }

    [[nodiscard]] std::string prompt(std::string_view action) const {
        return controls.prompt(input.find_action(action).value()).text;
    }

    /// What a player is told of the first error.
    [[nodiscard]] std::string told(const Errors& errors) const {
        return errors.empty() ? "" : controls.dictionary().text(errors.front());
    }

    PlayerControls controls;
};

/// Keeps settings in a string, as a game's own save system would.
inline SettingsStore store_in(std::string& text) {
    return {.load = [&text] { return parse_settings(text); },
            .save =
                [&text](const Settings& settings) {
                    text = to_toml(settings);
                    return Errors{};
                }};
}

}  // namespace tiller::test

#define EXPECT_OK(errors) EXPECT_EQ(to_string(errors), "")
