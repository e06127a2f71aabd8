// The controls screen in the real workbench.

#include <gtest/gtest.h>

#include "workbench/harness.hpp"

namespace workbench::testing {
namespace {

TEST(ControlsScreen, NewBindingsFlyTheCameraAfterARestart) {
    const ScratchFolder user;
    const std::vector<std::string> arguments{"--user-folder", user.path().string()};
    {
        Workbench bench{arguments};
        bench.plug_pad();
        bench.tap("F3");
        bench.wait_for("controls", 1);

        // Flying forward takes X, and swaps with the next sky.
        for (const char* key : {"Return", "x", "Return"}) bench.tap(key);

        // On the Gamepad page, Y is given to rising, and replaces the camera's lock.
        constexpr SDL_GamepadButton down = SDL_GAMEPAD_BUTTON_DPAD_DOWN;
        constexpr SDL_GamepadButton choose = SDL_GAMEPAD_BUTTON_SOUTH;
        for (const SDL_GamepadButton button :
             {SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, down, down, SDL_GAMEPAD_BUTTON_DPAD_RIGHT, choose, down, down, choose,
              down, choose, SDL_GAMEPAD_BUTTON_START}) {
            bench.tap(button);
        }
        bench.wait_for("controls", 0);
        EXPECT_EQ(bench.quit(), 0);
    }

    Workbench bench{arguments};
    bench.plug_pad();
    const Readings start = bench.read();
    bench.tap("w");
    bench.wait_until("W has changed the sky", [&](const Readings& now) { return now.at("sky") != start.at("sky"); });
    EXPECT_EQ(bench.read("z"), start.at("z"));

    bench.key("x", true);
    bench.wait_until("X flies forward", [&](const Readings& now) { return now.at("z") < start.at("z") - 5; });
    bench.key("x", false);
    EXPECT_EQ(bench.read("y"), start.at("y"));

    bench.button(SDL_GAMEPAD_BUTTON_NORTH, true);
    bench.wait_until("Y rises", [&](const Readings& now) { return now.at("y") > start.at("y") + 5; });
}

}  // namespace
}  // namespace workbench::testing
