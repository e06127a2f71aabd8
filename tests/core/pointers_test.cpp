// Clicks and drags, a cursor on a stick, the mouse as a stick, and on-screen controls.

#include "support/rig.hpp"
#include "tiller/trace.hpp"

namespace tiller::test::pointers_test {
namespace {

const std::string game = R"(
start = ['play']
[actions]
click = 'button'
lone = 'button'
open = 'button'
more = 'button'
box = 'button'
pick = 'button'
cursor = 'position'
aim = 'vector'
a = 'button'
b = 'button'
[bindings.play]
click = { control = 'mouse.left', on = 'tap', within = 8 }
lone = { control = 'mouse.left', on = 'single_tap', within = 8 }
open = { control = 'mouse.left', on = 'double_tap', within = 8 }
more = { control = 'mouse.left', on = 'hold', within = 8 }
box = [{ control = 'mouse.left', on = 'drag' }, { control = 'pad.south', on = 'drag' }]
cursor = ['mouse.position', { control = 'pad.left_stick', scale = 1000 }]
aim = { control = 'mouse.motion', radius = 200 }
a = 'touch.a'
b = 'touch.b'
[contexts.map]
blocks = 'all'
[bindings.map]
pick = { control = 'touch.contact', on = 'tap' }
[touch]
a = { type = 'button', at = [0.7, 0.5], radius = 0.1, slide = true }
b = { type = 'button', at = [0.8, 0.5], radius = 0.1, slide = true }
)";

class Pointers : public testing::Test {
protected:
    Pointers() { rig.change(Resize{{800, 600}}); }
    Rig& finger(TouchPhase phase, float x) { return rig.change(Touch{1, phase, {x, 300}}); }

    Rig rig{game};
};

TEST_F(Pointers, ADragIsNoClickAndNoHoldEvenIfItComesBack) {
    rig.set("mouse.position", 100, 100).down("mouse.left").at(20).set("mouse.position", 108, 100);
    rig.at(30).set("mouse.position", 140, 100).at(40).set("mouse.position", 100, 100).at(500).up("mouse.left").at(900);
    EXPECT_EQ(rig.edges("box"), "press@30 release@500");
    EXPECT_EQ(rig.step_at(30)[rig.input.button("box")].pointer().window, (Vec2{100, 100}));
    EXPECT_EQ(rig.edges("click") + rig.edges("lone") + rig.edges("more"), "");
    EXPECT_EQ(rig.step_at(100)[rig.input.button("more")].progress(), 0);
}

TEST_F(Pointers, TwoClicksFarApartAreTwoSingleOnes) {
    rig.set("mouse.position", 100, 100)
        .tap("mouse.left")
        .at(50)
        .set("mouse.position", 300, 100)
        .tap("mouse.left")
        .at(500);
    EXPECT_EQ(rig.edges("open"), "");
    EXPECT_EQ(rig.edges("lone"), "press@310 release@310 press@360 release@360");
}

TEST_F(Pointers, ALockedMouseStraysByItsCounts) {
    rig.change(PointerLock{true})
        .down("mouse.left")
        .set("mouse.motion", 6, 0)
        .at(10)
        .set("mouse.motion", 0, 6)
        .up("mouse.left");
    EXPECT_EQ(rig.edges("click"), "");
    EXPECT_EQ(rig.edges("box"), "press@10 release@10");
}

TEST_F(Pointers, AStickMovesTheCursorFromWhereThePointerWasAndPressesCarryIt) {
    const Position cursor = rig.input.position("cursor");
    rig.plug("pad1").at(10).set("pad1.left_stick", 0, 1).at(110).set("pad1.left_stick", 0, 0).tap("mouse.left");
    rig.at(200).set("mouse.position", 20, 20).at(300).down("pad1.south").set("pad1.left_stick", -1, 0).at(400);
    EXPECT_EQ(rig.step_at(0)[cursor], (Pointer{{400, 300}, {0.5F, 0.5F}, true, true}));
    EXPECT_TRUE(is_near(rig.step_at(120)[rig.input.button("click")].pointer().window, {400, 200}));
    EXPECT_EQ(rig.step_at(200)[cursor].window, (Vec2{20, 20}));
    EXPECT_EQ(rig.step_at(390)[cursor], (Pointer{{0, 20}, {0, 20.0F / 600}, true, true}));
    EXPECT_EQ(rig.edges("box"), "press@309");
}

TEST_F(Pointers, APositionSaysWhenTheMouseHasLeft) {
    const Position cursor = rig.input.position("cursor");
    rig.set("mouse.position", 799, 9).at(10).change(PointerLeave{}).at(20).set("mouse.position", 700, 9);
    EXPECT_TRUE(rig.step_at(0)[cursor].inside);
    EXPECT_FALSE(rig.step_at(10)[cursor].inside);
    EXPECT_EQ(rig.step_at(10)[cursor].window, (Vec2{799, 9}));
    EXPECT_TRUE(rig.step_at(20)[cursor].inside);
}

TEST_F(Pointers, TheMouseAsAStickStopsAtItsRimAndStartsAfreshAfterAMenu) {
    rig.set("mouse.motion", 900, 0)
        .at(10)
        .set("mouse.motion", -100, 0)
        .at(50)
        .push("map")
        .at(60)
        .pop("map")
        .set("mouse.motion", 0, 50);
    EXPECT_TRUE(is_near(rig.value("aim", 40), {0.5F, 0}));
    EXPECT_TRUE(is_near(rig.value("aim", 50), {}));
    EXPECT_TRUE(is_near(rig.value("aim", 60), {0, 0.25F}));
}

TEST_F(Pointers, AThumbSlidesToTheNextButton) {
    finger(TouchPhase::down, 560).at(10);
    finger(TouchPhase::move, 595).at(20);
    finger(TouchPhase::move, 605).at(30);
    finger(TouchPhase::up, 790);
    EXPECT_EQ(rig.edges("a"), "press@0 release@20");
    EXPECT_EQ(rig.edges("b"), "press@20 release@30");
}

TEST_F(Pointers, ABlockedButtonLeavesTheFingerAloneAndASwipeIsNoTap) {
    EXPECT_TRUE(rig.input.touch_control_active(0));
    EXPECT_FALSE(rig.push("map").input.touch_control_active(0));
    for (const float end : {575.0F, 577.0F}) {
        finger(TouchPhase::down, 560);
        finger(TouchPhase::up, end).at(100);
    }
    EXPECT_EQ(rig.edges("pick"), "press@0 release@0");
}

TEST_F(Pointers, ATraceHasTheButtonThatAFingerGotThoughAStepThenBlockedIt) {
    const TraceRecorder recorder{rig.input};
    rig.input.push(ms(15), Touch{1, TouchPhase::down, {560, 300}});
    rig.input.push(ms(16), Touch{1, TouchPhase::up, {560, 300}});
    rig.input.frame(ms(20));
    for (const Step& step : rig.steps.due()) {
        EXPECT_FALSE(step[rig.input.button("pick")].pressed());
        if (step.number() == 0) rig.input.push_context(rig.input.context("map"));
    }
    Input other{profile_of(game)};
    EXPECT_FALSE(TraceReplay::from_text(other, recorder.text()).frame(ms(20))[other.button("pick")].pressed());
}

}  // namespace
}  // namespace tiller::test::pointers_test
