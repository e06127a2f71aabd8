// Edges, triggers and chords.

#include "support/rig.hpp"

namespace tiller::test::buttons_test {
namespace {

/// A profile with the buttons `it` and `other`.
std::string buttons(const std::string& it, const std::string& other = "[]") {
    return "[actions]\nit = 'button'\nother = 'button'\n[bindings.play]\nit = " + it + "\nother = " + other;
}

TEST(Edges, APressIsSeenOnceAndRepeatsAreNot) {
    Rig rig{buttons("'key.space'")};
    rig.at(1).down("key.space").at(50).down("key.space").at(200).up("key.space").up("key.space");
    EXPECT_EQ(rig.edges("it"), "press@1 release@200");
    const Button it = rig.input.button("it");
    EXPECT_TRUE(rig.step_at(0)[it].pressed());
    EXPECT_FALSE(rig.step_at(100)[it].pressed());
    EXPECT_TRUE(rig.step_at(100)[it].held());
    EXPECT_EQ(rig.step_at(100).held_for(it), ms(109));
    EXPECT_FALSE(rig.step_at(190)[it].released()) << "an event on a boundary belongs to the later step";
    EXPECT_TRUE(rig.step_at(200)[it].released());
    EXPECT_EQ(rig.step_at(200).held_for(it), Time{});
}

TEST(Edges, TapsOfNoLengthInsideOneStepAllCount) {
    Rig rig{buttons("'key.space'")};
    rig.at(3).tap("key.space", 0).at(6).tap("key.space", 0);
    const ButtonState it = rig.step_at(0)[rig.input.button("it")];
    EXPECT_EQ(it.presses(), 2);
    EXPECT_EQ(it.releases(), 2);
    EXPECT_FALSE(it.held());
}

TEST(Edges, SeveralKeysAndPadsMakeOneHold) {
    Rig rig{buttons("['key.shift', 'pad.south']")};
    rig.plug("pad1").plug("pad2").down("key.left_shift").at(10).down("key.right_shift").down("pad1.south");
    rig.down("pad2.south").at(20).up("key.left_shift").up("key.right_shift").unplug("pad1").at(30).up("pad2.south");
    EXPECT_EQ(rig.edges("it"), "press@0 release@30");
}

TEST(Edges, AnAnalogControlPressesOnceThoughItTrembles) {
    Rig rig{buttons("'pad.right_trigger'", "{ control = 'pad.left_stick.left', threshold = 0.8 }")};
    rig.plug("pad1").set("pad1.right_trigger", 0.49F).at(10).set("pad1.right_trigger", 0.5F);
    rig.at(20).set("pad1.right_trigger", 0.375F).at(30).set("pad1.right_trigger", 0.37F);
    rig.set("pad1.left_stick", -0.7F).at(40).set("pad1.left_stick.x", -0.8F).at(50).set("pad1.left_stick", 0.9F);
    EXPECT_EQ(rig.edges("it"), "press@10 release@30");
    EXPECT_EQ(rig.edges("other"), "press@40 release@50");
}

TEST(Edges, AWheelPulsesOnceANotchAndReversingDropsTheRest) {
    Rig rig{buttons("'mouse.wheel.up'", "'mouse.wheel.down'")};
    for (int tenth = 0; tenth < 19; ++tenth) rig.at(tenth).set("mouse.wheel", 0, 0.1F);
    rig.at(20).set("mouse.wheel", 0, -0.5F).at(21).set("mouse.wheel", 0, 0.5F).at(30).set("mouse.wheel", 0, -2);
    EXPECT_EQ(rig.edges("it"), "press@9 release@9");
    EXPECT_EQ(rig.edges("other"), "press@30 release@30 press@30 release@30");
}

TEST(Triggers, TapLimitsAreInclusive) {
    Rig rig{buttons("{ control = 'key.r', on = 'tap' }")};
    rig.tap("key.r", 200).at(1000).tap("key.r", 200.001);
    EXPECT_EQ(rig.edges("it"), "press@200 release@200");
    EXPECT_EQ(rig.why("it"), "last press: held too long for a tap");
}

TEST(Triggers, BesideAHoldEveryPressIsExactlyOneOfTheTwo) {
    Rig rig{buttons("{ control = 'key.r', on = 'tap' }", "{ control = 'key.r', on = 'hold' }")};
    rig.tap("key.r", 399).at(1000).tap("key.r", 400);
    EXPECT_EQ(rig.edges("it"), "press@399 release@399");
    EXPECT_EQ(rig.edges("other"), "press@1400 release@1400");
}

TEST(Triggers, AHoldShowsItsProgress) {
    Rig rig{buttons("{ control = 'key.e', on = 'hold', ms = 200 }")};
    rig.tap("key.e", 300);
    const Button it = rig.input.button("it");
    EXPECT_FLOAT_EQ(rig.step_at(40)[it].progress(), 0.25F);
    EXPECT_FLOAT_EQ(rig.step_at(250)[it].progress(), 1);
    EXPECT_FLOAT_EQ(rig.step_at(300)[it].progress(), 0);
}

TEST(Triggers, SingleAndDoubleTapShareAKey) {
    Rig rig{buttons("{ control = 'key.q', on = 'single_tap' }", "{ control = 'key.q', on = 'double_tap' }")};
    rig.tap("key.q", 50).at(1000).tap("key.q", 50).at(1200).tap("key.q", 50).at(1300).tap("key.q", 50);
    rig.at(3000).tap("key.q", 600).at(3700).down("key.q").at(5000);
    EXPECT_EQ(rig.edges("it"), "press@350 release@350 press@1650 release@1650");
    EXPECT_EQ(rig.edges("other"), "press@1200 release@1250");
}

TEST(Triggers, RepeatFollowsItsOwnTimer) {
    Rig rig{buttons("{ control = 'key.down', on = 'repeat', ms = 300, every_ms = 75 }")};
    rig.tap("key.down", 400);
    EXPECT_EQ(rig.edges("it"), "press@0 release@300 press@300 release@375 press@375 release@400");
}

TEST(Triggers, ACancelFiresNeitherReleaseNorTap) {
    Rig rig{buttons("{ control = 'mouse.left', on = 'release' }", "{ control = 'key.q', on = 'single_tap' }")};
    rig.down("mouse.left").tap("key.q").at(100).change(Focus{false}).change(Focus{true}).at(600).tap("mouse.left");
    EXPECT_EQ(rig.edges("it"), "press@610 release@610");
    EXPECT_EQ(rig.edges("other"), "");
}

TEST(Triggers, AToggleHasOneLatchThatSurvivesLostFocus) {
    Rig rig{buttons("[{ control = 'key.c', on = 'toggle' }, { control = 'pad.east', on = 'toggle' }]")};
    rig.plug("pad1").tap("key.c").change(Focus{false}).at(20).change(Focus{true}).at(30).tap("pad1.east").at(50);
    rig.input.set_toggle(rig.input.button("it"), true);
    rig.at(60).tap("key.c").tap("key.c").at(100).pop("play");
    EXPECT_EQ(rig.edges("it"), "press@0 release@30 press@50 release@60 press@70 cancel@100");
}

TEST(Sequences, OverlappingStartsAndUnrelatedKeysDoNoHarm) {
    Rig rig{buttons("{ sequence = ['key.1', 'key.1', 'key.2'] }")};
    rig.tap("key.1").tap("key.1").tap("key.1").tap("key.x").at(520).tap("key.2");
    EXPECT_EQ(rig.edges("it"), "press@520 release@530");
}

TEST(Sequences, StartAfreshWhenLateOutOfOrderOrInterrupted) {
    Rig rig{buttons("{ sequence = ['key.1', 'key.2', 'key.3'] }")};
    rig.tap("key.1").at(501).tap("key.2").tap("key.3");
    rig.at(2000).tap("key.1").tap("key.3").tap("key.2").tap("key.3");
    rig.at(3000).tap("key.1").tap("key.2").pop("play").push("play").tap("key.3");
    rig.at(4000).tap("key.1").tap("key.2").change(Focus{false}).change(Focus{true}).tap("key.3");
    rig.at(5000).tap("key.1").tap("key.2").tap("key.3").tap("key.3");
    EXPECT_EQ(rig.edges("it"), "press@5020 release@5030");
}

TEST(Chords, HideTheirPlainKeyUntilItIsPressedAnew) {
    Rig rig{buttons("'key.ctrl + key.s'", "'key.s'")};
    rig.down("key.right_ctrl").at(20).down("key.s");
    EXPECT_EQ(rig.why("other"), "hidden by key.ctrl + key.s (it)");
    rig.at(50).up("key.right_ctrl").at(60).up("key.s").at(70).down("key.s").down("key.left_ctrl");
    EXPECT_EQ(rig.edges("it"), "press@20 release@50");
    EXPECT_EQ(rig.edges("other"), "press@70");
}

TEST(Chords, OnlyASupersetHides) {
    Rig rig{buttons("'key.ctrl + key.s'", "['key.shift + key.s', 'key.left_ctrl + key.alt + key.s']")};
    rig.down("key.left_ctrl")
        .down("key.left_shift")
        .tap("key.s")
        .up("key.left_shift")
        .down("key.left_alt")
        .tap("key.s");
    EXPECT_EQ(rig.edges("it"), "press@0 release@10");
    EXPECT_EQ(rig.edges("other"), "press@0 release@10 press@10 release@20");
}

TEST(Chords, MayLetThePlainKeyAct) {
    Rig rig{buttons("{ control = 'key.shift + key.w', hides = false }", "'key.w'")};
    rig.down("key.left_shift").down("key.w");
    EXPECT_EQ(rig.edges("it"), "press@0");
    EXPECT_EQ(rig.edges("other"), "press@0");
}

TEST(Chords, AnExactContextRefusesExtraModifiers) {
    Rig rig{buttons("'key.ctrl + key.z'", "'key.left_shift'") + "\n[contexts.play]\nmodifiers = 'exact'"};
    rig.down("key.left_shift").down("key.left_ctrl").tap("key.z").up("key.left_shift").at(20).tap("key.z");
    EXPECT_EQ(rig.edges("it"), "press@20 release@30");
    EXPECT_EQ(rig.edges("other"), "press@0 release@10");
}

TEST(Chords, ATriggerIsAModifierFromItsThreshold) {
    Rig rig{buttons("'pad.left_trigger + pad.south'", "'pad.south'")};
    rig.plug("pad1").set("pad1.left_trigger", 0.4F).tap("pad1.south").set("pad1.left_trigger", 0.6F).at(20);
    rig.down("pad1.south").at(30).set("pad1.left_trigger", 0.4F).at(40).set("pad1.left_trigger", 0.3F);
    EXPECT_EQ(rig.edges("it"), "press@20 release@40");
    EXPECT_EQ(rig.edges("other"), "press@0 release@10");
}

TEST(Chords, TogetherTakesAnyOrderAndLosesNoLonePress) {
    Rig rig{buttons("{ control = 'key.a + key.b', together_ms = 50 }", "['key.a', 'key.b']")};
    rig.down("key.b").at(15).down("key.a").at(100).up("key.b").up("key.a");
    rig.at(200).down("key.a").at(230).down("key.b").at(300).up("key.b").up("key.a");
    rig.at(400).tap("key.a", 20).at(500).down("key.b").at(600).down("key.a").at(700).up("key.a").up("key.b");
    EXPECT_EQ(rig.edges("it"), "press@15 release@100 press@230 release@300");
    EXPECT_EQ(rig.edges("other"), "press@420 release@420 press@550 release@700");
}

TEST(Chords, ShortcutsFollowTheLayoutAndTheSystem) {
    Rig rig{buttons("'key.primary + char.z'")};
    KeyboardLayout azerty_mac{.primary_is_meta = true};
    std::swap(azerty_mac.characters[rig.input.control("key.w").index],
              azerty_mac.characters[rig.input.control("key.z").index]);
    rig.change(azerty_mac).down("key.left_ctrl").tap("key.w").down("key.left_meta").tap("key.z").tap("key.w").at(40);
    KeyboardLayout cyrillic{.primary_is_meta = false};
    cyrillic.characters[rig.input.control("key.z").index] = U'\u044F';
    rig.change(cyrillic).tap("key.z");
    EXPECT_EQ(rig.edges("it"), "press@20 release@30 press@40 release@50");
}

TEST(PressBuffers, RememberAPressUntilItIsUsedStaleOrCancelled) {
    Rig rig{buttons("'key.space'")};
    PressBuffer jump{rig.input.button("it"), ms(100)};
    rig.tap("key.space").at(200).tap("key.space").at(400).down("key.space").at(410).change(Focus{false});
    EXPECT_TRUE(jump.ready(rig.step_at(90)));
    EXPECT_FALSE(jump.ready(rig.step_at(100)));
    EXPECT_TRUE(jump.take(rig.step_at(220)));
    EXPECT_FALSE(jump.take(rig.step_at(230)));
    EXPECT_TRUE(jump.ready(rig.step_at(400)));
    EXPECT_FALSE(jump.ready(rig.step_at(410)));
}

}  // namespace
}  // namespace tiller::test::buttons_test
