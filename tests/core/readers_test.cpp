// Frames, fixed steps, stalls, pauses, overflow and allocation.

#include <algorithm>

#include "support/allocations.hpp"
#include "support/rig.hpp"

namespace tiller::test::readers_test {
namespace {

using namespace std::chrono_literals;

const std::string game = R"(
start = ['play']
[actions]
fire = 'button'
scroll = 'button'
move = 'vector'
look = 'motion'
[bindings.play]
fire = 'mouse.left'
scroll = { control = 'key.down', on = 'repeat' }
move = { up = 'key.w', ramp_ms = 20 }
look = ['mouse.motion', { control = 'pad.right_stick', scale = 100 }]
[bindings.menu]
scroll = 'key.ctrl + key.down'
)";

/// What some steps add up to.
struct Sum {
    int steps = 0;
    int presses = 0;
    int releases = 0;
    int cancels = 0;
    double look = 0;
    Step first{};
    Step last{};
};

class Readers : public testing::Test {
protected:
    explicit Readers(const InputOptions& options = {}) : input(profile_of(game), options) {}

    void click(Time time, float down) { input.push({time, DeviceHandle::mouse, mouse::left, {down}}); }
    void nudge(Time time) { input.push({time, DeviceHandle::mouse, mouse::motion, {1, 0}}); }

    void add(Sum& sum, const Step& step) const {
        if (sum.steps++ == 0) sum.first = step;
        sum.last = step;
        sum.presses += step[fire].presses();
        sum.releases += step[fire].releases();
        sum.cancels += step[fire].cancels();
        sum.look += step[look].x;
    }

    Sum drain(FixedSteps& reader) const {
        Sum sum;
        for (const Step& step : reader.due()) add(sum, step);
        return sum;
    }

    /// Two seconds of an 8 kHz mouse that clicks 100 times, all in one frame.
    Sum stall() {
        for (int report = 0; report < 16'000; ++report) {
            nudge(report * 125us);
            input.push({report * 125us, DeviceHandle::mouse, mouse::position, {static_cast<float>(report), 0}});
            if (report % 80 == 0) click(report * 125us, report % 160 == 0 ? 1 : 0);
        }
        Sum sum;
        add(sum, input.frame(2s));
        return sum;
    }

    Input input;
    Button fire = input.button("fire");
    Motion look = input.motion("look");
    FixedSteps physics = input.fixed_steps(100);
};

class CrampedReaders : public Readers {
protected:
    CrampedReaders() : Readers({.event_capacity = 16}) {}
};

TEST_F(Readers, StepsLieOnTheGridAndEachReaderSeesEachEdgeOnce) {
    FixedSteps odd = input.fixed_steps(7, never);
    click(1s, 1);
    EXPECT_EQ(input.frame(1200ms)[fire].presses(), 1);
    const Sum sum = drain(odd);
    EXPECT_EQ(sum.steps, 8);
    EXPECT_EQ(sum.presses, 1);
    EXPECT_EQ(sum.last.start_time(), 1s);
    EXPECT_EQ(sum.last.end_time(), 1'142'857'142ns);
    EXPECT_NEAR(odd.fraction(), 0.4, 1e-6);
    EXPECT_EQ(drain(physics).presses, 1);
    EXPECT_EQ(drain(physics).steps, 0);
    EXPECT_EQ(input.frame(1300ms)[fire].presses(), 0);
}

TEST_F(Readers, AFrameSeesWhatIsStampedWithItsOwnEndEvenIfItHasNoLength) {
    click(10ms, 1);
    EXPECT_TRUE(input.frame(10ms)[fire].pressed());
    click(10ms, 0);
    EXPECT_TRUE(input.frame(10ms)[fire].released());
    EXPECT_EQ(input.counters().clamped_times, 0U);
}

TEST_F(Readers, LeavingTheLoopEarlyKeepsTheRest) {
    input.frame(50ms);
    for (const Step& step : physics.due()) {
        if (step.number() == 1) break;
    }
    EXPECT_EQ(drain(physics).first.number(), 2);
}

TEST_F(Readers, AManualReaderEndsItsStepsWhereTheGameSays) {
    ManualSteps reader = input.manual_steps();
    nudge(1ms);
    nudge(3ms);
    click(5ms, 1);
    input.frame(10ms);
    EXPECT_EQ(reader.advance_to(2ms)[look].x, 1);
    EXPECT_FALSE(reader.advance_to(5ms)[fire].pressed());
    const Step& rest = reader.advance_to(1s);
    EXPECT_TRUE(rest[fire].pressed());
    EXPECT_FLOAT_EQ(rest.seconds(), 0.005F);
}

TEST_F(Readers, ALateReaderTakesHeldDirectionsButNotHeldButtons) {
    click(1ms, 1);
    input.push({1ms, DeviceHandle::keyboard, input.control("key.w"), {1}});
    input.frame(105ms);
    FixedSteps late = input.fixed_steps(100);
    input.frame(110ms);
    const Sum sum = drain(late);
    EXPECT_EQ(sum.first.number(), 10);
    EXPECT_EQ(sum.first[input.vector("move")].y, 1);
    EXPECT_FALSE(sum.first[fire].held());
}

TEST_F(Readers, AStallLosesNoClickAndNoDistanceButSkipsStickRates) {
    input.push({{}, input.connect({}, {}), pad::right_stick, {1, 0}});
    EXPECT_NEAR(stall().look, 16'025, 0.01);
    const Sum sum = drain(physics);
    EXPECT_EQ(sum.steps, 25);
    EXPECT_EQ(sum.first.skipped(), 175);
    EXPECT_EQ(sum.presses, 100);
    EXPECT_EQ(sum.releases, 100);
    EXPECT_NEAR(sum.look, 16'025, 0.01);
    EXPECT_EQ(input.counters().overflows, 0U);
}

TEST_F(CrampedReaders, AFullBufferLosesNothingAndSaysSo) {
    for (const Sum& sum : {stall(), drain(physics)}) {
        EXPECT_EQ(sum.presses, 100);
        EXPECT_EQ(sum.releases, 100);
        EXPECT_EQ(sum.look, 16'000);
        EXPECT_TRUE(sum.first.events_dropped());
    }
    EXPECT_GT(input.counters().overflows, 0U);
}

TEST_F(CrampedReaders, AListThatIsCutShortLeavesNothingHeld) {
    click({}, 1);
    input.frame(1ms);
    for (int edge = 0; edge < 41; ++edge) click(1ms, static_cast<float>(edge % 2));
    const Step& frame = input.frame(2ms);
    EXPECT_FALSE(frame[fire].held());
    const auto last = std::ranges::find(frame.events().rbegin(), frame.events().rend(), fire, &ActionEvent::action);
    EXPECT_EQ(last->type, ActionEventType::cancelled);
}

TEST_F(CrampedReaders, AFloodOfWildTimesLeavesThemWorking) {
    for (int edge = 0; edge < 101; ++edge) click(10'000h, edge % 2 == 0 ? 1 : 0);
    input.frame(10ms);
    drain(physics);
    click(11ms, 0);
    click(12ms, 1);
    EXPECT_EQ(input.frame(20ms)[fire].presses(), 1);
    const Sum sum = drain(physics);
    EXPECT_EQ(sum.last.end_time(), 20ms);
    EXPECT_EQ(sum.last.held_for(fire), 8ms);
}

TEST_F(Readers, ClicksMadeWhilePausedDoNotFireAfterwards) {
    for (const bool told : {true, false}) {
        const Time start = input.now();
        click(start, 1);
        input.frame(start + 10ms);
        drain(physics);
        if (told) physics.pause();
        for (int frame = 2; frame <= 200; ++frame) {
            click(input.now(), static_cast<float>(frame % 2));
            nudge(input.now());
            input.push({input.now(), DeviceHandle::keyboard, input.control("key.w"), {1}});
            input.frame(start + (frame * 10ms));
            EXPECT_TRUE(!told || drain(physics).steps == 0);
        }
        if (told) physics.resume();
        EXPECT_EQ(drain(physics).steps, 0);
        input.frame(input.now() + 10ms);
        const Sum sum = drain(physics);
        EXPECT_EQ(sum.steps, 1);
        EXPECT_TRUE(sum.first.resumed());
        EXPECT_EQ(sum.cancels, 1);
        EXPECT_EQ(sum.presses + sum.releases, 0);
        EXPECT_EQ(sum.look, 0);
        EXPECT_EQ(sum.first.mean(input.vector("move")).y, 1);
        EXPECT_EQ(input.counters().unread_presses, told ? 0U : 99U);
    }
}

TEST_F(Readers, AKeyHeldForAYearCostsNoTime) {
    input.push({{}, DeviceHandle::keyboard, input.control("key.down"), {1}});
    EXPECT_LT(input.frame(24h * 365)[input.button("scroll")].presses(), 10);
    EXPECT_EQ(drain(physics).steps, 25);
}

TEST_F(Readers, NothingAllocatesOnceRunningThoughOneReaderIsAbandoned) {
    const FixedSteps abandoned = input.fixed_steps(60);
    const DeviceHandle pad = input.connect({}, {});
    const ContextId menu = input.context("menu");
    const std::vector<Control> keys{input.control("key.w"), input.control("key.down"), input.control("key.left_ctrl")};
    input.frame({});
    int presses = 0;
    std::size_t before = 0;
    for (int frame = 0; frame < 20'000; ++frame) {
        // A reader makes room for a device when it first reads of it, which the abandoned one does late.
        if (frame == 2'000) before = allocations();
        click(input.now(), static_cast<float>(frame % 2));
        nudge(input.now());
        input.push({input.now(),
                    DeviceHandle::keyboard,
                    keys[static_cast<std::size_t>(frame % 3)],
                    {static_cast<float>(frame / 3 % 2)}});
        input.push({input.now(), pad, pad::right_stick, {static_cast<float>(frame % 7) / 6, 0}});
        input.push(input.now(), Touch{frame / 2, frame % 2 == 0 ? TouchPhase::down : TouchPhase::up});
        if (frame % 50 == 0) input.push_context(menu);
        if (frame % 50 == 25) input.pop_context(menu);
        input.rumble({.low = 1});
        input.frame(input.now() + 16ms);
        for (const Step& step : physics.due()) presses += step[fire].presses();
    }
    EXPECT_EQ(allocations(), before);
    EXPECT_GT(before, 0U);
    EXPECT_EQ(presses, 10'000);
    EXPECT_EQ(input.counters().overflows, 0U);
}

}  // namespace
}  // namespace tiller::test::readers_test
