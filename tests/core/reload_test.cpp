// What a game may do to an `Input` while it looks at a step.

#include "support/rig.hpp"

namespace tiller::test::reload_test {
namespace {

using namespace std::chrono_literals;

const std::string game = R"(
start = ['play']
[actions]
jump = 'button'
crouch = 'button'
[bindings.play]
jump = 'key.space'
[bindings.menu]
crouch = 'key.c'
)";

TEST(Reload, AHandleFollowsAnActionThatWasRenamed) {
    Rig rig{game};
    const Button jump = rig.input.button("jump");
    const Profile renamed =
        profile_of("actions.leap = { type = 'button', was = ['jump'] }\nbindings.play.leap = 'key.space'");
    ASSERT_EQ(to_string(rig.input.use_profile(renamed)), "");
    EXPECT_EQ(rig.input.button("leap"), jump);
    EXPECT_TRUE(rig.at(10).down("key.space").step_at(10)[jump].pressed());
}

TEST(Reload, APressThatCameFromAnActionIsCancelledWhenNoActionIsAControlAnyMore) {
    Rig rig{
        "actions = { jump = 'button', crouch = 'button' }\n"
        "bindings.play = { jump = 'key.space', crouch = 'action.jump' }"};
    rig.at(10).down("key.space").at(50);
    ASSERT_EQ(to_string(rig.input.use_profile(profile_of(game))), "");
    EXPECT_EQ(rig.at(100).edges("crouch"), "press@10 cancel@50");
}

TEST(Reload, AStartContextThatWasRenamedStaysOnTheStack) {
    Rig rig{game};
    const ContextId play = rig.input.context("play");
    const Profile renamed = profile_of(R"(
start = ['on_foot']
actions.jump = 'button'
bindings.car.jump = 'key.c'
bindings.on_foot.jump = 'key.space'
)");
    ASSERT_EQ(to_string(rig.input.use_profile(renamed)), "");
    EXPECT_EQ(rig.input.context("on_foot"), play);
    EXPECT_EQ(rig.at(10).tap("key.space").tap("key.c").edges("jump"), "press@10 release@20");
}

TEST(Reload, PlayersWhoAreGivenARenameOneByOneKeepOneIndex) {
    Input input{profile_of("players = 2\n" + game)};
    const Profile renamed =
        profile_of("players = 2\nactions.leap = { type = 'button', was = ['jump'] }\nbindings.walk.leap = 'key.a'");
    for (const Player player : {Player{2}, Player{1}}) {
        ASSERT_EQ(to_string(input.use_profile(renamed, player)), "");
        EXPECT_EQ(input.profile(player).actions.size(), 2U);
        EXPECT_EQ(input.profile(player).actions[0].name, "leap");
        EXPECT_EQ(input.profile(player).contexts[0].name, "walk");
    }
}

TEST(Calls, AnyNumberOfThemLeavesTheStepsThatAreBeingReadAlone) {
    Input input{profile_of(game), {.event_capacity = 16}};
    FixedSteps physics = input.fixed_steps(100);
    const Button jump = input.button("jump");
    const auto call_often = [&] {
        for (int call = 0; call < 1000; ++call) {
            input.set_toggle(input.button("crouch"), call % 2 == 0);
            input.push_context(input.context("menu"));
            input.enable(DeviceKind::pad, call % 2 == 0);
            input.assign(DeviceHandle::keyboard, Player{1});
        }
    };
    input.push({1ms, DeviceHandle::keyboard, input.control("key.space"), {1}});
    const Step& frame = input.frame(10ms);
    for (const Step& step : physics.due()) {
        call_often();
        EXPECT_TRUE(step[jump].pressed());
    }
    call_often();
    EXPECT_TRUE(frame[jump].pressed());
    EXPECT_EQ(input.frame(20ms)[input.button("crouch")].presses(), 1000);
    EXPECT_EQ(input.counters().overflows, 0U);
}

TEST(Calls, AScopedMuteLeavesTheGamesOwnAsItWas) {
    Input input{profile_of(game)};
    for (const bool by_game : {true, false}) {
        input.mute(!by_game);
        {
            const ScopedMute mute{input};
            input.mute(by_game);
            EXPECT_TRUE(input.muted());
        }
        EXPECT_EQ(input.muted(), by_game);
    }
}

TEST(Calls, ACharacterIsLookedUpInTheLayout) {
    Input input{profile_of(game)};
    KeyboardLayout german;
    std::swap(german.characters[input.control("key.y").index], german.characters[input.control("key.z").index]);
    input.push({}, german);
    EXPECT_EQ(input.control("char.z"), input.control("key.y"));
}

}  // namespace
}  // namespace tiller::test::reload_test
