#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "format_1.hpp"
#include "game.hpp"
#include "replay/step_blocks.hpp"
#include "support/allocations.hpp"
#include "tiller/handover.hpp"
#include "tiller/step_hash.hpp"
#include "tiller/step_history.hpp"
#include "tiller/step_recording.hpp"

namespace tiller::test::recording_test {
namespace {

using ::testing::HasSubstr;
using Bytes = std::vector<std::byte>;

StepRecorder::Sink into(Bytes& bytes) {
    return [&bytes](std::span<const std::byte> more) {
        bytes.insert(bytes.end(), more.begin(), more.end());
        return true;
    };
}

struct Recording : ::testing::Test, Game {
    Bytes record(const std::vector<Step>& steps) const {
        Bytes bytes;
        StepRecorder recorder{input, into(bytes)};
        for (const Step& step : steps) recorder.add(step);
        EXPECT_TRUE(recorder.finish().empty());
        return bytes;
    }

    std::vector<Step> play_to_the_end() {
        std::vector<Step> steps;
        while (replay.playing()) steps.push_back(replay.next());
        return steps;
    }

    std::string play(const Bytes& bytes) { return to_string(replay.play(bytes)); }

    ScriptedSteps script{input, rate};
    StepReplay replay{input};
};

TEST_F(Recording, EveryStepComesBackEqual) {
    const std::vector<Step> steps = played_steps(8, 3000);
    ASSERT_EQ(play(record(steps)), "");
    EXPECT_EQ(replay.length(), 3000);
    EXPECT_FALSE(replay.cut_short());
    EXPECT_TRUE(play_to_the_end() == steps);
}

TEST_F(Recording, SoDoesEveryStepUnderAChangingTimeScale) {
    const std::vector<Step> steps = played_steps(8, 1000, true);
    EXPECT_TRUE(std::ranges::any_of(steps, [](const Step& step) { return step.start_time() == step.end_time(); }));
    ASSERT_EQ(play(record(steps)), "");
    StepHash played{input};
    StepHash replayed{input};
    for (const Step& step : steps) {
        const Step& again = replay.next();
        ASSERT_TRUE(again == step) << step.number();
        played.add(step);
        replayed.add(again);
    }
    EXPECT_EQ(replayed.text(), played.text());
}

TEST_F(Recording, FramesOfAnyLengthComeBackEqual) {
    std::vector<Step> frames;
    for (int i = 0; i < 50; ++i) {
        key("key.e", i % 7 < 3);
        frames.push_back(input.frame(now += Time{i * 777'777}));
    }
    ASSERT_EQ(play(record(frames)), "");
    EXPECT_TRUE(play_to_the_end() == frames);
}

TEST_F(Recording, OneBegunInTheMiddleOfAHoldIsExactToo) {
    key("key.space", true);
    key("key.e", true);
    step();
    const std::vector steps{step(), step()};
    ASSERT_EQ(play(record(steps)), "");
    EXPECT_TRUE(play_to_the_end() == steps);
}

TEST_F(Recording, StepsInWhichNothingChangesCostNextToNothing) {
    script.set(fire, true);
    script.set(move, {0.3F, 0.4F});
    Bytes bytes;
    StepRecorder recorder{input, into(bytes)};
    for (int i = 0; i < 60 * rate; ++i) recorder.add(script.next());
    EXPECT_TRUE(recorder.finish().empty());
    EXPECT_LT(bytes.size(), 400U);
}

TEST_F(Recording, EveryPlayerIsRecorded) {
    Profile profile = input.profile();
    profile.players = 2;
    Game pair{profile};
    pair.input.assign(DeviceHandle::keyboard, Player{2});
    pair.key("key.space", true);
    Bytes bytes;
    StepRecorder{pair.input, into(bytes)}.add(pair.input.frame(10ms));

    StepReplay both{pair.input};
    ASSERT_TRUE(both.play(bytes).empty());
    const Step& step = both.next();
    EXPECT_TRUE(step.player(Player{2})[jump].pressed() && !step[jump].pressed());
    EXPECT_TRUE(both.pass(pair.input.frame(20ms)).player(Player{2})[jump].cancelled());
    EXPECT_THAT(play(bytes), HasSubstr("has 2 players"));
}

TEST_F(Recording, ActionsAreFoundByNameInALaterProfile) {
    script.set(jump, true);
    script.tap(fire);
    script.set(rise, 0.25F);
    const Bytes bytes = record({script.next()});

    const Input later{Profile{
        .actions = {{.name = "crouch"}, {.name = "climb", .type = ActionType::axis, .was = {"rise"}}, {.name = "jump"}},
        .contexts = {{"play"}}}};
    StepReplay today{later};
    ASSERT_TRUE(today.play(bytes).empty());
    const Step& step = today.next();
    EXPECT_TRUE(step[later.button("jump")].pressed() && !step[later.button("crouch")].pressed());
    EXPECT_EQ(step[later.axis("climb")], 0.25F);
    EXPECT_EQ(step.events().size(), 2U);
}

TEST_F(Recording, AChangedTypeOrAnotherGameIsRefused) {
    const auto errors_with = [&](const Action& action) {
        const Input other{Profile{.actions = {action}, .contexts = {{"play"}}}};
        return to_string(StepReplay{other}.play(record({script.next()}), "run.steps"));
    };
    EXPECT_THAT(errors_with({"jump", ActionType::axis}), HasSubstr("run.steps: the action 'jump' had another type"));
    EXPECT_THAT(errors_with({"honk"}), HasSubstr("none of this profile's actions"));
}

TEST_F(Recording, LiveInputIsKeptOutAndNothingStaysHeld) {
    script.set(fire, true);
    script.set(move, {1, 0});
    const std::vector recorded{script.next(), script.next()};
    ASSERT_EQ(play(record(recorded)), "");

    key("key.space", true);
    EXPECT_TRUE(replay.pass(step()) == recorded[0]);
    EXPECT_TRUE(replay.pass(step()) == recorded[1]);
    EXPECT_FALSE(replay.playing());

    const Step& after = replay.pass(step());
    EXPECT_TRUE(after[fire].cancelled() && !after[fire].held() && !after[fire].released());
    EXPECT_FALSE(after[jump].held() || PressBuffer(jump, 1s).ready(after) || PressBuffer(fire, 1s).ready(after));
    EXPECT_EQ(after[move], Vec2{});

    key("key.space", false);
    EXPECT_FALSE(replay.pass(step())[jump].released());
    key("key.space", true);
    EXPECT_TRUE(replay.pass(step())[jump].pressed());
}

TEST_F(Recording, AHoldThatAReplayInterruptsIsCancelledAfterIt) {
    key("key.space", true);
    EXPECT_TRUE(replay.pass(step())[jump].held());
    ASSERT_EQ(play(record({script.next(), script.next()})), "");
    EXPECT_FALSE(replay.pass(step())[jump].held());
    replay.stop();
    const ButtonState after = replay.pass(step())[jump];
    EXPECT_TRUE(after.cancelled() && !after.held());
}

TEST_F(Recording, EdgesInStepsThatWereLeftOutAreMadeUp) {
    std::vector<Step> kept{step()};
    for (const bool down : {true, false}) {
        key("key.space", down);
        step();
        kept.push_back(step());
    }
    ASSERT_EQ(play(record(kept)), "");
    const std::vector<Step> played = play_to_the_end();
    EXPECT_TRUE(played[1][jump].pressed() && played[1][jump].held());
    EXPECT_TRUE(played[2][jump].cancelled() && !played[2][jump].held());
}

TEST_F(Recording, WithNothingPlayingLiveStepsPassUnchanged) {
    for (const Step& step : played_steps(9, 500)) ASSERT_TRUE(replay.pass(step) == step);
}

TEST_F(Recording, OneThatIsCutShortPlaysAsFarAsItIsWhole) {
    const std::vector<Step> steps = played_steps(10, 400);
    Bytes bytes;
    StepRecorder crashing{input, into(bytes)};
    for (const Step& step : steps) crashing.add(step);

    ASSERT_EQ(play(bytes), "");
    EXPECT_GE(replay.length(), 400 - rate - 1);
    for (Bytes left = bytes; left.size() > 400; left.resize(left.size() - 397)) {
        ASSERT_EQ(play(left), "");
        EXPECT_TRUE(replay.cut_short());
        const std::vector<Step> played = play_to_the_end();
        EXPECT_TRUE(std::equal(played.begin(), played.end(), steps.begin()));
    }
}

TEST_F(Recording, ATailOfZerosPlaysAsIfItWereNotThere) {
    const Bytes whole = record(played_steps(10, 130));
    const auto check = [&](std::size_t kept) {
        Bytes bytes{whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(kept)};
        ASSERT_EQ(play(bytes), "");
        const std::int64_t length = replay.length();
        for (const std::size_t zeros : {2, 4096}) {
            bytes.resize(kept + zeros);
            ASSERT_EQ(play(bytes), "") << kept;
            EXPECT_EQ(replay.length(), length);
            EXPECT_EQ(replay.cut_short(), kept < whole.size());
        }
    };
    for (std::size_t kept = 100; kept < whole.size() - 16; kept += 211) check(kept);
    for (std::size_t kept = whole.size() - 12; kept <= whole.size(); ++kept) check(kept);
    EXPECT_EQ(replay.length(), 130);
}

TEST_F(Recording, APointersFlagsComeBackWhereverItIs) {
    std::vector<Step> steps;
    for (const Vec2 unit : {Vec2{}, Vec2{0.5F, 0.5F}, Vec2{1, 0.5F}, Vec2{}}) {
        for (const int state : {2, 1, 0, 2}) {
            script.set(cursor, {unit * 100, unit, state > 0, state > 1});
            if (state != 1) script.tap(jump);
            steps.push_back(script.next());
        }
    }
    ASSERT_EQ(play(record(steps)), "");
    EXPECT_TRUE(play_to_the_end() == steps);
}

TEST_F(Recording, AnyDamagedByteIsNoticedAndTheReplayInProgressGoesOn) {
    const Bytes whole = record(played_steps(11, 20));
    ASSERT_EQ(play(whole), "");
    replay.next();
    for (std::size_t i = 0; i < whole.size(); ++i) {
        Bytes damaged = whole;
        damaged[i] ^= std::byte{1} << (i % 8);
        if (i + 1 == whole.size() && damaged[i] == std::byte{}) continue;  // That is a power cut.
        ASSERT_NE(play(damaged), "") << i;
    }
    EXPECT_EQ(play_to_the_end().size(), 19U);
}

TEST_F(Recording, NonsenseUnderAValidChecksumIsRefusedOrInRange) {
    const Bytes inside = detail::read_blocks(record(played_steps(12, 20))).value().bytes;
    std::mt19937 dice{13};
    int refused = 0;
    for (int round = 0; round < 1000; ++round) {
        Bytes bytes;
        detail::BlockWriter writer{into(bytes)};
        for (const std::byte byte : inside) writer.put(dice() % 400 == 0 ? static_cast<std::byte>(dice()) : byte);
        writer.finish();
        refused += play(bytes).empty() ? 0 : 1;
        for (const Step& step : play_to_the_end()) {
            ASSERT_TRUE(length(step[move]) < 1.001F && std::isfinite(step[zoom]) && step[jump].presses() >= 0);
        }
    }
    EXPECT_GT(refused, 100);
}

TEST_F(Recording, OtherFilesAreRefusedForWhatTheyAre) {
    const auto errors_for = [&](std::string_view text) {
        return to_string(replay.play(std::as_bytes(std::span{text})));
    };
    EXPECT_THAT(errors_for(""), HasSubstr("not a recording of steps"));
    EXPECT_THAT(errors_for("tiller-trace 1\n"), HasSubstr("a trace of device events"));
    EXPECT_THAT(errors_for("TillerSteps\x02"), HasSubstr("format 2"));
    EXPECT_THAT(to_string(replay.play_file("missing.steps")), HasSubstr("missing.steps: cannot read"));
}

TEST_F(Recording, AFailedWriteIsReported) {
    EXPECT_THAT(to_string(StepRecorder::to_file(input, "no/such/folder").errors()), HasSubstr("cannot write"));
    StepRecorder recorder{input, [](std::span<const std::byte>) { return false; }};
    EXPECT_THAT(to_string(recorder.finish()), HasSubstr("a write failed"));
}

TEST_F(Recording, AFileGivesBackTheRun) {
    const std::string path = ::testing::TempDir() + "tiller run " + std::to_string(std::random_device{}()) + ".steps";
    key("key.space", true);
    input.frame(100ms);
    StepHash played{input};
    StepHash replayed{input};
    {
        tiller::StepRecorder recorder = tiller::StepRecorder::to_file(input, path).value();
        for (const tiller::Step& step : physics.due()) {
            recorder.add(step);
            played.add(step);
        }
    }
    ASSERT_EQ(to_string(replay.play_file(path)), "");
    std::filesystem::remove(path);
    while (replay.playing()) replayed.add(replay.next());
    EXPECT_EQ(replay.length(), 6);
    EXPECT_EQ(replayed.text(), played.text());
}

TEST_F(Recording, NoSourceOfStepsAllocatesOnceItIsMade) {
    const std::vector<Step> steps = played_steps(14, 600);
    ASSERT_EQ(play(record({steps.begin(), steps.begin() + 300})), "");
    StepRecorder recorder{input, [](std::span<const std::byte>) { return true; }};
    Handover handover{input};
    StepHash hash{input};
    const PackFormat format{input, rate};
    StepPacker packer{format};
    StepHistory history{format, 4};

    const std::size_t before = allocations();
    for (std::int64_t number = 0; number < std::ssize(steps); ++number) {
        script.tap(jump);
        script.add(look, {1, 2});
        const Step& live = replay.pass(steps[number]);
        const Step& step = handover.pass(number % 20 < 10 ? live : script.next(live));
        recorder.add(step);
        hash.add(history[number]);
        history.store(number, packer.pack(step));
    }
    EXPECT_EQ(allocations(), before);
}

TEST_F(Recording, Format1StillPlays) {
    ASSERT_EQ(to_string(replay.play(std::as_bytes(std::span{format_1::recording}))), "");
    StepHash hash{input};
    while (replay.playing()) hash.add(replay.next());
    EXPECT_EQ(replay.length(), format_1::steps);
    EXPECT_EQ(hash.text(), format_1::hash);
}

TEST_F(Recording, APointerThatWasRecordedWithoutFlagsIsKnownAndInside) {
    ASSERT_EQ(to_string(replay.play(std::as_bytes(std::span{format_1::recording}))), "");
    const Step clicked = play_to_the_end().at(1);
    EXPECT_NEAR(clicked[cursor].window.x, 304.4, 0.01);
    EXPECT_TRUE(clicked[cursor].known && clicked[cursor].inside);
    EXPECT_EQ(clicked[jump].pointer(), clicked[cursor]);
    EXPECT_FALSE(clicked[fire].pointer().known);
}

}  // namespace
}  // namespace tiller::test::recording_test
