// Slow motion, hit-stop, hitches and readers that are seldom read.

#include <algorithm>

#include "step/step_grid.hpp"
#include "support/rig.hpp"
#include "tiller/trace.hpp"

namespace tiller::test::time_test {
namespace {

using namespace std::chrono_literals;

const std::string game = R"(
[actions]
fire = 'button'
charge = 'button'
look = 'motion'
[bindings.play]
fire = 'mouse.left'
charge = { control = 'mouse.right', on = 'hold', ms = 400 }
look = ['mouse.motion', { control = 'pad.right_stick', scale = 120 }]
)";

class GameTime : public testing::Test {
protected:
    void set(Control button, float down) { input.push({input.now(), DeviceHandle::mouse, button, {down}}); }

    /// Frames of 10 ms, with their steps.
    void play(Time length) {
        for (const Time end = input.now() + length; input.now() < end;) {
            input.frame(input.now() + 10ms);
            for (const Step& step : physics.due()) steps.push_back(step);
        }
    }

    [[nodiscard]] int count(int (ButtonState::*edges)() const) const {
        int sum = 0;
        for (const Step& step : steps) sum += (step[fire].*edges)();
        return sum;
    }

    Input input{profile_of(game)};
    Button fire = input.button("fire");
    Motion look = input.motion("look");
    FixedSteps physics = input.fixed_steps(100);
    std::vector<Step> steps;
};

TEST_F(GameTime, AnAccumulatorInSlowMotionGetsEveryTap) {
    ManualSteps reader = input.manual_steps();
    int taps = 0;
    for (int frame = 1; frame <= 1000; ++frame) {
        if (frame % 10 == 1) set(mouse::left, static_cast<float>(frame % 20 == 1));
        input.frame(frame * 16ms);
        if (frame % 20 == 0) taps += reader.advance_to(input.now())[fire].presses();
    }
    EXPECT_EQ(taps, 50);
    EXPECT_EQ(input.counters().unread_presses, 0U);
}

TEST_F(GameTime, AReaderThatIsLeftForAMomentKeepsWhatIsHeld) {
    set(mouse::left, 1);
    play(20ms);
    for (int frame = 0; frame < 90; ++frame) input.frame(input.now() + 10ms);
    play(10ms);
    EXPECT_EQ(count(&ButtonState::cancels), 0);
    EXPECT_TRUE(steps.back()[fire].held());
    EXPECT_EQ(steps.size(), 2U + 25U);
}

TEST_F(GameTime, PatienceIsApartFromTheCatchUpTime) {
    physics.set_patience(never);
    for (int frame = 0; frame < 1000; ++frame) {
        set(mouse::left, static_cast<float>(frame % 2));
        input.frame(input.now() + 10ms);
    }
    play(10ms);
    EXPECT_EQ(count(&ButtonState::presses), 500);
    EXPECT_EQ(steps.size(), 25U);
}

TEST_F(GameTime, AReaderIsAsPatientAsItsCatchUpTimeIsLong) {
    FixedSteps patient = input.fixed_steps(100, never);
    for (int frame = 0; frame < 500; ++frame) {
        set(mouse::left, static_cast<float>(frame % 2));
        input.frame(input.now() + 10ms);
    }
    int presses = 0;
    for (const Step& step : patient.due()) presses += step[fire].presses();
    EXPECT_EQ(presses, 250);
}

TEST_F(GameTime, ScaledStepsKeepTheirLengthAndComeLessOrMoreOften) {
    input.push({{}, input.connect({}, {}), pad::right_stick, {1, 0}});
    for (const auto& [scale, expected] : {std::pair{0.25F, 25U}, {4.0F, 400U}, {100.0F, 10'000U}}) {
        physics.set_time_scale(scale);
        steps.clear();
        play(1s);
        ASSERT_EQ(steps.size(), expected);
        EXPECT_EQ(steps.back().number() - steps.front().number() + 1, expected);
        for (const Step& step : steps) {
            ASSERT_EQ(step.seconds(), 0.01F);
            ASSERT_NEAR(step[look].x, 1.2, 1e-4);
        }
    }
}

TEST_F(GameTime, AHoldIsTimedByThePlayersClock) {
    physics.set_time_scale(0.1F);
    set(mouse::right, 1);
    play(510ms);
    ASSERT_EQ(steps.size(), 5U);
    EXPECT_FALSE(steps[3][input.button("charge")].held());
    EXPECT_EQ(steps[4].events().front().time, 400ms);
}

TEST_F(GameTime, AtAScaleOfZeroNothingIsLostHoweverLongItLasts) {
    input.push({{}, input.connect({}, {}), pad::right_stick, {1, 0}});
    play(10ms);
    physics.set_time_scale(0);
    for (int frame = 0; frame < 10'001; ++frame) {
        set(mouse::left, static_cast<float>(frame % 2 == 0));
        input.frame(input.now() + 10ms);
    }
    play(10ms);
    EXPECT_EQ(steps.size(), 1U);
    physics.set_time_scale(1);
    play(10ms);
    ASSERT_EQ(steps.size(), 2U);
    EXPECT_EQ(steps[1].number(), 1);
    EXPECT_EQ(steps[1][fire].presses(), 5001);
    EXPECT_TRUE(steps[1][fire].held());
    EXPECT_NEAR(steps[1][look].x, 1.2, 1e-3);
    EXPECT_EQ(count(&ButtonState::cancels), 0);
}

TEST_F(GameTime, AHitStopMadeInAStepKeepsBackTheStepsAfterIt) {
    input.frame(55ms);
    for (const Step& step : physics.due()) {
        steps.push_back(step);
        if (step.number() == 1) physics.set_time_scale(0);
    }
    EXPECT_EQ(steps.size(), 2U);
    EXPECT_EQ(physics.fraction(), 0);
}

TEST_F(GameTime, AfterSlowMotionInputIsAsPromptAsBefore) {
    physics.set_time_scale(0.37F);
    play(130ms);
    physics.set_time_scale(1);
    play(50ms);
    EXPECT_EQ(steps.back().end_time(), input.now());
    EXPECT_EQ(physics.fraction(), 0);
}

TEST_F(GameTime, AHitchTurnsTheCameraForAQuarterOfASecond) {
    ManualSteps reader = input.manual_steps();
    input.push({{}, input.connect({}, {}), pad::right_stick, {1, 0}});
    input.push({1s, DeviceHandle::mouse, mouse::motion, {7, 0}});
    EXPECT_NEAR(input.frame(3s)[look].x, 37, 1e-3);
    EXPECT_NEAR(reader.advance_to(3s)[look].x, 37, 1e-3);
    EXPECT_NEAR(input.frame(3100ms)[look].x, 12, 1e-3);
}

TEST_F(GameTime, ATraceRecordsTheTimeScaleAlsoIfItBeginsLate) {
    const TraceRecorder whole{input};
    std::optional<TraceRecorder> late;
    const float scales[]{0.3F, 0, 1, 2.5F, 0.05F, 1, 0.7F};
    for (int frame = 1; frame <= 300; ++frame) {
        for (int report = 0; report < 7; ++report) {
            input.push({input.now() + (report * 1ms), DeviceHandle::mouse, mouse::motion, {1, 0}});
        }
        input.push({input.now() + 6ms, DeviceHandle::mouse, mouse::left, {static_cast<float>(frame / 3 % 2)}});
        input.frame(input.now() + (frame == 250 ? 900ms : 7ms));
        if (frame % 31 == 0) physics.set_time_scale(scales[frame / 31 % 7]);
        if (frame == 200) physics.pause();
        if (frame == 210) physics.resume();
        for (const Step& step : physics.due()) {
            steps.push_back(step);
            if (step.number() == 7) physics.set_time_scale(0.5F);
        }
        if (frame == 112) late.emplace(input);
    }

    for (const std::string& trace : {whole.text(), late->text()}) {
        Input other{profile_of(game)};
        FixedSteps reader = other.fixed_steps(100, never);
        TraceReplay replay = TraceReplay::from_text(other, trace);
        std::vector<Step> replayed;
        while (other.now() < input.now()) {
            replay.frame(std::min<Time>(other.now() + 45ms, input.now()), reader,
                         [&](const Step& step) { replayed.push_back(step); });
        }
        ASSERT_EQ(to_string(replay.errors()), "");
        ASSERT_GT(replayed.size(), steps.size() / 3);
        ASSERT_LE(replayed.size(), steps.size());
        const auto [got, live] = std::mismatch(replayed.rbegin(), replayed.rend(), steps.rbegin());
        EXPECT_TRUE(got == replayed.rend()) << "step " << got->number() << ", live " << live->number();
    }
}

TEST(StepGrid, IsTheSameWalkedAsDivided) {
    for (const std::int64_t rate : {1, 7, 60, 120, 999'983}) {
        const detail::StepGrid grid{rate};
        for (detail::GridWalk walk{grid, (86'400 * rate) - 150}; walk.number() < (86'400 * rate) + 150; walk.next()) {
            const detail::StepSpan span = grid.span_of(walk.number());
            ASSERT_EQ(walk.end(), span.end);
            ASSERT_EQ(walk.length(), span.end - span.start);
            ASSERT_EQ(grid.end_after(span.start), span.end);
            ASSERT_EQ(grid.end_after(span.end - 1ns), span.end);
        }
    }
}

}  // namespace
}  // namespace tiller::test::time_test
