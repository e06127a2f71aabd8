#include <cstdio>

#include "../../examples/rebind_menu/menu.hpp"
#include "rebind/game.hpp"

namespace tiller::test::rebinding_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using enum Resolution;

TEST(Binding, ActsAtOnceAndLeavesOtherDevicesAlone) {
    Game game;
    game.plug("pad1");
    EXPECT_OK(game.controls.bind({"jump"}, "KEY.J"));
    EXPECT_TRUE(game.fires("key.j", "jump"));
    EXPECT_FALSE(game.fires("key.space", "jump"));
    EXPECT_TRUE(game.fires("pad1.south", "jump"));
    EXPECT_EQ(to_toml(game.controls.settings()), "format = 1\n\n[bindings.play]\njump.keyboard = [\"key.j\"]\n");
}

TEST(Binding, ByCaptureWorksAsTheManualShows) {
    std::string saved;
    Game game{shooter, store_in(saved)};
    PlayerControls& controls = game.controls;
    const Button jump = game.input.button("jump");
    std::string label;
    const auto menu = [&](bool rebind_clicked) {
        if (rebind_clicked) controls.capture({"jump"});
        if (controls.conflict() != nullptr) controls.resolve(tiller::Resolution::swap);
        if (controls.changed()) controls.apply();
        label = controls.capturing() != nullptr ? "Press a key for Jump" : "Jump: " + controls.prompt(jump).text;
    };
    menu(true);
    EXPECT_EQ(label, "Press a key for Jump");
    game.press("key.c");
    menu(false);
    EXPECT_EQ(label, "Jump: C");
    EXPECT_EQ(Game(shooter, store_in(saved)).keys("crouch"), Names{"key.space"});

    menu(true);
    game.press("key.escape");
    menu(false);
    EXPECT_EQ(label, "Jump: C");
}

TEST(Binding, WorksAsTheManualShows) {
    Game game;
    PlayerControls& controls = game.controls;
    const auto check = [](const tiller::Errors& errors) { std::fputs(to_string(errors).c_str(), stderr); };
    check(controls.bind({"jump"}, "key.j"));
    check(controls.bind({"move", tiller::Side::up}, "key.up"));
    check(controls.bind({.action = "jump", .index = 1}, "mouse.back"));  // A second key.
    check(controls.bind({"look"}, "pad.left_stick", tiller::Resolution::swap));
    check(controls.unbind({.action = "crouch", .device = "pad"}));
    check(controls.apply());
    EXPECT_THAT(game.keys("jump"), ElementsAre("key.j", "mouse.back"));
    EXPECT_THAT(game.keys("move", Side::up), ElementsAre("key.up"));
    EXPECT_THAT(game.buttons("move"), ElementsAre("pad.right_stick"));
    EXPECT_THAT(game.buttons("crouch"), IsEmpty());
    EXPECT_FALSE(controls.changed());
}

TEST(Binding, BackToTheDefaultSavesNothing) {
    Game game;
    EXPECT_OK(game.controls.bind({"move", Side::up}, "key.i"));
    EXPECT_OK(game.controls.bind({"move", Side::up}, "key.w"));
    EXPECT_EQ(game.controls.settings(), Settings{});
}

TEST(Binding, KeepsTheSlotsScaleAndCurve) {
    Game game;
    game.plug("pad1");
    EXPECT_OK(game.controls.bind({"look"}, "pad.left_stick", swap));
    game.move("pad1.left_stick", 0.55F);  // Half way, after the dead zone.
    EXPECT_TRUE(is_near(game.input.last_frame()[game.input.motion("look")], {120 * 0.25F * 0.01F, 0}, 1e-3F));
    EXPECT_THAT(game.buttons("move"), ElementsAre("pad.right_stick"));
}

TEST(Binding, KeepsTheTriggerOfASlotThatWasEmptyAndOfANewOne) {
    Game game;
    EXPECT_OK(game.controls.unbind({"use"}));
    EXPECT_OK(game.controls.bind({"use"}, "key.g"));
    EXPECT_OK(game.controls.bind({.action = "use", .index = 1}, "mouse.middle"));
    EXPECT_EQ(game.controls.prompt(Slot{"use"}).text, "Hold G");
    EXPECT_EQ(game.controls.prompt(Slot{.action = "use", .index = 1}).text, "Hold Middle click");
}

TEST(Binding, DropsOnlyTheOptionsThatTheNewControlCannotHave) {
    Game game{
        "[actions]\nlook = 'motion'\n[bindings.play]\nlook = { control = 'pad.right_stick', snapback = true, scale = "
        "90 }"};
    const auto binding = [&] { return game.input.profile().contexts[0].bindings[0].bindings[0]; };
    EXPECT_OK(game.controls.bind({"look"}, "pad.dpad"));
    EXPECT_EQ(binding(), (Binding{.control = "pad.dpad", .scale = {90, 90}}));
    EXPECT_OK(game.controls.bind({"look"}, "pad.gyro"));
    EXPECT_EQ(binding(), Binding{"pad.gyro"}) << "degrees a second are no scale for a gyro";
}

TEST(Binding, AnActionMayStartWithNone) {
    Game game{"[actions]\nping = 'button'\njump = 'button'\n[bindings.play]\njump = 'key.space'"};
    EXPECT_EQ(game.controls.slots("keyboard").size(), 2U);
    EXPECT_OK(game.controls.bind({"ping"}, "key.p"));
    EXPECT_TRUE(game.fires("key.p", "ping"));
}

TEST(Binding, SplitsACompositeThatMixesDevices) {
    Game game{
        "[actions]\nx = 'axis'\n[bindings.play]\nx = { negative = ['key.a', 'pad.west'], positive = ['key.d', "
        "'pad.east'] }"};
    EXPECT_OK(game.controls.bind({"x", Side::negative}, "key.j"));
    EXPECT_THAT(game.keys("x", Side::negative), ElementsAre("key.j"));
    EXPECT_THAT(game.keys("x", Side::positive), ElementsAre("key.d"));
    EXPECT_THAT(game.buttons("x", Side::negative), ElementsAre("pad.west"));
}

TEST(Binding, RefusalsSayWhyAndChangeNothing) {
    Game game;
    EXPECT_THAT(to_string(game.controls.bind({"jmup"}, "key.j")), HasSubstr("did you mean 'jump'"));
    EXPECT_THAT(to_string(game.controls.bind({"jump"}, "key.spcae")), HasSubstr("did you mean 'key.space'"));
    EXPECT_THAT(to_string(game.controls.bind({"move"}, "key.j")), HasSubstr("cannot drive 'move'"));
    EXPECT_THAT(to_string(game.controls.bind({"jump"}, "")), HasSubstr("cannot drive"));
    EXPECT_THAT(to_string(game.controls.bind({.action = "jump", .context = "boat"}, "key.j")), HasSubstr("'boat'"));
    EXPECT_FALSE(game.controls.changed());
}

TEST(Binding, CancelsOnlyTheHoldThatChanged) {
    Game game;
    game.move("key.space", 1).move("key.c", 1);
    EXPECT_OK(game.controls.bind({"jump"}, "key.j"));
    game.wait();
    EXPECT_TRUE(game.input.last_frame()[game.input.button("jump")].cancelled());
    EXPECT_TRUE(game.input.last_frame()[game.input.button("crouch")].held());
}

TEST(Binding, BelongsToOnePlayer) {
    Game game{"players = 2\n" + shooter};
    PlayerControls second{game.input, {}, Player{2}};
    EXPECT_OK(second.bind({"jump"}, "pad.north"));
    EXPECT_THAT(game.buttons("jump"), ElementsAre("pad.south"));
    EXPECT_NE(game.input.profile(Player{2}), game.input.profile(Player{1}));
}

TEST(Reset, UndoesASwapOrAReplacementFromEitherEnd) {
    for (const Resolution choice : {swap, replace}) {
        Game game;
        EXPECT_OK(game.controls.bind({"jump"}, "key.w", choice));
        game.controls.reset({"move"});
        EXPECT_EQ(game.controls.settings(), Settings{});
    }
    Game game;
    EXPECT_OK(game.controls.bind({"jump"}, "key.c", swap));
    EXPECT_OK(game.controls.bind({"fire"}, "key.x"));
    game.controls.reset({"jump"});
    EXPECT_THAT(game.keys("crouch"), ElementsAre("key.c"));
    EXPECT_TRUE(game.controls.customised({"fire"}));
    game.controls.reset_all();
    EXPECT_EQ(game.controls.settings(), Settings{});
}

TEST(Presets, AreCopiedChangedRenamedAndDeleted) {
    Game game;
    EXPECT_OK(game.controls.use_preset("southpaw"));
    EXPECT_OK(game.controls.bind({"jump"}, "key.j"));
    const Profile before = game.input.profile();
    EXPECT_OK(game.controls.copy_preset("Mine"));
    EXPECT_EQ(game.input.profile(), before);

    EXPECT_OK(game.controls.bind({"jump"}, "key.k"));
    EXPECT_OK(game.controls.rename_preset("Mine", "Ours"));
    EXPECT_THAT(game.controls.presets(), ElementsAre("", "southpaw", "Ours"));
    EXPECT_OK(game.controls.use_preset(""));
    EXPECT_THAT(game.keys("jump"), ElementsAre("key.j"));
    EXPECT_OK(game.controls.bind({"fire"}, "key.x"));

    EXPECT_OK(game.controls.use_preset("Ours"));
    EXPECT_THAT(game.keys("jump"), ElementsAre("key.k"));
    EXPECT_THAT(game.keys("fire"), ElementsAre("mouse.left"));
    EXPECT_THAT(game.buttons("move"), ElementsAre("pad.right_stick"));
    EXPECT_OK(game.controls.delete_preset("Ours"));
    EXPECT_THAT(game.buttons("move"), ElementsAre("pad.left_stick"));
}

TEST(Presets, RefuseBadNamesAndChangesToTheGames) {
    Game game;
    for (const std::string& name : {std::string{" "}, {"southpaw"}, std::string(257, 'a'), {"\xFF"}}) {
        EXPECT_FALSE(game.controls.copy_preset(name).empty()) << name;
    }
    EXPECT_FALSE(game.controls.delete_preset("southpaw").empty());
    EXPECT_FALSE(game.controls.rename_preset("southpaw", "mine").empty());
    EXPECT_THAT(to_string(game.controls.use_preset("southpow")), HasSubstr("did you mean 'southpaw'"));
    EXPECT_FALSE(game.controls.changed());
}

TEST(AnActionThatIsBoundAlikeInTwoContexts, IsReboundAndResetInBoth) {
    Game game{R"(
        start = ["play"]
        actions = { pause = "button", jump = "button", quit = "button" }
        contexts.menu.blocks = "all"
        bindings.play = { pause = ["key.escape", "pad.start"], jump = "key.space" }
        bindings.menu = { pause = ["key.escape", "pad.east"], quit = "key.q" })"};
    const auto in_menu = [&](const char* device) {
        return game.controls.bound({.action = "pause", .device = device, .context = "menu"});
    };
    EXPECT_OK(game.controls.bind({"pause"}, "key.p"));
    EXPECT_OK(game.controls.bind({"pause"}, "pad.back"));
    EXPECT_EQ(in_menu("keyboard"), Names{"key.p"});
    EXPECT_EQ(in_menu("pad"), Names{"pad.east"});

    const std::optional<Conflict> conflict = game.controls.find_conflict({"pause"}, "key.q");
    ASSERT_TRUE(conflict);
    EXPECT_EQ(conflict->others.at(0).action, "quit");

    game.controls.reset({.action = "pause", .device = "keyboard"});
    EXPECT_EQ(in_menu("keyboard"), Names{"key.escape"});
}

TEST(Calibrating, TakesNothingThatSettingsCouldNotKeep) {
    std::string saved;
    Game game{shooter, store_in(saved)};
    Calibration calibration;
    calibration.left_stick.reach.fill(3.5F);
    game.controls.calibrate(game.plug("pad1", {.id = "a"}).device("pad1"), calibration);
    EXPECT_OK(game.controls.bind({"jump"}, "key.j"));
    EXPECT_OK(game.controls.apply());
    EXPECT_EQ(Game(shooter, store_in(saved)).keys("jump"), Names{"key.j"});
}

TEST(ExampleMenu, RebindsAndSettlesAConflict) {
    std::string saved;
    Game game{example::profile, store_in(saved)};
    example::Menu menu{game.controls};
    for (const char* key : {"key.down", "key.enter", "key.c", "key.enter", "key.escape"}) {
        menu.update(game.move(key, 1).input.last_frame());
        menu.update(game.move(key, 0).input.last_frame());
    }
    EXPECT_THAT(menu.lines(), ::testing::Contains("> Fire: C"));
    EXPECT_THAT(menu.lines(), ::testing::Contains("  Crouch: Left click"));
    EXPECT_THAT(saved, HasSubstr("fire.keyboard"));
}

}  // namespace
}  // namespace tiller::test::rebinding_test
