// Axes, vectors, distances and positions, and how bindings combine.

#include "support/rig.hpp"

namespace tiller::test::values_test {
namespace {

constexpr const char* wasd = "{ up = 'key.w', down = 'key.s', left = 'key.a', right = 'key.d' }";
constexpr float diagonal = 0.70711F;

std::string action(const std::string& declaration, const std::string& bindings) {
    return "[actions]\nit = " + declaration + "\n[bindings.play]\nit = " + bindings;
}

std::string keys_and_stick(const std::string& combine) {
    return action("{ type = 'vector', combine = '" + combine + "' }", std::string{"["} + wasd + ", 'pad.left_stick']");
}

TEST(Vectors, DiagonalsAreNoFasterAndTheDeadZoneRescales) {
    Rig rig{keys_and_stick("strongest")};
    rig.plug("pad1").down("key.w").down("key.d").at(10).up("key.w").up("key.d").set("pad1.left_stick", 0.1F, 0.1F);
    rig.at(20).set("pad1.left_stick", 0.33F, 0.44F).at(30).set("pad1.left_stick", -7, -7);
    EXPECT_TRUE(is_near(rig.value("it", 0), {diagonal, diagonal}));
    EXPECT_EQ(rig.value("it", 10), Vec2{});
    EXPECT_TRUE(is_near(rig.value("it", 20), {0.3F, 0.4F}));
    EXPECT_TRUE(is_near(rig.value("it", 30), {-diagonal, -diagonal}));
    EXPECT_EQ(rig.input.counters().clamped_values, 2U);
}

TEST(Vectors, AShortMoveShowsInTheMeanAndInTheEvents) {
    Rig rig{action("'vector'", wasd)};
    rig.at(2).tap("key.w", 4).at(20);
    const Vector it = rig.input.vector("it");
    EXPECT_EQ(rig.step_at(0)[it], Vec2{});
    EXPECT_TRUE(is_near(rig.step_at(0).mean(it), {0, 0.4F}));
    EXPECT_EQ(rig.step_at(10).mean(it), Vec2{});
    const std::vector<ActionEvent> events{{ms(2), it, ActionEventType::changed, {0, 1}},
                                          {ms(6), it, ActionEventType::changed}};
    EXPECT_TRUE(std::ranges::equal(rig.step_at(0).events(), events));
}

TEST(Vectors, CombineInThreeWays) {
    const auto combined = [](const std::string& combine, Vec2 stick) {
        Rig rig{keys_and_stick(combine)};
        return rig.plug("pad1").down("key.w").set("pad1.left_stick", stick.x, stick.y).value("it", 0);
    };
    EXPECT_TRUE(is_near(combined("strongest", {0, -0.55F}), {0, 1}));
    EXPECT_TRUE(is_near(combined("strongest", {1, 0}), {0, 1})) << "a tie goes to the first listed";
    EXPECT_TRUE(is_near(combined("sum", {0, -0.55F}), {0, 0.5F}));
    EXPECT_TRUE(is_near(combined("sum", {0, 0.55F}), {0, 1}));
    EXPECT_TRUE(is_near(combined("override", {0, -0.55F}), {0, -0.5F}));
    EXPECT_TRUE(is_near(combined("override", {0.75F, 0}), {0.6F, 0.8F}));
    EXPECT_TRUE(is_near(combined("override", {0, -0.2F}), {0, 1}));
}

TEST(Vectors, ACrossIsFourButtons) {
    Rig rig{action("'vector'", "['pad.dpad', { x = 'joy.hat0.y', y = 'joy.axis1.negative' }]")};
    rig.plug("pad1").plug("joy1").down("pad1.dpad.up").at(10).set("pad1.dpad", -1, -1).at(20).set("pad1.dpad", 0, 0);
    rig.set("joy1.hat0", 1, -1).at(30).set("joy1.hat0", 0, 0).set("joy1.axis1", -0.51F);
    EXPECT_EQ(rig.value("it", 0), (Vec2{0, 1}));
    EXPECT_TRUE(is_near(rig.value("it", 10), {-diagonal, -diagonal}));
    EXPECT_EQ(rig.value("it", 20), (Vec2{-1, 0}));
    EXPECT_TRUE(is_near(rig.value("it", 30), {0, 0.5F}));
}

TEST(Vectors, TwoLoneAxesCanShareARoundDeadZone) {
    Rig rig{action("'vector'", "{ x = 'joy.axis0', y = 'joy.axis1', deadzone = { shape = 'radial', inner = 0.2 } }")};
    rig.plug("joy1").set("joy1.axis0", 0.1F).set("joy1.axis1", 0.1F).at(10).set("joy1.axis1", 0.5F);
    EXPECT_EQ(rig.value("it", 0), Vec2{});
    EXPECT_TRUE(is_near(rig.value("it", 10), {0.1F, 0.5F}));
}

TEST(Axes, TriggersAreProportionalAndSubtract) {
    Rig rig{action("'axis'", "{ negative = 'pad.left_trigger', positive = ['pad.right_trigger', 'key.e'] }")};
    rig.plug("pad1").set("pad1.right_trigger", 0.525F).at(10).set("pad1.left_trigger", 1).at(20).down("key.e");
    EXPECT_TRUE(is_near(rig.value("it", 0), {0.5F, 0}));
    EXPECT_TRUE(is_near(rig.value("it", 10), {-0.5F, 0}));
    EXPECT_EQ(rig.value("it", 20), Vec2{});
}

TEST(Axes, ScaleAndInvertAreClampedAgain) {
    Rig rig{action("'axis'", "{ control = 'pad.left_stick.y', scale = 1.5, invert = true }")};
    rig.plug("pad1").set("pad1.left_stick", 1, 0.55F).at(10).set("pad1.left_stick.y", -0.9F);
    EXPECT_TRUE(is_near(rig.value("it", 0), {-0.75F, 0}));
    EXPECT_EQ(rig.value("it", 10), (Vec2{1, 0}));
}

TEST(Axes, OfTwoPadsTheStrongerOnThatAxisWins) {
    Rig rig{action("'axis'", "'pad.left_stick.x'")};
    rig.plug("pad1").plug("pad2").set("pad1.left_stick", -0.55F, 0).set("pad2.left_stick", 0.2F, 0.95F);
    EXPECT_TRUE(is_near(rig.value("it", 0), {-0.5F, 0}));
}

TEST(Axes, ARampStopsAtOnceWhenFocusIsLost) {
    Rig rig{action("'axis'", "{ positive = 'key.d', ramp_ms = 100 }")};
    rig.down("key.d").at(50).up("key.d").at(60).down("key.d").at(65).change(Focus{false});
    EXPECT_TRUE(is_near(rig.value("it", 50), {0.4F, 0}));
    EXPECT_EQ(rig.value("it", 60), Vec2{});
}

TEST(Distances, MouseAndSticksAddUpToTheSameTurn) {
    Rig rig{action("'motion'",
                   "[{ control = 'mouse.motion', scale = 0.1 }, { control = 'pad.right_stick', scale = 180 }]")};
    rig.plug("pad1").plug("pad2").set("pad1.right_stick", 1, 0).at(3).set("mouse.motion", 400, 0);
    rig.at(500).set("mouse.motion", 600, -50).set("pad2.right_stick", 0, 1).at(1000).unplug("pad1").unplug("pad2");
    EXPECT_TRUE(is_near(rig.value("it", 0), {41.8F, 0}));
    EXPECT_TRUE(is_near(rig.at(1100).total("it"), {280, 85}, 1e-3F));
}

TEST(Distances, KeysAndWheelShareAnAmount) {
    Rig rig{
        action("'amount'", "{ negative = ['key.minus', 'mouse.wheel.down'], positive = 'mouse.wheel.up', scale = 2 }")};
    rig.set("mouse.wheel", 5, 0.125F).set("mouse.wheel", 0, -1).tap("key.minus", 250);
    EXPECT_TRUE(is_near(rig.total("it"), {-2.25F, 0}));
}

TEST(Distances, OneDirectionOfMotionIsNotMergedAway) {
    Rig rig{action("'amount'", "'mouse.motion.right'")};
    rig.set("mouse.motion", 5, 0).set("mouse.motion", -5, 0).set("mouse.motion", 2, 0);
    EXPECT_EQ(rig.total("it"), (Vec2{7, 0}));
}

TEST(Distances, ScaleWhileAppliesFromTheMomentThatATimerFires) {
    Rig rig{R"([actions]
               aim = 'button'
               it = { type = 'motion', scale_while = { aim = 0.5 } }
               [bindings.play]
               aim = { control = 'mouse.right', on = 'hold', ms = 5 }
               it = 'mouse.motion')"};
    rig.down("mouse.right").at(4).set("mouse.motion", 10, 0).at(6).set("mouse.motion", 10, 0);
    EXPECT_EQ(rig.total("it"), (Vec2{15, 0}));
}

TEST(Distances, AModifierEnablesAndUnlessSuspends) {
    Rig rig{action("'motion'", "{ control = 'mouse.right + mouse.motion', unless = 'key.alt' }")};
    rig.set("mouse.motion", 1, 0).down("mouse.right").set("mouse.motion", 10, 0).down("key.left_alt");
    rig.set("mouse.motion", 100, 0).up("key.left_alt").set("mouse.motion", 1000, 0).up("mouse.right");
    EXPECT_EQ(rig.set("mouse.motion", 10000, 0).total("it"), (Vec2{1010, 0}));
}

TEST(Positions, AreClampedAndAClickKeepsItsOwn) {
    Rig rig{
        "[actions]\naim = 'position'\nfire = 'button'\n[bindings.play]\naim = 'mouse.position'\nfire = 'mouse.left'"};
    rig.change(Resize{{800, 400}})
        .set("mouse.position", 200, 100)
        .at(2)
        .down("mouse.left")
        .set("mouse.position", 900, -5);
    rig.at(10).set("mouse.position", 400, 200).at(20).change(Resize{{1600, 400}});
    const Position aim = rig.input.position("aim");
    EXPECT_EQ(rig.step_at(0)[rig.input.button("fire")].pointer(), (Pointer{{200, 100}, {0.25F, 0.25F}, true, true}));
    EXPECT_EQ(rig.step_at(0)[aim], (Pointer{{800, 0}, {1, 0}, true, false}));
    EXPECT_EQ(rig.step_at(20)[aim], (Pointer{{400, 200}, {0.25F, 0.5F}, true, true}));
    EXPECT_EQ(rig.step_at(50)[aim], rig.step_at(20)[aim]);
}

}  // namespace
}  // namespace tiller::test::values_test
