#include "tiller/pump.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <random>
#include <string>
#include <tuple>
#include <vector>

#include "support/allocations.hpp"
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

// As SDL queues them on Windows: raw motion, then keys, then pads.
TEST_F(PumpTest, AMovingMouseOrFingerMakesNoOtherDeviceLate) {
    const DeviceHandle device = pump.connect({});
    frame_at(10ms);
    pump.push(Touch{1, TouchPhase::down, {5, 5}}, start + 24ms);
    for (Time at = 11ms; at < 26ms; at += 1ms) pump.push({start + at, DeviceHandle::mouse, mouse::motion, {1, 0}});
    space(true, start + 14ms);
    report(device, pad::right_trigger, 1);
    const Step& step = frame_at(26ms);
    EXPECT_THAT(times(step), ElementsAre(10ms, 14ms, 26ms));  // The last is the sum of the motion.
    EXPECT_EQ(step[input.motion("look")].x, 15);
    EXPECT_EQ(input.contacts().size(), 1U);
}

TEST_F(PumpTest, AnUnstampedEventMovesNoStampedOneInAStall) {
    const DeviceHandle device = pump.connect({});
    frame_at(10ms);
    report(device, pad::right_trigger, 1);
    space(true, start + 100ms);
    EXPECT_THAT(times(frame_at(1s)), ElementsAre(100ms, 950ms));
}

TEST_F(PumpTest, NothingOvertakesAChangeOfFocus) {
    const DeviceHandle device = pump.connect({});
    frame_at(10ms);
    clock = start + 20ms;
    space(true, start + 18ms);
    pump.push(Focus{false});
    pump.push({start + 12ms, device, pad::right_trigger, {1}});
    const Step& step = frame_at(26ms);
    EXPECT_EQ(step[jump].cancels(), 1);
    EXPECT_FALSE(step[fire].pressed());
}

TEST_F(PumpTest, AnyQueueIsSortedByStampAndThenByArrivalWithEachDevicesOrderKept) {
    struct Watcher : Observer {
        void on_event(const Event& event) override { seen.emplace_back(event.time, event.value.x); }
        std::vector<std::pair<Time, float>> seen;
    } watcher;
    std::vector<DeviceHandle> devices(4);
    for (DeviceHandle& device : devices) device = pump.connect({});
    Time from = frame_at(10ms).end_time();
    input.add_observer(watcher);

    std::minstd_rand random{1};
    float level = 0;  // Tells the events apart.
    for (int frame = 0; frame < 40; ++frame, from += 16ms) {
        std::vector<std::pair<Time, float>> expected;
        std::map<DeviceHandle, Time> latest;
        for (int i = 0; i < frame * 2; ++i) {
            const DeviceHandle device = devices[random() % devices.size()];
            const Time at = from + std::chrono::milliseconds{random() % 16};
            const bool stamped = random() % 4 != 0;
            level += 0.0005F;
            pump.push({stamped ? start + at : unstamped, device, pad::left_trigger, {level}});
            expected.emplace_back(latest[device] = std::max(latest[device], stamped ? at : from), level);
        }
        std::ranges::sort(expected);
        watcher.seen.clear();
        frame_at(from + 16ms);
        EXPECT_EQ(watcher.seen, expected);
    }
    input.remove_observer(watcher);
}

TEST_F(PumpTest, SortingAllocatesNothing) {
    const DeviceHandle device = pump.connect({});
    frame_at(10ms);
    clock = start + 26ms;
    const std::size_t before = test::allocations();
    for (int i = 0; i < 1500; ++i) {
        pump.push({start + 20ms + (i * 1us), DeviceHandle::mouse, mouse::motion, {1, 0}});
        report(device, pad::left_trigger, i % 2 == 0 ? 0.1F : 0.2F);
        pump.push_text("e");
    }
    pump.frame();
    EXPECT_EQ(test::allocations(), before);
}

// Writes a key as `_`.
struct TextField : Observer {
    std::optional<TextInput> wants_text() override { return answer; }
    void on_text(char32_t character) override { seen += character; }
    void on_event(const Event& /*event*/) override { seen += U'_'; }

    std::optional<TextInput> answer;
    std::u32string seen;
};

TEST_F(PumpTest, TextKeepsItsOrderAmongTheKeysAndReachesOnlyAFieldWithTheFocus) {
    TextField focused;
    TextField other;
    input.add_observer(focused);
    input.add_observer(other);
    EXPECT_EQ(input.wants_text(), std::nullopt);
    other.answer = TextInput{};
    EXPECT_EQ(input.wants_text(), TextInput{});
    focused.answer = TextInput{.on = true, .corner = {3, 4}};
    EXPECT_EQ(input.wants_text(), focused.answer);

    input.mute(true);
    space(true, start + 5ms);
    pump.push_text("a\xC3\xA9\t\xFF\xF0\x9F\x8E\xAE");
    space(false, start + 6ms);
    pump.push_text(U'z', start + 1ms);
    frame_at(10ms);
    EXPECT_EQ(focused.seen, U"_a\u00E9\U0001F3AE_z");
    EXPECT_EQ(other.seen, U"__");
    input.remove_observer(focused);
    input.remove_observer(other);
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

TEST_F(PumpTest, AKeyThatWasDownAsTheFocusWentDoesNotResume) {
    Profile resuming = input.profile();
    for (ActionBindings& action : resuming.contexts[0].bindings) {
        for (Binding& binding : action.bindings) binding.resume = action.action == "jump";
    }
    ASSERT_TRUE(input.use_profile(resuming).empty());
    space(true);
    frame_at(10ms);
    pump.push(Focus{false});
    frame_at(20ms);
    pump.push(Focus{true});
    EXPECT_FALSE(frame_at(30ms)[jump].held());
}

TEST_F(PumpTest, AReleaseIsACancelAlsoIfThePointerLeavesBeforeTheFocus) {
    space(true);
    space(false);
    pump.push(PointerLeave{});
    pump.push(Focus{false});
    EXPECT_EQ(frame_at(10ms)[jump].cancels(), 1);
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

struct EventLog : Observer {
    void on_event(const Event& event) override { seen.emplace_back(event.time, event.value, event.seconds); }

    std::vector<std::tuple<Time, Vec3, float>> seen;
};

TEST_F(PumpTest, AFastMouseGivesWhatItsReportsWouldOneByOne) {
    Input alone{input.profile()};
    EventLog told;
    EventLog told_alone;
    input.add_observer(told);
    alone.add_observer(told_alone);
    FixedSteps physics = input.fixed_steps(120);
    FixedSteps physics_alone = alone.fixed_steps(120);
    const DeviceHandle pad = pump.connect({});
    ASSERT_EQ(alone.connect({}, {}), pad);

    const Vec3 odd[]{{std::nanf(""), 1}, {3e9F, 1}, {1, 1, 1}, {}, {70, 0}};
    std::mt19937 random{7};
    Time time = 1ms;
    for (int frame = 0; frame < 40; ++frame) {
        for (int report = 0; report < 100; ++report) {
            Event event{time += 125us, DeviceHandle::mouse, mouse::motion, {0.37F, -0.11F * static_cast<float>(frame)}};
            const auto roll = random() % 100;
            if (roll < std::size(odd)) event.value = odd[roll];
            if (roll == 10) event = {time, pad, pad::left_stick[Part::x], {0.1F}};
            if (roll == 11) event.control = mouse::motion[Part::y];
            alone.push(event);
            event.time += start;
            pump.push(event);
        }
        ASSERT_EQ(frame_at(time + 1us), alone.frame(time + 1us));
        std::vector<Step> steps;
        std::vector<Step> steps_alone;
        for (const Step& step : physics.due()) steps.push_back(step);
        for (const Step& step : physics_alone.due()) steps_alone.push_back(step);
        ASSERT_EQ(steps, steps_alone);
        ASSERT_EQ(input.notices().size(), alone.notices().size());
    }
    EXPECT_GT(told.seen.size(), 3800U);
    EXPECT_TRUE(told.seen == told_alone.seen);
    EXPECT_EQ(input.counters().dropped, alone.counters().dropped);
    EXPECT_EQ(input.counters().clamped_values, alone.counters().clamped_values);
    input.remove_observer(told);
    alone.remove_observer(told_alone);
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
