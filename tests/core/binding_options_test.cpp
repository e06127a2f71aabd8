// Options of buttons and directions, and the rules that keep a binding from firing when it was not meant.

#include <gmock/gmock.h>

#include <algorithm>

#include "support/rig.hpp"
#include "tiller/profile_file.hpp"
#include "trigger/triggers.hpp"

namespace tiller::test::binding_options_test {
namespace {

using testing::HasSubstr;

/// A profile with the one action `it`, and a menu that blocks it.
std::string only(const std::string& type, const std::string& bindings) {
    return "start = ['play']\nactions.it = " + type + "\nbindings.play.it = " + bindings +
           "\ncontexts.menu.blocks = 'all'\n";
}

TEST(Resume, PressesAgainAfterAMenuAMuteAndLostFocus) {
    Rig rig{only("'button'", "{ control = 'key.up', resume = true }")};
    rig.down("key.up").at(10).push("menu").at(20).pop("menu").at(30).command(detail::Mute{true});
    rig.at(40).command(detail::Mute{false}).at(50).change(Focus{false}).at(60).change(Focus{true}).at(70).up("key.up");
    EXPECT_EQ(rig.edges("it"), "press@0 cancel@10 press@20 cancel@30 press@40 cancel@50 press@60 release@70");
}

TEST(Resume, DoesNotPressWhatWasLetGoMeanwhile) {
    Rig rig{only("'button'", "{ control = 'key.up', resume = true }")};
    rig.down("key.up").at(10).change(Focus{false}).up("key.up").at(20).change(Focus{true}).at(30);
    EXPECT_EQ(rig.edges("it"), "press@0 cancel@10");
}

TEST(Combine, EachMakesASecondKeyASecondHit) {
    Rig rig{only("{ type = 'button', combine = 'each' }", "['key.s', 'key.h']")};
    rig.down("key.s").at(60).down("key.h").at(80).up("key.s").at(140).up("key.h");
    EXPECT_EQ(rig.edges("it"), "press@0 release@60 press@60 release@140");
}

TEST(Opposite, HasARuleForEachAxis) {
    Rig rig{
        only("'vector'",
             "{ up = 'key.w', down = 'key.s', left = 'key.a', right = 'key.d', opposite = ['negative', 'positive'] }")};
    rig.down("key.w").down("key.a").at(10).down("key.s").down("key.d");
    EXPECT_TRUE(is_near(rig.value("it", 10), {-0.7071F, 0.7071F}));
}

TEST(Toggle, LatchesAHoldWhenItFires) {
    Rig rig{only("'button'", "{ control = 'key.a', on = 'hold', ms = 100, toggle = true }")};
    rig.tap("key.a", 50).tap("key.a", 150).at(300).tap("key.a", 150);
    EXPECT_EQ(rig.edges("it"), "press@150 release@400");
}

TEST(Toggle, LatchesADirectionUntilItsOppositeAMenuOrLostFocus) {
    Rig rig{only("'axis'", "{ negative = 'key.s', positive = 'key.w', toggle = true }")};
    rig.tap("key.w").at(50).tap("key.s").at(100).tap("key.s").at(150).push("menu").at(160).pop("menu");
    rig.at(200).tap("key.w").at(250).change(Focus{false});
    for (const auto& [time, value] :
         {std::pair{40, 1.0F}, {90, 0.0F}, {140, -1.0F}, {150, 0.0F}, {190, 0.0F}, {240, 1.0F}, {250, 0.0F}}) {
        EXPECT_EQ(rig.value("it", time).x, value) << time;
    }
}

TEST(RepeatingDirection, TakesOneDirectionAndKeepsItOnAWaveringDiagonal) {
    Rig rig{only("'motion'", "{ control = 'pad.left_stick', on = 'repeat', scale = 2 }")};
    rig.plug("pad1").at(10).set("pad1.left_stick", 0.6F, -0.75F).at(200).set("pad1.left_stick", 0.74F, -0.66F);
    rig.at(450).set("pad1.left_stick", 0.95F, -0.3F).at(840).set("pad1.left_stick", 0, 0).at(1000);
    EXPECT_EQ(rig.value("it", 10), (Vec2{0, -2}));
    EXPECT_EQ(rig.value("it", 400), Vec2{});
    EXPECT_EQ(rig.value("it", 410), (Vec2{0, -2}));
    EXPECT_EQ(rig.value("it", 450), (Vec2{2, 0}));
    EXPECT_EQ(rig.total("it"), (Vec2{2, -4}));
}

TEST(RepeatingDirection, GoesToTheNewerKeyAndWaitsForAFreshPressInAMenuThatOpens) {
    Rig rig{only("'motion'", "{ down = 'key.down', right = 'key.right', on = 'repeat' }")};
    rig.down("key.down").at(100).down("key.right").at(200).up("key.down").push("menu").at(300).pop("menu").at(1000);
    EXPECT_EQ(rig.total("it"), (Vec2{1, -1}));
}

TEST(Travel, IsAtRestUntilTheAxisReportsAndGuessesNothing) {
    Rig rig{only("'axis'", "{ control = 'joy.axis2', travel = [1, -1], deadzone = 'none' }")};
    rig.plug("joy1").at(10).set("joy1.axis2", 0).at(20).set("joy1.axis2", -1).at(30).set("joy1.axis2", 1);
    for (const auto& [time, value] : {std::pair{0, 0.0F}, {10, 0.5F}, {20, 1.0F}, {30, 0.0F}})
        EXPECT_EQ(rig.value("it", time).x, value);
}

TEST(Lists, GiveAsManyPressesInAnyOrder) {
    const auto presses = [](std::string_view first, std::string_view second) {
        const auto binding = [](std::string_view on) {
            return "{ control = 'key.e', on = '" + std::string{on} + "' }";
        };
        Rig rig{only("'button'", '[' + binding(first) + ", " + binding(second) + ']')};
        const std::string edges =
            rig.tap("key.e", 50).at(100).tap("key.e", 650).at(800).tap("key.e").at(1200).edges("it");
        return std::ranges::count(edges, 'p');
    };
    for (const TriggerType& a : detail::builtin_triggers()) {
        for (const TriggerType& b : detail::builtin_triggers()) {
            if (a.name < b.name) {
                EXPECT_EQ(presses(a.name, b.name), presses(b.name, a.name)) << a.name << ' ' << b.name;
            }
        }
    }
    EXPECT_EQ(presses("release", "press"), 6);
}

TEST(Sequence, WithAChordInItHidesNothing) {
    Rig rig{R"(
actions = { move = 'vector', special = 'button' }
bindings.play.move = 'pad.dpad'
bindings.play.special = { sequence = ['pad.dpad.down', 'pad.dpad.down + pad.dpad.right', 'pad.west'] }
)"};
    rig.plug("pad1").at(10).down("pad1.dpad.down").at(20).down("pad1.dpad.right").at(30).tap("pad1.west");
    EXPECT_TRUE(is_near(rig.value("move", 20), {0.7071F, -0.7071F}));
    EXPECT_EQ(rig.edges("special"), "press@30 release@40");
}

TEST(SystemsOwn, TabUnderAltOrCommandReachesOnlyAChordThatNamesThem) {
    Rig rig{
        "actions = { map = 'button', next = 'button' }\nbindings.play = { map = 'key.tab', next = { control = "
        "'key.meta + key.tab', hides = false } }"};
    rig.down("key.right_alt")
        .tap("key.tab")
        .up("key.right_alt")
        .down("key.left_meta")
        .tap("key.tab")
        .up("key.left_meta");
    rig.down("key.left_shift").tap("key.tab");
    EXPECT_EQ(rig.edges("map"), "press@20 release@30");
    EXPECT_EQ(rig.edges("next"), "press@10 release@20");
}

TEST(SystemsOwn, TheClickThatBringsTheFocusBackReachesObserversAlone) {
    struct Clicks : Observer {
        int count = 0;
        void on_event(const Event& event) override { count += event.value.x != 0 ? 1 : 0; }
    } clicks;
    Rig rig{only("'button'", "'mouse.left'")};
    rig.input.add_observer(clicks);
    rig.change(Focus{false}).at(100).change(Focus{true}).at(116).tap("mouse.left").at(300).tap("mouse.left");
    EXPECT_EQ(rig.edges("it"), "press@300 release@310");
    EXPECT_EQ(clicks.count, 2);
}

TEST(Characters, MatchWhatTypesThemWithShiftWhereThatIsNeeded) {
    Rig rig{only("'button'", "['char./', 'char.+']")};
    rig.tap("key.equals").down("key.right_shift").tap("key.equals").up("key.right_shift").at(30).tap("key.keypad_plus");
    KeyboardLayout german;
    german.characters[rig.input.control("key.slash").index] = U'-';
    german.shifted[rig.input.control("key.7").index] = U'/';
    rig.at(50).change(german).tap("key.slash").tap("key.7").down("key.left_shift").tap("key.7");
    EXPECT_EQ(rig.edges("it"), "press@10 release@20 press@30 release@40 press@70 release@80");
}

TEST(Characters, FallBackOnTheUsPositionOnlyForLetters) {
    KeyboardLayout layout;
    const Control z = *layout.key_for(U'z');
    const Control one = *layout.key_for(U'1');
    layout.characters[z.index] = U'я';
    layout.characters[one.index] = U'&';
    layout.characters[layout.key_for(U';')->index] = U'ж';
    EXPECT_EQ(layout.key_for(U'z'), z);
    EXPECT_EQ(layout.key_for(U';'), std::nullopt);
    EXPECT_THAT(layout.keys_for(U'1'), testing::ElementsAre(TypingKey{one, true}));
}

TEST(Cancel, IsBOnAGameCubePad) {
    Rig rig{only("'button'", "'pad.cancel'")};
    rig.plug("pad1", {.family = PadFamily::gamecube}).at(10).tap("pad1.east").tap("pad1.south").tap("pad1.west");
    EXPECT_EQ(rig.edges("it"), "press@30 release@40");
}

TEST(Scale, OfOneNumberIsForBothAxes) {
    EXPECT_EQ((Binding{.scale = {0.1F}}.scale), (Vec2{0.1F, 0.1F}));
}

TEST(Options, ThatCannotApplyAreErrorsWithTheirLine) {
    for (const auto& [type, binding, error] : {
             std::tuple{"'button'", "{ control = 'key.a', within = 8 }", "within applies only to on = \"tap\""},
             {"'button'", "{ control = 'key.a', radius = 8 }", "radius applies only to"},
             {"'button'", "'mosue.left'", "did you mean 'mouse.left'?"},
             {"'button'", "'key.arrow_up'", "did you mean 'key.up'?"},
             {"'axis'", "{ control = 'key.a', on = 'repeat' }", "on applies only to"},
             {"'axis'", "{ control = 'joy.axis0', travel = [0, 1, 0.5] }", "all rise or all fall"},
             {"'axis'", "{ control = 'key.a', scale_while = { it = 2 } }", "needs a button action"},
             {"'axis'", "{ control = 'key.a', filter = 'smooth' }", "as in 'game.smooth'"},
             {"'vector'", "'mouse.motion'", "or give a radius"},
             {"'vector'", "{ up = 'mouse.motion.up', radius = 9 }", "both ways"},
         }) {
        const std::string errors = to_string(parse_profile("format = 1\n" + only(type, binding), "f").errors());
        EXPECT_THAT(errors, testing::AllOf(testing::StartsWith("f:4:"), HasSubstr(error)));
    }
}

TEST(Options, ARampOnATriggerIsAWarning) {
    const Profile profile = profile_of(only("'axis'", "{ control = 'pad.left_trigger', ramp_ms = 100 }"));
    EXPECT_THAT(to_string(profile_warnings(profile)), HasSubstr("ramp_ms has no effect"));
}

}  // namespace
}  // namespace tiller::test::binding_options_test
