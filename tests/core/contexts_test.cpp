// The context stack, UI capture, muting, and swapping the profile.

#include <gmock/gmock.h>

#include "support/rig.hpp"

namespace tiller::test::contexts_test {
namespace {

const std::string game = R"(
start = ['play']
[actions]
move = 'vector'
steer = 'axis'
look = 'motion'
jump = 'button'
fire = 'button'
save = 'button'
crouch = 'button'
accept = 'button'
[bindings.play]
move = [{ up = 'key.w', down = 'key.s' }, { control = 'pad.left_stick', deadzone = { shape = 'none' } }]
look = 'mouse.motion'
jump = ['pad.south', 'key.space']
fire = ['mouse.left', 'pad.right_trigger']
save = 'key.ctrl + key.s'
crouch = { control = 'key.c', on = 'toggle' }
[contexts.menu]
blocks = 'all'
[bindings.menu]
accept = ['pad.confirm', 'pad.right_trigger']
[bindings.car]
steer = 'pad.left_stick.x'
accept = 'pad.south'
fire = 'Mouse.Left'
[contexts.overlay]
blocks = 'none'
[bindings.overlay]
accept = 'key.space'
)";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

TEST(Contexts, ThePressThatLeavesAMenuDoesNotJumpButAHeldKeyWalksOn) {
    Rig rig{game};
    rig.plug("pad1").push("menu").down("key.w").at(20).down("pad1.south");
    EXPECT_EQ(rig.why("jump"), "blocked by 'menu' | blocked by 'menu'");
    rig.at(30).pop("menu");
    EXPECT_EQ(rig.why("jump"), "waiting for a fresh press | not pressed");
    rig.at(50).up("pad1.south").down("pad1.south");
    EXPECT_EQ(rig.edges("accept"), "press@20 cancel@30");
    EXPECT_EQ(rig.edges("jump"), "press@50");
    EXPECT_EQ(rig.value("move", 20), Vec2{});
    EXPECT_EQ(rig.value("move", 30), (Vec2{0, 1}));
}

TEST(Contexts, ATriggerThatTremblesThroughAChangeIsNotAFreshPress) {
    Rig rig{game};
    rig.plug("pad1").set("pad1.right_trigger", 0.9F).at(10).push("menu").set("pad1.right_trigger", 0.95F);
    rig.at(20).pop("menu").set("pad1.right_trigger", 0.9F);
    EXPECT_EQ(rig.edges("fire"), "press@0 cancel@10");
    EXPECT_EQ(rig.edges("accept"), "");
}

TEST(Contexts, ALayerTakesOnlyWhatItBindsAndAHoldBoundAlikeGoesOn) {
    Rig rig{game};
    rig.plug("pad1").down("mouse.left").set("pad1.left_stick", 0.55F, 0.5F).at(10).push("car").down("pad1.south");
    rig.at(20).pop("car").at(30).up("mouse.left");
    EXPECT_EQ(rig.edges("fire"), "press@0 release@30");
    EXPECT_EQ(rig.edges("accept"), "press@10 cancel@20");
    EXPECT_EQ(rig.edges("jump"), "");
    EXPECT_TRUE(is_near(rig.value("steer", 10), {0.5F, 0}));
    EXPECT_EQ(rig.value("move", 10), (Vec2{0, 0.5F}));
    EXPECT_EQ(rig.value("move", 20), (Vec2{0.55F, 0.5F}));
}

TEST(Contexts, OneThatBlocksNothingSharesAPress) {
    Rig rig{game};
    rig.push("overlay").down("key.space");
    EXPECT_EQ(rig.edges("accept"), "press@0");
    EXPECT_EQ(rig.edges("jump"), "press@0");
}

TEST(Contexts, AHiddenKeyStaysHiddenThroughADialogAndAToggleSurvives) {
    Rig rig{game};
    rig.tap("key.c").down("key.left_ctrl").down("key.s").at(20).push("menu").up("key.left_ctrl").at(30).pop("menu");
    EXPECT_EQ(rig.value("move", 30), Vec2{});
    EXPECT_EQ(rig.edges("crouch"), "press@0");
}

TEST(Contexts, ConfirmFollowsThePadsFamily) {
    Rig rig{game};
    rig.plug("pad1", {.family = PadFamily::nintendo}).plug("pad2").push("menu");
    rig.tap("pad1.south").tap("pad2.east").tap("pad1.east").at(40).tap("pad2.south");
    EXPECT_EQ(rig.edges("accept"), "press@20 release@30 press@40 release@50");
}

TEST(Contexts, AChangeMadeInAStepAppliesAtItsEndWhateverTheFrame) {
    Rig rig{game};
    const Button jump = rig.input.button("jump");
    for (const double time : {1, 2, 11, 12}) {
        rig.input.push(
            {ms(time), DeviceHandle::keyboard, rig.input.control("key.space"), {time == 1 || time == 11 ? 1.0F : 0}});
    }
    EXPECT_EQ(rig.input.frame(ms(50))[jump].presses(), 2);
    int presses = 0;
    for (const Step& step : rig.steps.due()) {
        presses += step[jump].presses();
        if (step[jump].pressed()) rig.input.push_context(rig.input.context("menu"));
    }
    EXPECT_EQ(presses, 1);
    EXPECT_TRUE(rig.input.has_context(rig.input.context("menu")));
    rig.input.push({ms(50), DeviceHandle::keyboard, rig.input.control("key.space"), {1}});
    EXPECT_FALSE(rig.input.frame(ms(60))[jump].pressed()) << "the frame reader applies it where it stands";
}

TEST(Ui, TakesTheKeyboardOrTheMouseAsAContextWould) {
    Rig rig{game};
    rig.down("key.w").down("key.space").down("mouse.left").at(10).input.capture_for_ui(true, false);
    EXPECT_EQ(rig.why("jump"), "taken by the UI | this player has no such device");
    rig.input.capture_for_ui(false, true);
    rig.set("mouse.motion", 5, 5);
    EXPECT_EQ(rig.edges("jump"), "press@0 cancel@10");
    EXPECT_EQ(rig.edges("fire"), "press@0 cancel@20");
    EXPECT_EQ(rig.value("move", 10), Vec2{});
    EXPECT_EQ(rig.value("move", 20), (Vec2{0, 1}));
    EXPECT_EQ(rig.total("look"), Vec2{});
}

TEST(Ui, GetsAClickThatArrivesWithTheMoveOntoIt) {
    struct Panel : Observer {
        std::optional<bool> wants_press(Vec2 position) override { return position.x < 100; }
    } panel;
    Rig rig{game};
    rig.input.add_observer(panel);
    rig.set("mouse.position", 500, 0).tap("mouse.left", 1).set("mouse.position", 50, 0).tap("mouse.left", 1);
    EXPECT_EQ(rig.edges("fire"), "press@0 release@1");
    rig.input.remove_observer(panel);
}

TEST(Muting, KeepsWhatIsHeldSilentUntilItIsLetGo) {
    Rig rig{game};
    rig.plug("pad1").down("key.space").at(10).command(detail::Mute{true}).down("key.w").set("pad1.left_stick", 1, 0);
    rig.at(20).command(detail::Mute{false}).set("pad1.left_stick", 0.9F, 0).up("key.space");
    rig.at(30).set("pad1.left_stick", 0, 0).set("pad1.left_stick", 0.5F, 0).at(40).up("key.w").down("key.w");
    EXPECT_EQ(rig.edges("jump"), "press@0 cancel@10");
    EXPECT_EQ(rig.value("move", 20), Vec2{});
    EXPECT_EQ(rig.value("move", 30), (Vec2{0.5F, 0}));
    EXPECT_EQ(rig.value("move", 40), (Vec2{0, 1}));
}

TEST(Swapping, CancelsOnlyWhatChanged) {
    Rig rig{game};
    rig.down("key.space").down("mouse.left").down("key.w").down("key.f").tap("key.c");
    EXPECT_THAT(rig.input.use_profile(profile_of(replaced(game, "'key.space']", "'key.f']"))), testing::IsEmpty());
    rig.at(20).up("key.f").down("key.f").up("mouse.left").up("key.w");
    EXPECT_EQ(rig.edges("jump"), "press@0 cancel@10 press@20");
    EXPECT_EQ(rig.edges("fire"), "press@0 release@20");
    EXPECT_EQ(rig.edges("crouch"), "press@0");
    EXPECT_EQ(rig.step_at(10).mean(rig.input.vector("move")), (Vec2{0, 1}));
    EXPECT_EQ(rig.value("move", 20), Vec2{});

    EXPECT_THAT(rig.input.use_profile(profile_of(replaced(game, "toggle", "press"))), testing::IsEmpty());
    EXPECT_EQ(rig.edges("crouch"), "press@0 cancel@50");
}

TEST(Swapping, KeepsHandlesAndRefusesANewType) {
    Rig rig{game};
    const Button jump = rig.input.button("jump");
    const std::string small =
        "[actions]\nduck = 'button'\njump = 'button'\n[bindings.play]\njump = 'key.j'\nduck = 'key.k'";
    EXPECT_THAT(rig.input.use_profile(profile_of(small)), testing::IsEmpty());
    EXPECT_FALSE(rig.input.last_frame()[rig.input.button("duck")].held());
    EXPECT_THAT(to_string(rig.input.use_profile(profile_of(replaced(small, "jump = 'button'", "jump = 'axis'")))),
                testing::HasSubstr("the type of 'jump' cannot change"));
    rig.down("key.j").down("key.k").down("mouse.left");
    EXPECT_TRUE(rig.step_at(0)[jump].pressed());
    EXPECT_EQ(rig.edges("duck"), "press@0");
    EXPECT_EQ(rig.why("fire"), "nothing is bound to it");
}

TEST(Explaining, TellsOfDeadZonesInactiveContextsAndUnboundControls) {
    Rig rig{game};
    rig.plug("pad1").set("pad1.left_stick", 0.1F, 0);
    EXPECT_EQ(rig.why("steer"), "the context 'car' is not on the stack");
    EXPECT_EQ(rig.push("car").why("steer"), "inside the dead zone");
    EXPECT_EQ(rig.input.explain(rig.input.control("key.p")).front().reason, "it is bound to nothing");
    rig.tap("pad1.south", 1).step_at(20);
    std::vector<std::string> reasons;
    for (const Explanation& explanation : rig.input.explain(pad::south)) reasons.push_back(explanation.reason);
    EXPECT_THAT(reasons, testing::IsSupersetOf({"last press: blocked by 'car'", "last press: acts"}));
}

constexpr const char* explained = R"(
    start = ['play']
    [actions]
    move = 'vector'
    look = 'motion'
    zoom = 'amount'
    combo = 'button'
    [contexts.menu]
    blocks = 'all'
    [bindings.play]
    move = ['pad.left_stick', { up = 'key.w', down = 'key.s', left = 'key.a', right = 'key.d' }]
    look = ['pad.right_stick', 'mouse.motion']
    zoom = 'mouse.wheel.y'
    combo = { sequence = ['key.i', 'key.j', 'key.k'], ms = 200 }
)";

std::string first_reason(Rig& rig, std::string_view action) {
    static_cast<void>(rig.why(action));  // Ends the step.
    const Explanation first = rig.steps.explain(rig.input.find_action(action).value()).front();
    return first.touched ? first.control + ": " + first.reason : "";
}

TEST(Explaining, PutsThePresentFirstAndThenTheLatest) {
    Rig rig{explained};
    rig.tap("key.w").at(100).push("menu").down("key.d");
    EXPECT_EQ(first_reason(rig, "move"), "key.d: blocked by 'menu'");
    rig.at(200).tap("key.s");
    EXPECT_EQ(first_reason(rig, "move"), "key.d: blocked by 'menu'");
    rig.at(300).up("key.d");
    EXPECT_EQ(first_reason(rig, "move"), "key.s: last press: blocked by 'menu'");
    rig.at(400).down("key.a").at(410).plug("pad1").set("pad1.left_stick", 0.05F, 0);
    EXPECT_EQ(first_reason(rig, "move"), "key.a: blocked by 'menu'");
}

TEST(Explaining, TellsOfAMouseAndAWheelThatAreBlocked) {
    Rig rig{explained};
    rig.set("mouse.motion", 3, 4);
    EXPECT_EQ(first_reason(rig, "look"), "mouse.motion: acts");
    rig.at(100).push("menu").set("mouse.wheel", 1, 0);
    EXPECT_EQ(first_reason(rig, "look"), "");
    EXPECT_EQ(first_reason(rig, "zoom"), "");
    rig.at(200).set("mouse.motion", 3, 4).set("mouse.wheel", 0, 1);
    EXPECT_EQ(first_reason(rig, "look"), "mouse.motion: blocked by 'menu'");
    EXPECT_EQ(first_reason(rig, "zoom"), "mouse.wheel.y: blocked by 'menu'");
    EXPECT_EQ(first_reason(rig.at(600), "look"), "mouse.motion: last move: blocked by 'menu'");
}

TEST(Explaining, AMouseStickActsWhileItLiesStillAndAfterAReload) {
    Rig rig{"[actions]\naim = 'vector'\n[bindings.play]\naim = { control = 'mouse.motion', radius = 200 }"};
    rig.set("mouse.motion", 100, 0);
    EXPECT_EQ(first_reason(rig.at(600), "aim"), "mouse.motion: acts");
    Profile larger = rig.input.profile();
    larger.actions.push_back({"jump"});
    ASSERT_EQ(to_string(rig.input.use_profile(larger)), "");
    EXPECT_EQ(first_reason(rig.at(700), "aim"), "mouse.motion: acts");
    EXPECT_EQ(first_reason(rig.at(800).set("mouse.motion", -100, 0).at(1200), "aim"), "mouse.motion: last move: acts");
}

TEST(Explaining, TellsHowASequenceEnded) {
    Rig rig{explained};
    EXPECT_EQ(first_reason(rig.tap("key.i"), "combo"), "key.i: in order; the sequence goes on");
    rig.at(100).tap("key.j").at(200).tap("key.k");
    EXPECT_EQ(rig.why("combo"), "last press: acts | the sequence was completed | the sequence was completed");
    rig.at(300).tap("key.i").at(400).tap("key.k");
    EXPECT_EQ(first_reason(rig, "combo"), "key.k: the sequence was pressed out of order");
    rig.at(500).tap("key.i").at(800);
    EXPECT_EQ(first_reason(rig, "combo"), "key.i: the sequence timed out after 200 ms");
    EXPECT_EQ(first_reason(rig.at(900).tap("key.j"), "combo"), "key.j: the sequence timed out after 200 ms");
    rig.at(1000).tap("key.i").at(1050).push("menu");
    EXPECT_EQ(first_reason(rig, "combo"), "key.i: the sequence was broken off by a cancel or by blocking");
}

#if GTEST_HAS_DEATH_TEST
TEST(HandlesDeathTest, AWrongNameOrTypeAbortsWithAdvice) {
    const Input input{profile_of(game)};
    EXPECT_DEATH(static_cast<void>(input.button("jmup")), "did you mean 'jump'");
    EXPECT_DEATH(static_cast<void>(input.button("somersault")), "it has .*jump");
    EXPECT_DEATH(static_cast<void>(input.button("move")), "Input::vector");
}
#endif

}  // namespace
}  // namespace tiller::test::contexts_test
