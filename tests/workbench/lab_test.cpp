// The stick lab in the real workbench, worked with a virtual pad and the mouse.

#include <SDL3/SDL.h>
#include <gmock/gmock.h>

#include <cmath>
#include <fstream>
#include <numbers>

#include "lab/course.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/shape/math.hpp"
#include "workbench/harness.hpp"

namespace workbench::testing::lab_test {
namespace {

using tiller::DeadzoneShape;

/// What the lab's first settings make of a stick.
double curved(double travel) {
    return std::pow((travel - 0.26) / (0.95 - 0.26), std::numbers::e);
}

void wait_near(Workbench& lab, const std::string& name, double value, double tolerance = 1e-3) {
    lab.wait_until(name + " is " + std::to_string(value),
                   [&](const Readings& now) { return std::abs(now.at(name) - value) <= tolerance; });
}

void point_at(Workbench& lab, const std::string& place, double right = 0, double up = 0) {
    const Readings now = lab.read();
    lab.point_at(static_cast<int>(std::lround(now.at(place + "_x") + right)),
                 static_cast<int>(std::lround(now.at(place + "_y") - up)));
}

void left_button(Workbench& lab, bool down) {
    lab.xdotool({down ? "mousedown" : "mouseup", "1"});
}

void click(Workbench& lab, const std::string& place) {
    const Readings now = lab.read();
    lab.click(static_cast<int>(now.at(place + "_x")), static_cast<int>(now.at(place + "_y")));
}

/// Clicks the button, and gives the X server's clipboard as another program sees it.
std::string copy_and_paste(Workbench& lab) {
    EXPECT_TRUE(SDL_InitSubSystem(SDL_INIT_VIDEO)) << SDL_GetError();
    std::string text;
    // SDL empties the clipboard if its owner takes over a second to answer, as it may on a busy machine.
    for (int attempt = 0; attempt < 20 && text.empty(); ++attempt) {
        click(lab, "copy");
        SDL_PumpEvents();
        char* pasted = SDL_GetClipboardText();
        text = pasted;
        SDL_free(pasted);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return text;
}

TEST(StickLab, ShapesAPadsStickAndTheBumpersMoveTheDeadZone) {
    Workbench lab{{"--scene", "lab"}};
    lab.plug_pad();
    lab.axis(SDL_GAMEPAD_AXIS_LEFTX, 0.7);
    wait_near(lab, "shaped_x", curved(0.7));
    lab.axis(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 0.525);
    wait_near(lab, "right_trigger", 0.5);

    lab.tap(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER);
    wait_near(lab, "inner", 0.21);
    lab.xdotool({"key", "q", "q", "q", "q", "q", "q"});
    lab.wait_for("inner", 0);
    lab.tap(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER);
    wait_near(lab, "shaped_x", std::pow((0.7 - 0.05) / (0.95 - 0.05), std::numbers::e));

    lab.tap(SDL_GAMEPAD_BUTTON_NORTH);  // from curved round to raw
    wait_near(lab, "shaped_x", 0.7);
    lab.unplug_pad();
    lab.wait_for("shaped_x", 0);
    EXPECT_EQ(lab.quit(), 0);
}

TEST(StickLab, TheMarbleFeelsDriftOnlyWhenRawAndComesBackAfterAFall) {
    Workbench lab{{"--scene", "lab"}};
    lab.plug_pad();
    lab.axis(SDL_GAMEPAD_AXIS_LEFTX, 0.2);
    const double until = lab.read("time") + 0.5;
    EXPECT_EQ(
        lab.wait_until("time has passed", [&](const Readings& now) { return now.at("time") > until; }).at("marble_x"),
        0);

    lab.tap("f");
    lab.wait_until("it has drifted off the edge", [](const Readings& now) { return now.at("falls") > 0; });
    lab.axis(SDL_GAMEPAD_AXIS_LEFTX, 0);
    lab.tap(SDL_GAMEPAD_BUTTON_BACK);
    EXPECT_EQ(lab.read("falls"), 0);

    lab.axis(SDL_GAMEPAD_AXIS_LEFTY, -0.3);
    lab.wait_until("it rolls up the first plank", [](const Readings& now) { return now.at("marble_z") < -2; });
}

TEST(StickLab, ACarefulPlayerCanFinishTheCourse) {
    lab::Run run;
    for (const lab::Corner& corner : lab::course()) {
        for (int step = 0; step < 1200 && !run.finished(); ++step) {
            const glm::vec3 at = run.marble().position;
            run.step(tiller::clamp_length({corner.place.x - at.x, at.z - corner.place.y}) * 0.1F, 1 / 60.0F);
        }
    }
    EXPECT_TRUE(run.finished());
    EXPECT_EQ(run.falls(), 0);
    EXPECT_EQ(run.best(), run.seconds());
}

TEST(StickLab, TheMouseStandsInForAStickAndPicksAShape) {
    Workbench lab{{"--scene", "lab"}};
    point_at(lab, "map", 0, 0.8 * lab.read("map_radius"));
    left_button(lab, true);
    wait_near(lab, "raw_y", 0.8, 0.02);
    wait_near(lab, "shaped_y", curved(lab.read("raw_y")));
    left_button(lab, false);
    lab.wait_for("shaped_y", 0);

    click(lab, "shapes");
    lab.wait_for("shape", static_cast<double>(DeadzoneShape::none));
}

TEST(StickLab, CopiesADraggedCurveAsTomlThatAProfileAccepts) {
    Workbench lab{{"--scene", "lab"}};
    point_at(lab, "handle");
    left_button(lab, true);
    point_at(lab, "handle", 0, 60);
    lab.wait_for("points", 6);
    left_button(lab, false);
    lab.tap("x");
    const std::string line = copy_and_paste(lab);
    ASSERT_THAT(line, ::testing::StartsWith("move = "));

    const auto profile = tiller::parse_profile("format = 1\n[actions]\nmove = 'vector'\n[bindings.play]\n" + line);
    ASSERT_TRUE(profile) << to_string(profile.errors());
    const tiller::Binding& binding = profile->contexts.at(0).bindings.at(0).bindings.at(0);
    EXPECT_EQ(binding.deadzone, (tiller::DeadzoneOptions{.shape = DeadzoneShape::bow_tie, .inner = 0.26F}));
    EXPECT_GT(binding.curve.points.at(1).y, 0.15F);
}

TEST(StickLab, PlaysATraceAndThenGivesTheStickBack) {
    const ScratchFolder folder;
    const std::string trace = (folder.path() / "held.trace").string();
    std::ofstream{trace} << "tiller-trace 1\n0 connect pad1\n0 pad1.left_stick 0 -0.6\n0 pad1.gyro 0 0 0\n"
                            "50 pad1.gyro 0 -100 0\n100 pad1.gyro 0 -100 0\n600000 end\n";
    Workbench lab{{"--scene", "lab", "--play", trace}};
    wait_near(lab, "shaped_y", -curved(0.6));
    wait_near(lab, "aim_x", 10);
    click(lab, "play");
    lab.wait_for("playing", 0);
    lab.wait_for("shaped_y", 0);
}

}  // namespace
}  // namespace workbench::testing::lab_test
