// `action.NAME` as a control, and the game's own scale.

#include <gmock/gmock.h>

#include "support/allocations.hpp"
#include "support/rig.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/trace.hpp"

namespace tiller::test::action_controls_test {
namespace {

using testing::HasSubstr;

const std::string game = R"(
start = ['play']
[actions]
evade = 'button'
dodge = 'button'
sprint = 'button'
spells = 'button'
swap = 'button'
heal = 'button'
hit = 'button'
aim = 'button'
move = 'vector'
strafe = 'axis'
forward = 'button'
look = { type = 'motion', scale_while = { aim = 0.5 } }
[bindings.play]
evade = ['key.left_shift', 'pad.east']
dodge = { control = 'action.evade', on = 'tap' }
sprint = { control = 'action.evade', on = 'hold' }
spells = 'pad.left_shoulder'
swap = { control = 'pad.left_shoulder', on = 'tap' }
heal = 'action.spells + pad.west'
hit = 'pad.west'
aim = { control = 'mouse.right', on = 'toggle' }
move = [{ up = 'key.w', right = 'key.d', ramp_ms = 100 }, 'pad.left_stick']
strafe = { control = 'action.move.x', unless = 'action.aim' }
forward = 'action.move.up'
look = ['mouse.motion', 'action.aim + pad.gyro', { control = 'pad.right_stick', scale = 100 }]
[contexts.car]
blocks = 'all'
[bindings.car]
look = 'mouse.motion'
)";

std::string errors_of(const std::string& toml) {
    return to_string(parse_profile("format = 1\n" + toml, "f").errors());
}

TEST(ActionAsControl, ALatchStillCountsUnderAChordOnItsOwnKey) {
    Rig rig{R"(
start = ['play']
[actions]
crouch = 'button'
prone = 'button'
sneak = 'button'
[bindings.play]
crouch = { control = 'key.c', on = 'toggle' }
sneak = 'action.crouch'
[bindings.cover]
prone = 'action.crouch + key.c'
)"};
    rig.at(10).tap("key.c").at(50).push("cover").at(100).tap("key.c");
    EXPECT_EQ(rig.edges("crouch"), "press@10");
    EXPECT_EQ(rig.edges("sneak"), "press@10");
    EXPECT_EQ(rig.edges("prone"), "press@100 release@110");
}

TEST(ActionAsControl, AChordCannotTakeTheStickOfItsOwnAction) {
    Rig rig{R"(
start = ['play']
[actions]
move = 'vector'
climb = 'vector'
[bindings.play]
move = 'pad.left_stick'
climb = 'action.move.up + pad.left_stick'
)"};
    rig.plug("pad1").at(10).set("pad1.left_stick", 0, 1);
    EXPECT_TRUE(is_near(rig.value("move", 25), {0, 1}));
    EXPECT_TRUE(is_near(rig.value("climb", 25), {}));
    rig.at(50).set("pad1.left_stick", 0, 0);
    EXPECT_TRUE(is_near(rig.value("move", 65), {}));
    EXPECT_TRUE(is_near(rig.value("climb", 65), {}));
}

TEST(ActionAsControl, AChordOnItsOwnStickLeavesNothingStuckWhileAKeyIsHeld) {
    Rig rig{R"(
start = ['play']
[actions]
move = 'vector'
climb = 'vector'
sprint = 'button'
[bindings.play]
move = ['pad.left_stick', { right = 'key.d', scale = 0.8 }]
climb = 'action.move.up + pad.left_stick'
sprint = 'action.move.up'
)"};
    rig.plug("pad1").at(5).down("key.d").at(10).set("pad1.left_stick", 0, 1).at(50).set("pad1.left_stick", 0, 0);
    EXPECT_FALSE(rig.step_at(65)[rig.input.button("sprint")].held());
    rig.at(100).set("pad1.left_stick", 0, -1);
    EXPECT_TRUE(is_near(rig.value("move", 115), {0, -1}));
    EXPECT_TRUE(is_near(rig.value("climb", 115), {}));
}

TEST(ActionAsControl, ThatAReloadHasJustAddedCanBeExplained) {
    Input input{profile_of("[actions]\njump = 'button'\n[bindings.play]\njump = 'key.space'")};
    Profile larger = input.profile();
    for (int number = 0; number < 500; ++number) larger.actions.push_back({"new" + std::to_string(number)});
    ASSERT_EQ(to_string(input.use_profile(larger)), "");
    EXPECT_EQ(input.explain(input.control("action.new499")).at(0).reason, "it is bound to nothing");
}

TEST(ActionAsControl, GivesATapAndAHoldAtTheSameInstantAndPassesOnACancel) {
    Rig rig{game};
    rig.plug("pad1").at(5).tap("key.left_shift", 50).at(100).down("pad1.east").at(600).unplug("pad1");
    rig.at(700).down("key.left_shift").at(750).change(Focus{false});
    EXPECT_EQ(rig.edges("dodge"), "press@55 release@55");
    EXPECT_EQ(rig.edges("sprint"), "press@500 cancel@600");
}

TEST(ActionAsControl, IsALayerThatHidesPlainBindingsAndSpendsTheTapOfItsButton) {
    Rig rig{game};
    rig.plug("pad1").at(10).down("pad1.left_shoulder").tap("pad1.west").up("pad1.left_shoulder");
    EXPECT_EQ(rig.why("swap"), "last press: no tap, since a chord used it as its modifier");
    rig.at(100).tap("pad1.west").tap("pad1.left_shoulder");
    EXPECT_EQ(rig.edges("heal"), "press@10 release@20");
    EXPECT_EQ(rig.edges("hit"), "press@100 release@110");
    EXPECT_EQ(rig.edges("swap"), "press@120 release@120");
}

TEST(ActionAsControl, IsAStickWithNoDeadZoneAndFollowsARamp) {
    Rig rig{game};
    rig.down("key.d").at(10).down("key.w").at(200).push("car").at(300).pop("car").at(400).tap("mouse.right");
    EXPECT_NEAR(rig.value("strafe", 0).x, 0.09, 1e-4);  // As of the ramp's latest sample.
    EXPECT_EQ(rig.edges("forward"), "press@60 cancel@200");
    EXPECT_NEAR(rig.value("strafe", 300).x, 0.7071, 1e-3);
    EXPECT_EQ(rig.value("strafe", 400).x, 0);
}

TEST(ActionAsControl, CountsALatchOnlyWhileItsActionIsNotBlocked) {
    Rig rig{game};
    rig.tap("mouse.right").at(20).set("mouse.motion", 10).at(30).push("car").at(40).set("mouse.motion", 10);
    rig.at(50).pop("car").at(60).set("mouse.motion", 10);
    EXPECT_EQ(rig.value("look", 20).x, 5);
    EXPECT_EQ(rig.value("look", 40).x, 10);
    EXPECT_EQ(rig.value("look", 60).x, 5);
    EXPECT_EQ(rig.edges("aim"), "press@0");
}

TEST(ActionAsControl, GoesOnThroughARebindOfAnotherAction) {
    Rig rig{game};
    Profile rebound = rig.down("key.left_shift").at(100).input.profile();
    rebound.contexts[0].bindings[6].bindings[0].control = "pad.north";
    ASSERT_EQ(to_string(rig.input.use_profile(rebound)), "");
    EXPECT_EQ(rig.at(500).up("key.left_shift").edges("sprint"), "press@400 release@500");
}

TEST(ActionAsControl, IsEachPlayersOwn) {
    Rig rig{"players = 2\n" + game};
    rig.plug("pad1").plug("pad2").at(10);
    rig.input.assign(rig.device("pad1"), Player{1});
    rig.input.assign(rig.device("pad2"), Player{2});
    rig.down("pad1.left_shoulder").at(20).tap("pad2.west");
    EXPECT_EQ(rig.edges("hit", Player{2}), "press@20 release@30");
    EXPECT_EQ(rig.edges("heal", Player{2}) + rig.edges("heal"), "");
}

TEST(ActionAsControl, InALoopOrOfTheWrongTypeIsAnErrorWithItsLine) {
    const std::string actions =
        "[actions]\nping = 'button'\npong = 'button'\nlook = 'motion'\nlean = { type = 'axis', scale_while = { ping = "
        "2 } }\n[bindings.play]\n";
    EXPECT_EQ(errors_of(actions + "ping = 'action.pong'\npong = 'key.a + action.ping'"),
              "f:9:8: these actions make a loop: 'ping' reads 'pong' reads 'ping'\n");
    EXPECT_THAT(errors_of(actions + "ping = 'action.lean'"), HasSubstr("loop: 'ping' reads 'lean' reads 'ping'"));
    EXPECT_THAT(errors_of(actions + "ping = 'action.look'"), HasSubstr("f:8:8: 'action.look' cannot be a control"));
    EXPECT_THAT(errors_of(actions + "ping = 'action.pnog'"), HasSubstr("did you mean 'action.pong'?"));
    EXPECT_THAT(errors_of(actions + "ping = 'action.pong.x'"), HasSubstr("no part of the action 'pong'"));
}

TEST(GamesScale, MultipliesOneSourceAlone) {
    Rig rig{game};
    const Motion look = rig.input.motion("look");
    rig.plug("pad1").set("pad1.right_stick", 1).at(10).input.set_scale(look, DeviceKind::pad, 0.25F);
    rig.set("mouse.motion", 10).at(20).input.set_scale(look, DeviceKind::mouse, 2);
    rig.set("mouse.motion", 10)
        .set("pad1.right_stick", 0)
        .at(30)
        .tap("mouse.right")
        .input.set_scale(look, pad::gyro, 3);
    rig.input.push({ms(40), rig.device("pad1"), pad::gyro, {0, -100, 0}, 0.01F});
    EXPECT_NEAR(rig.value("look", 0).x, 1, 1e-5);
    EXPECT_NEAR(rig.value("look", 10).x, 10.25, 1e-5);
    EXPECT_NEAR(rig.value("look", 20).x, 20, 1e-5);
    EXPECT_NEAR(rig.value("look", 40).x, 1.5, 1e-5);
}

TEST(GamesScale, MayChangeInEveryStepWithoutAllocatingAndIsRecorded) {
    Input input{profile_of("players = 2\n" + game)};
    FixedSteps physics = input.fixed_steps(240);
    const Motion look = input.motion("look");
    const DeviceHandle pad = input.connect({}, {});
    input.assign(pad, Player{2});
    input.push({{}, pad, pad::right_stick, {1, 0}});
    double live = 0;
    const auto play = [&](int frames) {
        for (; frames > 0; --frames) {
            input.frame(input.now() + ms(20));
            for (const Step& step : physics.due()) {
                live += step.player(Player{2})[look].x;
                input.set_scale(look, DeviceKind::pad, static_cast<float>(step.number() % 7) / 7, every_player);
            }
        }
    };
    play(1);
    const std::size_t before = allocations();
    play(199);
    EXPECT_EQ(allocations(), before);
    EXPECT_EQ(input.counters().overflows, 0U);

    const TraceRecorder recorder{input};
    live = 0;
    play(50);
    Input other{input.profile()};
    FixedSteps steps = other.fixed_steps(240, never);
    double replayed = 0;
    TraceReplay::from_text(other, recorder.text()).frame(input.now(), steps, [&](const Step& step) {
        replayed += step.player(Player{2})[look].x;
    });
    EXPECT_NEAR(live, 300.0 / 7, 0.5);
    EXPECT_EQ(replayed, live);
}

}  // namespace
}  // namespace tiller::test::action_controls_test
