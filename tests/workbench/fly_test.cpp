// The real workbench, flown through the X server and a virtual pad. How long a control is held depends on the
// machine, so these compare distances with the scene's own clock.

#include <gmock/gmock.h>

#include <cmath>
#include <fstream>
#include <sstream>

#include "workbench/harness.hpp"

namespace workbench::testing::fly_test {
namespace {

using ::testing::HasSubstr;

constexpr double top_speed = 40;
constexpr double start_y = 16;
constexpr double start_z = 330;

/// What a stick must report for `level` to be left after the default dead zone.
constexpr double stick_for(double level) {
    return 0.15 + (0.8 * level);
}

Readings let_pass(Workbench& bench, double seconds) {
    const double until = bench.read("clock") + seconds;
    return bench.wait_until("time has passed", [until](const Readings& now) { return now.at("clock") >= until; });
}

/// How much each reading changes in a second, once the camera has stopped gathering speed.
Readings steady_rates(Workbench& bench) {
    const Readings before = let_pass(bench, 1.1);
    Readings rates = let_pass(bench, 0.3);
    const double seconds = rates.at("clock") - before.at("clock");
    for (auto& [name, value] : rates) value = (value - before.at(name)) / seconds;
    return rates;
}

void expect_velocity(Workbench& bench, double x, double y, double z) {
    const Readings rates = steady_rates(bench);
    EXPECT_NEAR(rates.at("x"), x * top_speed, 0.05);
    EXPECT_NEAR(rates.at("y"), y * top_speed, 0.05);
    EXPECT_NEAR(rates.at("z"), z * top_speed, 0.05);
}

void expect_at_start(const Readings& now) {
    EXPECT_EQ(now.at("x"), 0);
    EXPECT_EQ(now.at("y"), start_y);
    EXPECT_EQ(now.at("z"), start_z);
    EXPECT_EQ(now.at("yaw"), 0);
    EXPECT_EQ(now.at("pitch"), 0);
}

std::string fly_profile(const std::string& old_text = {}, const std::string& new_text = {}) {
    std::ostringstream file;
    file << std::ifstream{WORKBENCH_FOLDER "/fly/controls.toml"}.rdbuf();
    std::string text = file.str();
    return text.replace(text.find(old_text), old_text.size(), new_text);
}

TEST(Fly, TheCameraEndsUpWhereTheMouseAndTheKeysSendIt) {
    Workbench bench;
    bench.point_at(100, 100);
    bench.point_at(400, 300);
    expect_at_start(bench.read());  // A free cursor does not turn it.

    bench.click(400, 300);
    bench.wait_for("mouse_look", 1);
    expect_at_start(let_pass(bench, 0.1));  // Nor does taking hold of the cursor.
    bench.xdotool({"mousemove_relative", "--", "300", "-100"});
    const Readings turned = bench.read();
    EXPECT_NEAR(turned.at("yaw"), 30, 0.01);
    EXPECT_NEAR(turned.at("pitch"), 10, 0.01);

    bench.key("w", true);
    bench.wait_until("it has flown 30 m", [](const Readings& now) { return now.at("z") < start_z - 30; });
    bench.key("w", false);
    const Readings end = bench.wait_for("speed", 0);
    const double ahead = start_z - end.at("z");
    const double degree = std::acos(-1.0) / 180;
    EXPECT_NEAR(end.at("x") / ahead, std::tan(30 * degree), 0.002);
    EXPECT_NEAR((end.at("y") - start_y) / std::hypot(end.at("x"), ahead), std::tan(10 * degree), 0.002);

    bench.tap("Escape");
    bench.wait_for("mouse_look", 0);
    bench.tap("space");
    expect_at_start(bench.read());
}

class FlyAtFrameRate : public ::testing::TestWithParam<int> {};

TEST_P(FlyAtFrameRate, SticksAndTriggersActInProportion) {
    Workbench bench{{"--fps", std::to_string(GetParam()), "--size", "640x400"}};
    bench.plug_pad();
    bench.axis(SDL_GAMEPAD_AXIS_LEFTY, -0.12);
    bench.axis(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 0.09);
    expect_at_start(let_pass(bench, 0.2));

    bench.axis(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
    bench.axis(SDL_GAMEPAD_AXIS_LEFTY, -stick_for(0.5));
    expect_velocity(bench, 0, 1, -0.5);

    bench.axis(SDL_GAMEPAD_AXIS_RIGHTX, 1);
    EXPECT_NEAR(steady_rates(bench).at("yaw"), 120, 0.1);
}

INSTANTIATE_TEST_SUITE_P(, FlyAtFrameRate, ::testing::Values(10, 240), ::testing::PrintToStringParamName());

TEST(Fly, AStickOverridesTheKeysOnItsOwnAxisOnly) {
    Workbench bench{{"--size", "640x400"}};
    bench.plug_pad();
    bench.key("e", true);
    bench.key("s", true);
    expect_velocity(bench, 0, 1, 1);

    bench.axis(SDL_GAMEPAD_AXIS_LEFTY, -stick_for(0.25));
    expect_velocity(bench, 0, 1, -0.25);

    bench.axis(SDL_GAMEPAD_AXIS_LEFTY, 0);
    bench.axis(SDL_GAMEPAD_AXIS_LEFTX, 1);
    bench.axis(SDL_GAMEPAD_AXIS_LEFT_TRIGGER, 0.1 + (0.85 * 0.2));
    expect_velocity(bench, std::sqrt(0.5), -0.2, std::sqrt(0.5));
}

TEST(Fly, ButtonsActOnceAPress) {
    Workbench bench{{"--size", "640x400"}};
    bench.plug_pad();
    bench.button(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, true);
    EXPECT_EQ(let_pass(bench, 0.5).at("sky"), 1);
    bench.tap(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER);
    bench.tap(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER);
    EXPECT_EQ(bench.read("sky"), 3);

    bench.key("c", true);  // Held until the X server repeats it.
    let_pass(bench, 1);
    bench.key("c", false);
    bench.key("d", true);
    expect_at_start(let_pass(bench, 0.2));
    bench.tap("c");
    bench.wait_until("the held key acts", [](const Readings& now) { return now.at("x") > 1; });
    bench.key("d", false);
    bench.tap(SDL_GAMEPAD_BUTTON_BACK);
    expect_at_start(bench.read());
}

TEST(Fly, NothingSticksWhenThePadOrTheFocusGoes) {
    Workbench bench{{"--size", "640x400"}};
    bench.plug_pad();
    bench.axis(SDL_GAMEPAD_AXIS_LEFTX, 1);
    bench.wait_for("speed", top_speed);
    bench.unplug_pad();
    bench.wait_for("speed", 0);
    EXPECT_THAT(bench.log(), HasSubstr("Connected: Test Pad\nDisconnected: Test Pad\n"));

    bench.key("e", true);
    bench.wait_for("speed", top_speed);
    bench.focus(false);
    bench.wait_for("speed", 0);
}

TEST(Shell, WhatIsTypedIntoTheSliderDoesNotFly) {
    Workbench bench{{"--size", "1000x400"}};
    bench.key("ctrl", true);
    bench.click(1000 - 370, 22);
    bench.key("ctrl", false);
    bench.xdotool({"type", "--delay", "40", "wd"});
    // Dear ImGui misses a shortcut whose modifier goes up in the frame in which its key goes down.
    bench.key("ctrl", true);
    bench.tap("a");
    bench.key("ctrl", false);
    bench.xdotool({"type", "--delay", "40", "25"});
    bench.tap("Return");
    expect_at_start(bench.wait_for("frame_cap", 25));

    bench.key("w", true);
    bench.wait_for("speed", top_speed);
}

TEST(Shell, ASavedProfileActsAtOnceAndAMistakeLeavesTheOldOne) {
    const ScratchFolder folder;
    const auto path = folder.path() / "my contrôls.toml";
    std::ofstream{path} << fly_profile();
    Workbench bench{{"--profile", path.string(), "--size", "640x400"}};

    std::ofstream{path} << fly_profile("key.x", "key.n");
    bench.wait_for("reloads", 1);
    bench.tap("x");
    bench.tap("n");
    EXPECT_EQ(bench.read("sky"), 1);

    std::ofstream{path} << fly_profile("key.x", "key.spcae");
    bench.wait_for("error", 1);
    EXPECT_THAT(bench.log(), ::testing::ContainsRegex("contrôls.toml:[0-9]+:[0-9]+: .*key.space"));
    bench.tap("n");
    EXPECT_EQ(bench.read("sky"), 2);

    std::ofstream{path} << fly_profile();
    bench.wait_for("error", 0);
    bench.tap("x");
    EXPECT_EQ(bench.read("sky"), 3);
}

TEST(Shell, ThePadAndTheKeysWorkOnAfterAVisitToAnotherScene) {
    Workbench bench{{"--size", "960x540"}};
    bench.plug_pad();
    bench.tap("F6");
    bench.wait_for("scene", 1);
    bench.tap("F5");
    bench.wait_for("scene", 0);
    bench.tap(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
    bench.tap("x");
    EXPECT_EQ(bench.read("sky"), 2);
}

TEST(Shell, ClicksLandRightAtDoubleScale) {
    Workbench bench{{"--size", "900x400", "--scale", "2"}};
    EXPECT_EQ(bench.read("view_width"), 900 - 360);
    bench.click(2 * (900 - 230), 2 * 22);
    bench.wait_for("inspector", 0);
    bench.wait_for("view_width", 900);
}

TEST(Shell, RefusesWhatTheSceneCannotUse) {
    const ScratchFolder folder;
    const auto path = folder.path() / "other.toml";
    std::ofstream{path} << "format = 1\n[actions]\njump = 'button'\n[bindings.play]\njump = 'key.space'\n";
    const Outcome outcome =
        run({WORKBENCH_PROGRAM, "--profile", path.string(), "--user-folder", folder.path().string()});
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.output, HasSubstr("other.toml: the scene needs the action 'move'"));
    EXPECT_EQ(run({WORKBENCH_PROGRAM, "--scene", "nowhere"}).code, 2);
    EXPECT_EQ(run({WORKBENCH_PROGRAM, "--scene", "fly", "--record", path.string()}).code, 2);
}

}  // namespace
}  // namespace workbench::testing::fly_test
