// Shaping as a game meets it: from a profile and a trace to fixed steps.

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <sstream>
#include <string>
#include <vector>

#include "shape/sticks.hpp"
#include "tiller/input.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/shape/snap.hpp"
#include "tiller/trace.hpp"

namespace tiller::test::through_input_test {
namespace {

using namespace std::chrono_literals;

/// The action `it`, and a button `aim` on the left shoulder.
Profile profile_with(const std::string& action, const std::string& binding) {
    return parse_profile("format = 1\n[actions]\naim = 'button'\nit = " + action +
                         "\n[bindings.play]\naim = 'pad.left_shoulder'\nit = " + binding + '\n')
        .value();
}

Vec2 read(const Input& input, const Step& step) {
    const ActionId it = input.find_action("it").value();
    switch (input.profile().actions[it.index].type) {
        case ActionType::axis: return {step[Axis{it}]};
        case ActionType::vector: return step[Vector{it}];
        case ActionType::amount: return {step[Amount{it}]};
        default: return step[Motion{it}];
    }
}

/// What `it` gave in each millisecond of a trace.
struct Timeline {
    std::vector<Vec2> steps;

    /// The value when that many milliseconds have passed.
    [[nodiscard]] Vec2 at(std::size_t ms) const { return steps.at(ms - 1); }

    [[nodiscard]] Vec2 total(std::size_t from_ms, std::size_t to_ms) const {
        double x = 0;
        double y = 0;
        for (std::size_t ms = from_ms; ms < to_ms; ++ms) {
            x += steps.at(ms).x;
            y += steps.at(ms).y;
        }
        return {static_cast<float>(x), static_cast<float>(y)};
    }
};

/// Plays a trace at several frame rates, and checks that they give the same steps, and frames that agree with them.
Timeline play(const std::string& action, const std::string& binding, const std::string& lines, int seconds = 1) {
    const Profile profile = profile_with(action, binding);
    const bool travels = action.find("motion") != std::string::npos || action.find("amount") != std::string::npos;
    const auto ms = static_cast<std::size_t>(seconds) * 1000;
    Timeline first;
    for (const int fps : {60, 7, 144}) {
        Input input{profile};
        FixedSteps steps = input.fixed_steps(1000, never);
        TraceReplay player = TraceReplay::from_text(input, "tiller-trace 1\n0 connect pad1\n" + lines);
        Timeline timeline;
        Vec2 by_frames;
        for (int frame = 1; frame <= fps * seconds; ++frame) {
            const Vec2 value = read(input, player.frame(Time{1s} * frame / fps));
            by_frames = travels ? by_frames + value : value;
            for (const Step& step : steps.due()) {
                timeline.steps.push_back(read(input, step));
            }
        }
        EXPECT_EQ(to_string(player.errors()), "");
        EXPECT_TRUE(is_near(by_frames, travels ? timeline.total(0, ms) : timeline.at(ms), 2e-3F)) << fps << " fps";
        if (first.steps.empty()) {
            first = timeline;
        }
        EXPECT_TRUE(timeline.steps == first.steps) << fps << " fps";
    }
    return first;
}

/// Lines for a sensor that reports every 4 ms.
std::string sensor(const std::string& name, int from_ms, int to_ms, Vec3 value) {
    std::ostringstream lines;
    for (int ms = from_ms; ms < to_ms; ms += 4) {
        lines << ms << " pad1." << name << ' ' << value.x << ' ' << value.y << ' ' << value.z << '\n';
    }
    return lines.str();
}

/// A pad that a test works by hand.
struct Desk {
    Desk(const std::string& action, const std::string& binding) : input{profile_with(action, binding)} {}

    Vec2 frame(Time length = 10ms) { return read(input, input.frame(input.now() + length)); }

    Vec2 stick(Vec2 position) {
        input.push({.time = input.now(), .device = pad, .control = pad::left_stick, .value = {position.x, position.y}});
        return frame();
    }

    /// Frames of 20 ms, whose five gyro samples each arrive at once. Gives the total.
    Vec2 turn(Vec3 rate, Time duration) {
        Vec2 total;
        for (Time passed{}; passed < duration; passed += 20ms) {
            for (int sample = 0; sample < 5; ++sample) {
                input.push(
                    {.time = input.now(), .device = pad, .control = pad::gyro, .value = rate, .seconds = 0.004F});
            }
            total = total + frame(20ms);
        }
        return total;
    }

    Input input;
    DeviceHandle pad = input.connect({}, {.id = "worn"});
};

TEST(ShapingThroughInput, EveryDeadzoneIsThePureFunctionThenCurveSnapInvertAndScale) {
    int number = 0;
    for (const std::string name :
         {"none", "axial", "scaled_axial", "radial", "scaled_radial", "bow_tie", "scaled_bow_tie"}) {
        const Deadzone zone{static_cast<DeadzoneShape>(number++), 0.2F, 0.9F, 0.3F};
        const std::string option = "deadzone = { shape = '" + name + "', inner = 0.2, outer = 0.9, slope = 0.3 }";
        Desk plain{"'vector'", "{ control = 'pad.left_stick', " + option + " }"};
        Desk part{"'axis'", "{ control = 'pad.left_stick.y', " + option + " }"};
        Desk all{"'vector'", "{ control = 'pad.left_stick', curve = 2.5, snap = 8, invert = 'y', scale = [0.5, 1], " +
                                 option + " }"};
        Noise noise;
        for (int i = 0; i < 200; ++i) {
            const Vec2 stick{noise(1), noise(1)};
            const Vec2 zoned = apply_deadzone(stick, zone);
            ASSERT_EQ(plain.stick(stick), zoned) << name;
            ASSERT_EQ(part.stick(stick).x, apply_deadzone_per_axis(stick, zone).y) << name;
            ASSERT_EQ(all.stick(stick), (snap_direction(apply_curve(zoned, {.power = 2.5F}), 8) * Vec2{0.5F, -1}))
                << name;
        }
    }
}

TEST(ShapingThroughInput, PointsAndDigitalApplyAfterTheDeadzone) {
    Desk points{"'axis'", "{ control = 'pad.left_stick.x', curve = [[0, 0], [0.5, 0.1], [1, 1]] }"};
    EXPECT_NEAR(points.stick({-0.55F, 0}).x, -0.1F, 1e-6F);
    Desk digital{"'vector'", "{ control = 'pad.left_stick', digital = true, scale = 0.5 }"};
    EXPECT_EQ(digital.stick({0.1F, 0}), Vec2{});
    EXPECT_TRUE(is_near(digital.stick({0.12F, 0.16F}), {0.3F, 0.4F}));
}

TEST(ShapingThroughInput, OppositeKeysFollowTheirRule) {
    for (const auto& [rule, both] : {std::pair{"cancel", 0.0F}, {"last", 1.0F}, {"first", -1.0F}}) {
        const Timeline axis =
            play("'axis'", std::string{"{ negative = 'key.a', positive = 'key.d', opposite = '"} + rule + "' }",
                 "0 key.a 1\n10 key.d 1\n20 key.a 0\n");
        EXPECT_EQ(axis.at(15).x, both) << rule;
        EXPECT_EQ(axis.at(25).x, 1) << rule;
    }
}

TEST(ShapingThroughInput, KeysRampUpAcrossAndBack) {
    const Timeline axis = play("'axis'", "{ negative = 'key.a', positive = 'key.d', ramp_ms = 200 }",
                               "0 key.d 1\n300 key.d 0\n300 key.a 1\n600 key.a 0\n");
    for (const auto& [ms, value] :
         {std::pair{50U, 0.25F}, {250U, 1.0F}, {500U, 0.0F}, {600U, -0.5F}, {650U, -0.25F}, {701U, 0.0F}}) {
        EXPECT_NEAR(axis.at(ms).x, value, 1e-6F) << ms << " ms";
    }
}

TEST(ShapingThroughInput, ARampedKeyTravelsTheAreaUnderItsRamp) {
    const Timeline zoom =
        play("'amount'", "{ control = 'key.e', ramp_ms = 200, scale = 100 }", "0 key.e 1\n500 key.e 0\n");
    EXPECT_NEAR(zoom.total(0, 200).x, 10, 1e-3F);
    EXPECT_NEAR(zoom.total(0, 1000).x, 50, 1e-3F);
}

TEST(ShapingThroughInput, ScaleWhileSlowsAStickForAsLongAsTheButtonIsHeld) {
    const Timeline look =
        play("{ type = 'motion', scale_while = { aim = 0.25 } }", "{ control = 'pad.right_stick', scale = 100 }",
             "0 pad1.right_stick 1 0\n200 pad1.left_shoulder 1\n600 pad1.left_shoulder 0\n");
    EXPECT_TRUE(is_near(look.total(0, 1000), {70, 0}, 1e-3F));
}

TEST(ShapingThroughInput, LookAccelerationBuildsAtTheRimAndEndsOnLeavingIt) {
    const Timeline look = play(
        "'motion'",
        "{ control = 'pad.right_stick', scale = 100, acceleration = { boost = 2, delay_ms = 100, ramp_ms = 200 } }",
        "0 pad1.right_stick 1 0\n500 pad1.right_stick 0.55 0\n600 pad1.right_stick 0 1\n");
    EXPECT_NEAR(look.total(0, 100).x, 10, 1e-3F);
    EXPECT_NEAR(look.total(100, 300).x, 40, 1e-3F);
    EXPECT_NEAR(look.total(300, 500).x, 60, 1e-3F);
    EXPECT_NEAR(look.total(500, 600).x, 5, 1e-3F);
    EXPECT_NEAR(look.total(600, 700).y, 10, 1e-3F);
}

TEST(SnapbackThroughInput, AnOvershootDoesNotTurnTheCharacterRoundButAFlickDoes) {
    const std::string lines =
        "0 pad1.left_stick 1 0\n100 pad1.left_stick -0.45 0\n110 pad1.left_stick 0 0\n"
        "200 pad1.left_stick 1 0\n300 pad1.left_stick -0.55 0\n";
    EXPECT_LT(play("'vector'", "'pad.left_stick'", lines).at(105).x, 0);
    for (const auto& [type, control] : {std::pair{"'vector'", "pad.left_stick"}, {"'axis'", "pad.left_stick.x"}}) {
        const Timeline move = play(type, std::string{"{ snapback = true, control = '"} + control + "' }", lines);
        EXPECT_EQ(move.total(100, 200), Vec2{}) << control;
        EXPECT_NEAR(move.at(320).x, -0.5F, 1e-6F) << control;
    }
}

TEST(FlickThroughInput, TurnsToTheBearingInATenthOfASecondAndThenFollows) {
    const Timeline look =
        play("'motion'", "{ control = 'pad.right_stick', flick = true }",
             "100 pad1.right_stick 1 0\n400 pad1.right_stick 0.7071 -0.7071\n500 pad1.right_stick 0 0\n"
             "600 pad1.right_stick -1 0\n620 pad1.right_stick 0 0\n");
    EXPECT_NEAR(look.total(0, 150).x, 67.5F, 1e-3F);
    EXPECT_EQ(look.total(0, 200), (Vec2{90, 0}));
    EXPECT_EQ(look.total(200, 600), (Vec2{45, 0}));
    EXPECT_EQ(look.total(600, 1000), (Vec2{-90, 0}));
}

TEST(FlickThroughInput, ALostFocusOrPadTurnsNothing) {
    const Timeline look = play(
        "'motion'", "{ control = 'pad.right_stick', flick = true }",
        "100 pad1.right_stick 0.6 0.8\n300 focus 0\n400 focus 1\n400 pad1.right_stick 0.6 0.8\n600 disconnect pad1\n");
    EXPECT_EQ(look.total(300, 1000), Vec2{});
}

/// One frame of the routine, as the manual shows it.
void calibrate_left_stick(Input& input, DeviceHandle device, StickCalibrator& routine) {
    const tiller::Vec3 raw = input.raw_level(device, tiller::pad::left_stick);
    routine.feed({raw.x, raw.y}, input.now());
    if (routine.phase() == tiller::StickCalibrator::Phase::done) {
        tiller::Calibration calibration = input.calibration(device);
        calibration.left_stick = routine.result();
        input.calibrate(device, calibration);
    }
}

TEST(CalibrationThroughInput, AWornStickNeedsOnlyATinyDeadzoneAlsoWhenPluggedInAgain) {
    constexpr Vec2 rest{0.2F, -0.1F};
    Desk desk{"'vector'", "{ control = 'pad.left_stick', deadzone = { inner = 0.02, outer = 1 } }"};
    Noise noise;
    const auto at_rest = [&] { return desk.stick(rest + Vec2{noise(0.008F), noise(0.008F)}); };
    for (int frame = 0; frame < 1000; ++frame) {
        ASSERT_GT(length(at_rest()), 0.15F) << "a centre must never be learned unasked";
    }

    StickCalibrator routine;
    for (int frame = 0; frame < 1000 && routine.phase() != StickCalibrator::Phase::done; ++frame) {
        routine.phase() == StickCalibrator::Phase::let_go ? at_rest() : desk.stick(polar(0.9, frame * 4));
        calibrate_left_stick(desk.input, desk.pad, routine);
    }

    for (int plugging = 0; plugging < 2; ++plugging) {
        for (int degrees = 0; degrees < 360; degrees += 5) {
            ASSERT_EQ(at_rest(), Vec2{});
            ASSERT_NEAR(length(desk.stick(polar(0.9, degrees))), 1, 1e-6F);
        }
        desk.input.push(desk.input.now(), Disconnect{desk.pad});
        EXPECT_EQ(desk.frame(), Vec2{});
        desk.pad = desk.input.connect(desk.input.now(), {.id = "worn"});
        EXPECT_EQ(desk.frame(), Vec2{}) << "a stick that has not reported yet is at rest";
    }
    desk.pad = desk.input.connect(desk.input.now(), {.id = "sound"});
    EXPECT_GT(length(at_rest()), 0.15F);
}

TEST(CalibrationThroughInput, AppliesAtOnceAndToAxesThatArriveApart) {
    Desk desk{"'vector'", "'pad.left_stick'"};
    desk.stick({0.25F, -0.25F});
    desk.input.calibrate(desk.pad, {.left_stick = {.centre = {0.25F, -0.25F}}});
    EXPECT_EQ(desk.frame(), Vec2{});
    desk.input.push(
        {.time = desk.input.now(), .device = desk.pad, .control = pad::left_stick[Part::x], .value = {0.8F}});
    EXPECT_TRUE(is_near(desk.frame(), {0.5F, 0}));
}

TEST(GyroThroughInput, AddsScaleTimesDegreesLessTheBias) {
    constexpr Vec3 bias{-1, 0.5F, 2};
    const Timeline look = play("'motion'", "{ control = 'pad.gyro', scale = 2 }",
                               sensor("gyro", 0, 2000, bias) + sensor("gyro", 2000, 2500, bias + Vec3{10, -30, 0}) +
                                   sensor("gyro", 2500, 3000, bias),
                               3);
    EXPECT_TRUE(is_near(look.total(1100, 2000), {}, 1e-3F));
    EXPECT_TRUE(is_near(look.total(2000, 3000), {30, 10}, 1e-2F));
}

TEST(GyroThroughInput, CountsEachSampleOfABatchForItsOwnDuration) {
    Desk desk{"'motion'", "'pad.gyro'"};
    EXPECT_TRUE(is_near(desk.turn({0, -90, 0}, 1s), {90, 0}, 1e-2F));
}

TEST(GyroThroughInput, KeepsASlowTurnUntilTheGameRecalibrates) {
    Desk desk{"'motion'", "'pad.gyro'"};
    desk.turn({0, 1, 0}, 1200ms);
    EXPECT_NEAR(desk.turn({0, 2, 0}, 10s).x, -10, 0.05F);
    desk.input.recalibrate_gyro(desk.pad);
    desk.turn({0, 2, 0}, 1200ms);
    EXPECT_NEAR(desk.turn({0, 2, 0}, 2s).x, 0, 1e-3F);
}

TEST(GyroThroughInput, AControlEnablesOrSuspendsIt) {
    const std::string lines = sensor("gyro", 0, 200, {0, -100, 0}) + "198 pad1.east 1\n" +
                              sensor("gyro", 200, 500, {0, -100, 0}) + "498 pad1.east 0\n" +
                              sensor("gyro", 500, 1000, {0, -100, 0});
    EXPECT_NEAR(play("'motion'", "'pad.east + pad.gyro'", lines).total(0, 1000).x, 30, 0.5F);
    EXPECT_NEAR(play("'motion'", "{ control = 'pad.gyro', unless = 'pad.east' }", lines).total(0, 1000).x, 70, 0.5F);
}

TEST(GyroThroughInput, PlayerSpaceTurnsAPadThatIsHeldUpright) {
    const std::string lines = "0 pad1.accel 0 0 -1\n" + sensor("gyro", 0, 504, {0, 0, 60});
    EXPECT_EQ(play("'motion'", "'pad.gyro'", lines).total(0, 1000), Vec2{});
    EXPECT_NEAR(play("'motion'", "{ control = 'pad.gyro', space = 'player' }", lines).total(0, 1000).x, 30, 0.3F);
}

TEST(GyroThroughInput, SmoothingDelaysOnlySmallMovementsAndLosesNothing) {
    const std::string lines = sensor("gyro", 0, 100, {}) + sensor("gyro", 100, 120, {0, -100, 0}) +
                              sensor("gyro", 120, 140, {4, 0, 0}) + sensor("gyro", 140, 900, {});
    const Timeline look = play("'motion'", "{ control = 'pad.gyro', smooth_below = 10 }", lines);
    EXPECT_NEAR(look.total(0, 120).x, 2, 1e-3F);
    EXPECT_LT(look.total(0, 140).y, 0.03F);
    EXPECT_NEAR(look.total(0, 1000).y, 0.08F, 1e-3F);
}

TEST(TiltThroughInput, SteersByLeaning) {
    const Timeline steer = play("'axis'", "'pad.tilt.x'",
                                sensor("accel", 0, 200, {0, 1, 0}) + sensor("accel", 200, 900, {-0.8F, 0.6F, 0}));
    EXPECT_EQ(steer.at(200).x, 0);
    EXPECT_GT(steer.at(250).x, 0.3F);
    EXPECT_EQ(steer.at(900).x, 1);
}

TEST(TiltThroughInput, FollowsATraceThatReportsOnlyChanges) {
    const Timeline steer = play("'axis'", "'pad.tilt.x'", "0 pad1.accel 0 1 0\n500 pad1.accel 0.8 0.6 0\n");
    EXPECT_LT(steer.at(1000).x, -0.9F);
}

}  // namespace
}  // namespace tiller::test::through_input_test
