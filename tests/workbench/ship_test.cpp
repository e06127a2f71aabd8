#include <gtest/gtest.h>

#include <array>

#include "harness.hpp"

namespace workbench::testing::ship_test {
namespace {

std::array<double, 4> ending(const Readings& readings) {
    return {readings.at("end_x"), readings.at("end_y"), readings.at("end_z"), readings.at("end_steps")};
}

void fly_on(Workbench& bench, double steps) {
    const double until = bench.read("steps") + steps;
    bench.wait_until("the ship has flown on", [&](const Readings& now) { return now.at("steps") >= until; });
}

TEST(Ship, ARecordedFlightReplaysBitForBitAtAnyFrameRate) {
    const ScratchFolder folder;
    std::array<double, 4> recorded{};
    {
        Workbench bench{{"--scene", "ship", "--size", "640x400", "--user-folder", folder.path().string()}};
        bench.plug_pad();
        bench.key("w", true);  // The recording begins in the middle of this hold.
        bench.tap("j");
        const Readings start = bench.read();
        bench.axis(SDL_GAMEPAD_AXIS_RIGHTX, 0.6);
        bench.key("space", true);
        fly_on(bench, 40);
        bench.tap("Up");
        bench.axis(SDL_GAMEPAD_AXIS_LEFTX, -0.45);
        bench.tap("p");
        fly_on(bench, 40);
        bench.tap("p");
        bench.key("e", true);
        fly_on(bench, 40);
        bench.tap("j");

        const Readings end = bench.wait_for("ended", 1);
        recorded = ending(end);
        ASSERT_GT(start.at("z") - end.at("end_z"), 5);
        ASSERT_EQ(end.at("hostile"), 1);
    }

    for (const char* file : {"flight.steps", "flight.trace"}) {
        for (const char* fps : {"10", "60", "240"}) {
            SCOPED_TRACE(std::string{file} + " at " + fps + " frames a second");
            Workbench bench{
                {"--scene", "ship", "--size", "640x400", "--fps", fps, "--play", (folder.path() / file).string()}};
            bench.key("s", true);  // Live input is kept out.
            EXPECT_EQ(ending(bench.wait_for("ended", 1)), recorded);
        }
    }
}

TEST(Ship, TheAutopilotFliesThroughTheRings) {
    Workbench bench{{"--scene", "ship", "--size", "640x400"}};
    bench.tap("p");
    EXPECT_EQ(
        bench.wait_until("a ring is passed", [](const Readings& now) { return now.at("rings") >= 1; }).at("autopilot"),
        1);
}

}  // namespace
}  // namespace workbench::testing::ship_test
