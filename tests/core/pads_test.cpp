// What a pad has besides buttons and sticks: motors, lights, a battery and sensors.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "support/rig.hpp"
#include "tiller/trace.hpp"

namespace tiller::test::pads_test {
namespace {

using testing::ElementsAre;

const std::string game = R"(
start = ['menu']
[actions]
jump = 'button'
look = 'motion'
steer = 'axis'
[bindings.menu]
jump = 'pad.south'
[bindings.aim]
look = 'pad.gyro'
[bindings.drive]
steer = 'pad.tilt.x'
)";

class Rumbling : public testing::Test {
protected:
    Rumbling() { rig.plug("pad1").tap("pad1.south"); }

    /// What is written to the pads during some frames of 1 ms.
    std::vector<MotorCommand> run(int frames) {
        std::vector<MotorCommand> written;
        for (int frame = 0; frame < frames; ++frame) {
            rig.input.frame(rig.input.now() + ms(1));
            written.insert(written.end(), rig.input.motor_commands().begin(), rig.input.motor_commands().end());
        }
        return written;
    }

    Rig rig{game};
};

TEST_F(Rumbling, EffectsAreMixedScaledAndEnd) {
    rig.input.set_rumble_strength(0.5F);
    rig.input.rumble({.low = 1, .high = 0.2F, .duration = ms(100)});
    rig.input.rumble({.low = 0.5F, .high = 0.6F, .duration = ms(200)});
    const std::vector<MotorCommand> written = run(400);
    ASSERT_EQ(written.size(), 3U);
    EXPECT_EQ(written[0].device, rig.device("pad1"));
    EXPECT_EQ((Vec2{written[0].low, written[0].high}), (Vec2{0.5F, 0.3F}));
    EXPECT_EQ((Vec2{written[1].low, written[1].high}), (Vec2{0.25F, 0.3F}));
    EXPECT_EQ((Vec2{written[2].low, written[2].high}), Vec2{});
}

TEST_F(Rumbling, AnEnvelopeIsFollowedAtALimitedRate) {
    rig.input.rumble({.low = 1, .duration = ms(1000), .attack = ms(500), .fade = ms(500)});
    const std::vector<MotorCommand> written = run(1100);
    ASSERT_THAT(written.size(), testing::AllOf(testing::Ge(45U), testing::Le(51U)));
    EXPECT_NEAR(written[12].low, 0.5, 0.05);
    EXPECT_NEAR(written[25].low, 1, 0.05);
    EXPECT_EQ(written.back().low, 0);
}

TEST_F(Rumbling, ALongEffectRenewsAShortLease) {
    rig.input.rumble({.low = 1, .duration = ms(5000)});
    const std::vector<MotorCommand> written = run(1000);
    EXPECT_GE(written.size(), 5U);
    EXPECT_THAT(written, testing::Each(testing::Field(&MotorCommand::lease, testing::Le(ms(300)))));
}

TEST_F(Rumbling, ShortEffectsInEveryFrameKeepTheMotorGoing) {
    for (const double frame : {4.0, 16.7, 33.3}) {
        for (const int effects : {1, 16, 40}) {
            Time runs_until{};
            for (int number = 0; number < 30; ++number) {
                for (int effect = 0; effect < effects; ++effect) rig.input.rumble({.low = 0.5F, .duration = ms(10)});
                rig.input.frame(rig.input.now() + ms(frame));
                for (const MotorCommand& command : rig.input.motor_commands())
                    runs_until = command.low > 0 ? rig.input.now() + command.lease : Time{};
                ASSERT_GE(runs_until, rig.input.now() + ms(frame)) << effects << " each " << frame << " ms";
            }
            EXPECT_EQ(run(60).back().low, 0);
        }
    }
}

TEST_F(Rumbling, AFloodOfWeakEffectsPushesOutNeitherAHitNorALongOne) {
    rig.input.rumble({.low = 1, .duration = ms(10)});
    rig.input.rumble({.high = 0.1F, .duration = ms(1000)});
    for (int effect = 0; effect < 50; ++effect) rig.input.rumble({.low = 0.3F, .duration = ms(200)});
    EXPECT_EQ(run(300).front().low, 1);
    EXPECT_EQ(run(300).back().high, 0.1F);
}

TEST_F(Rumbling, TriggersHaveMotorsOfTheirOwn) {
    rig.input.set_rumble_strength(0.5F);
    rig.input.rumble({.duration = ms(50), .left_trigger = 1, .right_trigger = 0.5F});
    const std::vector<MotorCommand> written = run(100);
    ASSERT_EQ(written.size(), 2U);
    EXPECT_EQ((Vec3{written[0].low, written[0].left_trigger, written[0].right_trigger}), (Vec3{0, 0.5F, 0.25F}));
    EXPECT_EQ(written[1].left_trigger, 0);
}

TEST_F(Rumbling, GoesOnUnderATrackpadThatIsAMouse) {
    rig.input.rumble({.low = 1, .duration = ms(5000)});
    EXPECT_EQ(run(30).back().low, 1);
    rig.set("mouse.motion", 300, 0).tap("mouse.left", 0);
    EXPECT_THAT(run(500),
                testing::AllOf(testing::SizeIs(testing::Ge(2U)), testing::Each(testing::Field(&MotorCommand::low, 1))));
}

TEST_F(Rumbling, LeavesAWheelAlone) {
    rig.plug("joy1").at(50).tap("joy1.button0").input.rumble({.low = 1});
    EXPECT_THAT(run(30), testing::IsEmpty());
}

TEST_F(Rumbling, StopsAtOnceOnTypingPauseOrLostFocus) {
    const std::vector<std::function<void()>> causes{[this] { rig.tap("key.w", 0); }, [this] { rig.steps.pause(); },
                                                    [this] { rig.change(Focus{false}); }};
    for (const auto& cause : causes) {
        rig.tap("pad1.south", 0).input.rumble({.low = 1, .duration = ms(5000)});
        EXPECT_EQ(run(30).back().low, 1);
        cause();
        EXPECT_THAT(run(1), testing::ElementsAre(testing::Field(&MotorCommand::low, 0)));
        EXPECT_THAT(run(30), testing::IsEmpty());
    }
}

TEST(Lights, ShowTheSeatAndAreWrittenOnlyWhenTheyChange) {
    constexpr Color red{255, 0, 0};
    Rig rig{"players = 2\n" + game};
    rig.input.set_light(red, Player{2});
    const DeviceHandle pad = rig.plug("pad1").plug("joy1").plug("pad2", {.sensors_only = true}).device("pad1");
    EXPECT_THAT(rig.at(10).input.light_commands(), ElementsAre(LightCommand{pad, 0}));
    rig.input.assign(pad, Player{2});
    EXPECT_THAT(rig.at(20).input.light_commands(), ElementsAre(LightCommand{pad, 2, red}));
    EXPECT_THAT(rig.at(30).input.light_commands(), testing::IsEmpty());
    rig.input.play_solo();
    EXPECT_THAT(rig.at(40).input.light_commands(), ElementsAre(LightCommand{pad, 1}));
}

TEST(Lights, AreLeftAloneByAGameForOneUntilItAsks) {
    Rig rig{game};
    EXPECT_THAT(rig.plug("pad1").at(10).input.light_commands(), testing::IsEmpty());
    rig.input.set_light(Color{1, 2, 3});
    EXPECT_THAT(rig.at(20).input.light_commands(), ElementsAre(LightCommand{rig.device("pad1"), 1, Color{1, 2, 3}}));
}

TEST(Batteries, WarnOnceForEachTimeThatTheyRunLow) {
    Rig rig{"players = 2\n" + game};
    const DeviceHandle pad = rig.plug("pad1").device("pad1");
    rig.input.assign(pad, Player{2});
    const auto warnings_after = [&](std::initializer_list<Battery> reports) {
        for (const Battery& battery : reports) rig.change(BatteryChange{pad, battery});
        rig.at((to_seconds(rig.input.now()) * 1000) + 10);
        return std::ranges::count_if(
            rig.notices, [](const Notice& it) { return it.type == NoticeType::battery_low && it.player == Player{2}; });
    };
    EXPECT_EQ(warnings_after({{0.1F, true}, {}, {0.5F}}), 0);
    EXPECT_EQ(warnings_after({{0.2F}, {0.3F}, {}, {0.1F}}), 1);
    EXPECT_EQ(warnings_after({{0.1F, true}, {0.15F}, {std::nanf("")}}), 2);
    EXPECT_EQ(rig.input.device(pad)->battery, Battery{0.15F});
}

TEST(Sensors, StillKnowWhichWayIsUpAfterAMute) {
    Rig rig{"[actions]\nlook = 'motion'\n[bindings.play]\nlook = { control = 'pad.gyro', space = 'player' }"};
    // The pad stands on end, so a turn of the player's is a roll of the pad's.
    rig.plug("pad1").at(10).set("pad1.accel", 0, 0, 1).command(detail::Mute{true}).at(20).command(detail::Mute{false});
    Event turn = rig.at(30).event("pad1.gyro", {0, 0, -100});
    turn.seconds = 0.01F;
    rig.input.push(turn);
    EXPECT_TRUE(is_near(rig.total("look"), {1, 0}));
}

TEST(Sensors, RunOnlyWhileSomethingNeedsThem) {
    Rig rig{game};
    rig.plug("pad1").plug("pad2", {.sensors_only = true});
    const auto needed = [&rig] {
        return std::pair{rig.input.needs_sensors(rig.device("pad1")), rig.input.needs_sensors(rig.device("pad2"))};
    };
    EXPECT_EQ(needed(), std::pair(true, false)) << "the pad's bias is not known";
    rig.input.calibrate(rig.device("pad1"), {.gyro_bias = Vec3{}});
    EXPECT_EQ(needed(), std::pair(false, false));
    for (const char* context : {"aim", "drive"}) {
        rig.push(context);
        EXPECT_EQ(needed(), std::pair(true, true));
        rig.change(Focus{false});
        EXPECT_EQ(needed(), std::pair(false, false));
        rig.change(Focus{true}).pop(context);
    }
    {
        const ScopedMute screen{rig.input};
        EXPECT_EQ(needed(), std::pair(true, true));
    }
    rig.input.recalibrate_gyro(rig.device("pad2"));
    EXPECT_EQ(needed(), std::pair(false, true));
    for (int time = 0; time < 1200; time += 10) rig.at(time).set("pad2.gyro", 1, 0);
    EXPECT_EQ(needed(), std::pair(false, false));
    rig.input.keep_sensors_on(true);
    EXPECT_EQ(needed(), std::pair(true, true));
}

TEST(Sensors, OfAPhoneGoWithItsScreenAndYieldToAPadsOwn) {
    Rig rig{"players = 2\n" + game};
    rig.push("drive")
        .plug("pad1", {.sensors_only = true})
        .plug("pad2")
        .at(10)
        .set("pad1.accel", -1, 1)
        .tap("pad1.south");
    EXPECT_FALSE(rig.input.joined(Player{1}));
    rig.input.assign(DeviceHandle::touch, Player{2});
    rig.set("pad1.accel", -1, 1);
    EXPECT_EQ(rig.value("steer", 20, Player{2}).x, 1);
    EXPECT_EQ(rig.input.device_in_use(Player{2}), DeviceHandle::touch);

    rig.input.assign(rig.device("pad2"), Player{2});
    rig.tap("pad2.south").set("pad2.accel", 0, 1).set("pad1.accel", -1, 1);
    EXPECT_EQ(rig.value("steer", 50, Player{2}).x, 0);
}

/// A pad that turns at 100 deg/s, and whose samples are handed over in bursts.
struct TurningPad {
    TurningPad() { input.push_context(input.context("aim")); }

    /// Gives the degrees that the view turned.
    float turn(double milliseconds, double burst, double real_period, float claimed_period) {
        float degrees = 0;
        const Time period = ms(real_period);
        for (const Time end = input.now() + ms(milliseconds); input.now() < end;) {
            const Time now = input.now() + ms(burst);
            for (; taken + period <= now; taken += period) {
                input.push({now - Time{1}, pad, pad::gyro, {0, -100, 0}, claimed_period / 1000});
            }
            degrees += input.frame(now)[input.motion("look")].x;
        }
        return degrees;
    }

    Input input{profile_of(game)};
    DeviceHandle pad = input.connect({}, {});
    Time taken{};
};

TEST(SensorClocks, ThatAreWrongAreScaledToTheHosts) {
    for (const double burst : {1.0, 20.0}) {
        for (const auto& [real, claimed] : {std::pair{1.0, 8.0F}, {3.0, 4.0F}, {8.0, 1.0F}}) {
            TurningPad pad;
            EXPECT_LT(pad.turn(500, burst, real, claimed), 80) << "at first";
            pad.turn(2000, burst, real, claimed);
            EXPECT_NEAR(pad.turn(1000, burst, real, claimed), 100, 6) << real << " as " << claimed;
        }
    }
}

TEST(SensorClocks, ThatAreRightAreBelievedThroughStalls) {
    TurningPad pad;
    float degrees = 0;
    for (const double stall : {1000, 80, 240, 260, 3000, 120})
        degrees += pad.turn(stall, stall, 4, 4) + pad.turn(900, 15, 4, 4);
    EXPECT_NEAR(degrees, 100 * to_seconds(pad.taken), 0.05);
}

TEST(SensorClocks, AreNotCheckedTwiceByAReplay) {
    TurningPad live;
    live.turn(100, 10, 1, 8);
    const TraceRecorder recorder{live.input};
    const float degrees = live.turn(100, 10, 1, 8) + live.turn(100, 10, 1, 40);
    Input input{profile_of(game)};
    TraceReplay replay = TraceReplay::from_text(input, recorder.text());
    EXPECT_NEAR(replay.frame(live.input.now())[input.motion("look")].x, degrees, 1e-3F);
}

}  // namespace
}  // namespace tiller::test::pads_test
