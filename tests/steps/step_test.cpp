#include <gmock/gmock.h>

#include <cstddef>
#include <cstdio>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "game.hpp"
#include "support/allocations.hpp"
#include "tiller/handover.hpp"
#include "tiller/packed_steps.hpp"
#include "tiller/step_hash.hpp"
#include "tiller/step_recording.hpp"

namespace tiller::test::step_test {
namespace {

Profile for_two() {
    Profile profile = parse_profile(controls).value();
    profile.players = 2;
    return profile;
}

TEST(CopiedStep, ItKeepsEveryPlayerAfterTheInputHasGone) {
    std::optional<Game> game{for_two()};
    const Button jump = game->jump;
    game->input.assign(DeviceHandle::keyboard, Player{2});
    game->key("key.space", true);
    std::vector<Step> kept{game->step()};
    kept.push_back(game->step());  // This moves the first.
    game.reset();

    Step copy = kept.front();
    kept.clear();
    EXPECT_FALSE(copy[jump].pressed());
    EXPECT_TRUE(copy.player(Player{2})[jump].pressed() && copy.anyone(jump).pressed());

    copy = copy.player(Player{2});
    EXPECT_TRUE(copy[jump].pressed());
    EXPECT_FALSE(copy.player(Player{1})[jump].pressed());

    copy = Step{};
    EXPECT_FALSE(copy.anyone(jump).pressed());
}

TEST(CopiedStep, AssigningAgainAllocatesNothing) {
    Game game{for_two()};
    Step copy = game.input.frame(10ms);
    const std::size_t before = allocations();
    copy = game.input.frame(20ms);
    EXPECT_EQ(allocations(), before);
    EXPECT_EQ(copy.player(Player{2}).end_time(), 20ms);
}

struct Reloading : ::testing::Test, Game {
    /// Enough new actions that no array has room for them by chance.
    void add_actions() {
        Profile profile = input.profile();
        for (int i = 0; i < 200; ++i) profile.actions.push_back({"new" + std::to_string(i)});
        profile.actions.push_back({"lean", ActionType::axis});
        ASSERT_EQ(to_string(input.use_profile(profile)), "");
    }

    std::vector<std::byte> bytes;
    StepRecorder::Sink sink = [this](std::span<const std::byte> more) {
        bytes.insert(bytes.end(), more.begin(), more.end());
        return true;
    };
};

TEST_F(Reloading, TheEventsThatTheGameIsWalkingStayWhereTheyAre) {
    key("key.space", true);
    key("key.space", false);
    const Step& frame = input.frame(20ms);
    for (const Step& step : physics.due()) {
        const std::span in_frame = frame.events();
        const std::span in_step = step.events();
        ASSERT_EQ(in_step.size(), 2U);
        add_actions();
        ASSERT_EQ(frame.events().data(), in_frame.data());
        ASSERT_EQ(step.events().data(), in_step.data());
        EXPECT_EQ(in_step.back().type, ActionEventType::released);
    }
    EXPECT_EQ(input.profile().actions.back().name, "lean");
}

TEST_F(Reloading, ANewActionIsAtRestInEveryOlderStep) {
    key("key.space", true);
    const Step copied = step();
    StepRecorder{input, sink}.add(copied);
    StepReplay replay{input};
    ASSERT_TRUE(replay.play(bytes).empty());
    ScriptedSteps script{input, rate};
    Handover handover{input};
    const PackFormat format{input, rate};
    StepUnpacker unpacker{format};

    add_actions();
    const Button late = input.button("new199");
    for (const Step* old : {&copied, &replay.next(), &script.next(), &handover.pass(copied),
                            unpacker.unpack(StepPacker{format}.pack(copied)), &input.last_frame()}) {
        EXPECT_FALSE((*old)[late].held() || old->anyone(late).pressed() || PressBuffer(late, 1s).ready(*old));
        EXPECT_EQ(old->held_for(late), Time{});
        EXPECT_EQ(old->mean(input.axis("lean")), 0);
    }
}

TEST_F(Reloading, AnOlderStepGoesThroughWhatWasMadeLater) {
    key("key.space", true);
    const Step old = step();
    StepHash before{input};
    before.add(old);

    add_actions();
    Handover handover{input};
    StepReplay replay{input};
    const PackFormat format{input, rate};
    StepUnpacker unpacker{format};
    EXPECT_TRUE((*unpacker.unpack(StepPacker{format}.pack(handover.pass(replay.pass(old)))))[jump].pressed());
    EXPECT_TRUE(handover.pass(replay.pass(step()))[jump].held());

    StepRecorder{input, sink}.add(old);
    ASSERT_TRUE(replay.play(bytes).empty());
    StepHash after{input};
    after.add(replay.next());
    EXPECT_EQ(after.text(), before.text());
}

TEST(DefaultPressBuffer, ItIsNeverReady) {
    Game game;
    game.key("key.space", true);
    EXPECT_FALSE(PressBuffer{}.take(game.step()));
}

using Handles = Reloading;

TEST_F(Handles, ANameFromDataGivesATypedHandleOrAnError) {
    key("key.space", true);
    EXPECT_TRUE(step()[input.find_action<Button>("jump").value()].pressed());
    EXPECT_THAT(to_string(input.find_action<Axis>("move").errors()), ::testing::HasSubstr("'move' is of type vector"));
    EXPECT_THAT(to_string(input.find_action<Axis>("rize").errors()), ::testing::HasSubstr("did you mean 'rise'"));
}

TEST_F(Handles, TheyWorkWithATwinAndAfterAReload) {
    Profile unbound = parse_profile(controls).value();
    unbound.contexts = {{"play"}};
    const Input server{unbound};
    ScriptedSteps bot{server, rate};
    bot.tap(jump);
    EXPECT_TRUE(Handover{input}.pass(bot.next())[jump].pressed());

    Game twin;
    add_actions();
    twin.input.push_context(input.context("menu"));
    EXPECT_TRUE(twin.input.has_context(twin.input.context("menu")));
    FixedSteps later = input.fixed_steps(rate);
    key("key.space", true);
    input.frame(20ms);
    EXPECT_TRUE((*later.due().begin())[twin.jump].pressed());
}

#if GTEST_HAS_DEATH_TEST

using Mistake = Reloading;

TEST_F(Mistake, PlayerZeroIsNotEveryone) {
    EXPECT_DEATH(input.push_context(input.context("menu"), Player{0}), "count from 1");
    EXPECT_DEATH(static_cast<void>(step().player(Player{0})), "count from 1");
}

TEST_F(Mistake, AnEmptyHandleStopsWithAdvice) {
    EXPECT_DEATH(static_cast<void>(step()[Button{}]), "handle is empty");
    EXPECT_DEATH(static_cast<void>(Step{}[Vector{}]), "handle is empty");
    EXPECT_DEATH(input.set_toggle({}, true), "handle is empty");
    EXPECT_DEATH(input.push_context({}), "handle is empty");
}

TEST_F(Mistake, SoDoesAHandleOrAStepOfAnotherProfile) {
    const Input other{Profile{.actions = {{"honk"}}, .contexts = {{"drive"}}}};
    const Button honk = other.button("honk");
    const char* advice = "from an Input that was made from another profile";
    EXPECT_DEATH(static_cast<void>(step()[honk]), advice);
    EXPECT_DEATH(static_cast<void>(other.last_frame()[cursor]), advice);
    EXPECT_DEATH(static_cast<void>(ScriptedSteps(input, rate).next()[honk]), advice);
    EXPECT_DEATH(ScriptedSteps(input, rate).tap(honk), advice);
    EXPECT_DEATH(static_cast<void>(StepUnpacker{PackFormat(input, rate)}.predict()[honk]), advice);
    EXPECT_DEATH(input.set_toggle(honk, true), advice);
    EXPECT_DEATH(static_cast<void>(input.explain(honk)), advice);
    EXPECT_DEATH(static_cast<void>(input.has_context(other.context("drive"))), advice);
    EXPECT_DEATH(StepHash{input}.add(other.last_frame()), advice);
}

TEST_F(Mistake, TheGameHearsTheAdviceOnce) {
    const FatalErrorHandler handler = [](const char* advice) {
        std::fprintf(stderr, "dialog<%s>\n", advice);
        static_cast<void>(Step{}[Button{}]);
    };
    EXPECT_EQ(set_fatal_error_handler(handler), nullptr);
    using testing::HasSubstr;  // On Windows, GoogleTest's regular expressions have no classes.
    EXPECT_DEATH(static_cast<void>(input.button("jmup")),
                 AllOf(HasSubstr("dialog<the profile has no action 'jmup'; did you mean 'jump'?>"),
                       HasSubstr("tiller: this handle is empty"), Not(HasSubstr("dialog<this handle"))));
    EXPECT_EQ(set_fatal_error_handler(nullptr), handler);
}

#endif

}  // namespace
}  // namespace tiller::test::step_test
