// The controls screen in the real workbench.

#include <gtest/gtest.h>

#include "workbench/harness.hpp"

namespace workbench::testing::controls_test {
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

        // On the Gamepad page, Y goes from locking the camera to rising. Keys move the focus, since on a slow machine
        // the virtual d-pad is held for long enough to repeat.
        bench.tap(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
        for (const std::vector<const char*>& keys :
             {std::vector{"Down", "Down", "Right"}, {"Up", "Up", "Up", "Up", "Up"}, {"Down"}}) {
            for (const char* key : keys) bench.tap(key);
            bench.tap(SDL_GAMEPAD_BUTTON_SOUTH);
        }
        bench.tap(SDL_GAMEPAD_BUTTON_START);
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
}  // namespace workbench::testing::controls_test
