#include "tiller/pump.hpp"

#include <gmock/gmock.h>

#include <vector>

#include "tiller/profile_file.hpp"

namespace tiller {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

constexpr const char* controls = R"(
    format = 1
    actions = { jump = "button", fire = "button", look = "motion", brake = "axis" }
    [bindings.play]
    jump = ["key.space", "pad.south"]
    fire = "pad.right_trigger"
    look = "mouse.motion"
    brake = "joy.axis0")";

constexpr Time start = 1000h;  // On the platform's clock.

class PumpTest : public testing::Test {
protected:
    void TearDown() override { EXPECT_EQ(input.counters().clamped_times, 0U); }

    void space(bool down, Time stamp = unstamped) {
        pump.push({stamp, DeviceHandle::keyboard, input.control("key.space"), {down ? 1.0F : 0.0F}});
    }
    void report(DeviceHandle device, Control control, float level) { pump.push({unstamped, device, control, {level}}); }

    const Step& frame_at(Time time) {
        clock = start + time;
        return pump.frame();
    }

    static std::vector<Time> times(const Step& step) {
        std::vector<Time> found;
        for (const ActionEvent& event : step.events()) found.push_back(event.time);
        return found;
    }

    Time clock = start;
    Input input{parse_profile(controls).value()};
    Pump pump{input, [this] { return clock; }};
    Button jump = input.button("jump");
    Button fire = input.button("fire");
};

TEST_F(PumpTest, TimeStartsAtZeroAndTrueStampsAreKept) {
    space(true, start + 3ms);
    space(false, start + 900ms);
    EXPECT_THAT(times(frame_at(1s)), ElementsAre(3ms, 900ms));
    EXPECT_EQ(input.now(), 1s);
}

TEST_F(PumpTest, StampsAreMadeMonotonicAndClampedToTheirFrame) {
    frame_at(10ms);
    space(true, Time::min());
    space(false, start + 15ms);
    space(true, start + 12ms);
    space(false, Time::max());
    EXPECT_THAT(times(frame_at(20ms)), ElementsAre(10ms, 15ms, 15ms, 20ms - 1ns));
}

TEST_F(PumpTest, AnUnstampedEventLandsInTheFramesFirstStep) {
    FixedSteps physics = input.fixed_steps(1000);
    frame_at(10ms);
    space(true);
    frame_at(26ms);
    std::vector<std::int64_t> pressed_in;
    for (const Step& step : physics.due()) {
        if (step[jump].pressed()) pressed_in.push_back(step.number());
    }
    EXPECT_THAT(pressed_in, ElementsAre(10));
}

TEST_F(PumpTest, AStallInventsNoLongHold) {
    space(true);
    EXPECT_EQ(frame_at(2s).held_for(jump), 50ms);
}

TEST_F(PumpTest, StampsCanBeTurnedOff) {
    pump.use_timestamps(false);
    frame_at(10ms);
    space(true, start + 15ms);
    EXPECT_THAT(times(frame_at(20ms)), ElementsAre(10ms));
}

TEST_F(PumpTest, AClockThatStandsStillOrRunsBackwardsLosesNothing) {
    frame_at(10ms);
    space(true);
    EXPECT_TRUE(frame_at(10ms)[jump].pressed());
    space(false);
    EXPECT_TRUE(frame_at(5ms)[jump].released());
    EXPECT_EQ(input.now(), 10ms);
}

TEST_F(PumpTest, ASecondPumpGoesOnFromWhereTheInputIs) {
    frame_at(3s);
    Time other_clock = 7ms;
    Pump second{input, [&] { return other_clock; }};
    other_clock += 10ms;
    EXPECT_EQ(second.frame().end_time(), 3010ms);
}

TEST_F(PumpTest, AReleaseJustBeforeLostFocusIsACancel) {
    space(true);
    space(false);
    space(true);
    space(false);
    pump.push(Focus{false});
    const ButtonState state = frame_at(10ms)[jump];
    EXPECT_EQ(state.presses(), 2);
    EXPECT_EQ(state.releases(), 1);
    EXPECT_EQ(state.cancels(), 1);
}

TEST_F(PumpTest, AReleaseThatOtherInputFollowsIsThePlayers) {
    space(true);
    space(false);
    report(DeviceHandle::mouse, mouse::motion, 1);
    pump.push(Focus{false});
    EXPECT_TRUE(frame_at(10ms)[jump].released());
}

TEST_F(PumpTest, RemovingOnePadKeepsTheReleasesOfAnother) {
    const DeviceHandle first = pump.connect({});
    const DeviceHandle second = pump.connect({});
    frame_at(10ms);
    report(first, pad::south, 1);
    report(first, pad::south, 0);
    pump.push(Disconnect{second});
    EXPECT_TRUE(frame_at(20ms)[jump].released());
}

TEST_F(PumpTest, AllThatSdlSendsBeforeARemovalIsCancelled) {
    const DeviceHandle device = pump.connect({});
    frame_at(10ms);
    // One whole shot, and then the trigger is held.
    for (const float level : {1.0F, 0.0F, 1.0F}) report(device, pad::right_trigger, level);
    report(device, pad::south, 1);
    frame_at(20ms);

    report(device, pad::right_trigger, 0);
    report(device, pad::right_stick[Part::x], 0.04F);
    report(device, pad::south, 0);
    report(device, pad::right_stick[Part::x], 0);
    pump.push(Disconnect{device});
    const Step& step = frame_at(30ms);
    for (const Button button : {jump, fire}) {
        EXPECT_EQ(step[button].releases(), 0);
        EXPECT_EQ(step[button].cancels(), 1);
    }
}

TEST_F(PumpTest, ATriggerThatIsReadAfreshLateInTheFrameDoesNotFire) {
    const DeviceHandle device = pump.connect({});
    pump.push(Focus{false});
    frame_at(10ms);
    clock = start + 200ms;
    pump.push(Focus{true});
    clock = start + 400ms;
    space(true, start + 390ms);
    report(device, pad::right_trigger, 1);
    const Step& step = frame_at(400ms);
    EXPECT_TRUE(step[jump].pressed());
    EXPECT_FALSE(step[fire].pressed());

    report(device, pad::right_trigger, 0);
    report(device, pad::right_trigger, 1);
    EXPECT_TRUE(frame_at(410ms)[fire].pressed());
}

TEST_F(PumpTest, OnlyTheLevelsGivenWithConnectAreRest) {
    clock += 10ms;
    const std::vector<Event> rest{{.control = joy::axis(0), .value = {-1}}};
    const DeviceHandle pedals = pump.connect({.kind = DeviceKind::joy}, rest);
    report(pedals, joy::axis(0), 0);
    EXPECT_NEAR(frame_at(10ms)[input.axis("brake")], 0.5, 0.02);
}

TEST_F(PumpTest, AStallUnderAFastMouseLosesNothing) {
    constexpr int reports = 2 * 8000;
    FixedSteps physics = input.fixed_steps(60);
    clock = start + 2s;
    for (int i = 1; i <= reports; ++i) {
        const Time stamp = start + (i * 125us);
        pump.push({stamp, DeviceHandle::mouse, mouse::position, {static_cast<float>(i % 100), 0}});
        pump.push({stamp, DeviceHandle::mouse, mouse::motion, {3, -1}});
        if (i % 1000 == 0) space(i % 2000 != 0, stamp);
    }
    const Motion look = input.motion("look");
    const Step& frame = pump.frame();
    EXPECT_EQ(frame[look], (Vec2{3 * reports, -reports}));
    EXPECT_EQ(frame[jump].presses(), 8);
    EXPECT_EQ(frame[jump].releases(), 8);

    Vec2 total;
    int releases = 0;
    for (const Step& step : physics.due()) {
        total = total + step[look];
        releases += step[jump].releases();
    }
    EXPECT_EQ(total, (Vec2{3 * reports, -reports}));
    EXPECT_EQ(releases, 8);
}

}  // namespace
}  // namespace tiller
