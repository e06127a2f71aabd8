#include <cstdio>
#include <fstream>
#include <random>

#include "../../examples/rebind_menu/menu.hpp"
#include "rebind/game.hpp"
#include "support/allocations.hpp"
#include "tiller/dictionary_file.hpp"

namespace tiller::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using enum Resolution;

std::string prompt_text(const Game& game, std::string_view action) {
    return game.controls.prompt(game.input.find_action(action).value()).text;
}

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

TEST(Binding, IsOfferedInTheFormThatSuitsTheDevice) {
    const Game game{"[actions]\nmove = 'vector'\n[bindings.play]\nmove = []\n[devices.mat]\nstomp = 'button'"};
    const auto sides = [&](std::string_view device) {
        std::vector<Side> offered;
        for (const Slot& slot : game.controls.slots(device)) offered.push_back(slot.side);
        return offered;
    };
    EXPECT_THAT(sides("pad"), ElementsAre(Side::whole));
    EXPECT_THAT(sides("joy"), ElementsAre(Side::x, Side::y));
    EXPECT_THAT(sides("keyboard"), ElementsAre(Side::up, Side::down, Side::left, Side::right));
    EXPECT_EQ(sides("mat"), sides("keyboard"));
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

TEST(Conflict, OffersSwapReplaceAndKeepBoth) {
    Game game;
    const auto conflict = game.controls.find_conflict({"jump"}, "key.c");
    ASSERT_TRUE(conflict);
    EXPECT_THAT(conflict->others, ElementsAre(Slot{"crouch", Side::whole, 0, "keyboard", "play"}));
    EXPECT_THAT(conflict->choices, ElementsAre(swap, replace, keep_both));

    for (const auto& [choice, crouch] : {std::pair{swap, Names{"key.space"}}, {replace, {}}, {keep_both, {"key.c"}}}) {
        std::string saved;
        Game first{shooter, store_in(saved)};
        EXPECT_OK(first.controls.bind({"jump"}, "key.c", choice));
        EXPECT_OK(first.controls.apply());
        const Game restarted{shooter, store_in(saved)};
        EXPECT_THAT(restarted.keys("jump"), ElementsAre("key.c"));
        EXPECT_EQ(restarted.keys("crouch"), crouch);
        EXPECT_OK(restarted.controls.report());
    }
}

TEST(Conflict, FindsOneDirectionOfAComposite) {
    Game game;
    EXPECT_EQ(game.controls.find_conflict({"jump"}, "key.w")->others[0].side, Side::up);
    EXPECT_OK(game.controls.bind({"jump"}, "key.w", swap));
    EXPECT_THAT(game.keys("move", Side::up), ElementsAre("key.space"));

    EXPECT_OK(game.controls.bind({"move", Side::left}, "key.d", replace));
    EXPECT_THAT(game.keys("move", Side::right), IsEmpty());
    EXPECT_THAT(game.keys("move", Side::down), ElementsAre("key.s"));
}

TEST(Conflict, SeesThroughNamesThatStandForOthers) {
    Game game;
    game.plug("pad1", {.family = PadFamily::nintendo}).at(10);
    EXPECT_EQ(game.controls.find_conflict({"ping"}, "key.left_ctrl + key.s")->others[0].action, "save");
    EXPECT_EQ(game.controls.find_conflict({"back"}, "pad.east")->others[0].action, "accept");
    EXPECT_THAT(game.controls.find_conflict({"jump"}, "pad.left_stick.up")->choices, ElementsAre(replace, keep_both));
    EXPECT_FALSE(game.controls.find_conflict({"ping"}, "key.alt + key.s"));
    EXPECT_FALSE(game.controls.find_conflict({"ping"}, "key.h")) << "the car is another context";
}

TEST(Conflict, SpansTheContextsThatStartTogether) {
    const auto starting = [](const std::string& contexts) {
        return "start = " + contexts + shooter.substr(shooter.find("\n[actions]"));
    };
    const Game game{starting("['play', 'car', 'menu']")};
    EXPECT_EQ(game.controls.find_conflict({"ping"}, "key.h").value().others[0].context, "car");
    EXPECT_FALSE(game.controls.find_conflict({"ping"}, "key.enter")) << "the menu blocks everything";
}

TEST(Essential, CannotBeUnboundTakenOrHidden) {
    Game game;
    EXPECT_THAT(to_string(game.controls.unbind({"pause"})), HasSubstr("essential"));
    EXPECT_THAT(game.controls.find_conflict({"jump"}, "pad.start")->choices, ElementsAre(swap, keep_both));
    EXPECT_THAT(game.controls.find_conflict({"horn"}, "key.escape")->choices, ElementsAre(swap));
    EXPECT_THAT(game.controls.find_conflict({.action = "horn", .index = 1}, "key.escape")->choices, IsEmpty());

    EXPECT_OK(game.controls.bind({.action = "pause", .index = 1}, "key.p"));
    EXPECT_OK(game.controls.unbind({"pause"}));
    EXPECT_THAT(game.keys("pause"), ElementsAre("key.p"));
}

TEST(Essential, CannotMoveUnderAContextThatWouldHideIt) {
    const Game game;
    EXPECT_THAT(game.controls.find_conflict({"pause"}, "key.h").value().choices,
                ::testing::Not(::testing::Contains(keep_both)));
}

TEST(Essential, IsWhateverIsOnEscapeIfTheGameMarksNothing) {
    Game game{"[actions]\nmenu = 'button'\njump = 'button'\n[bindings.play]\nmenu = 'key.escape'\njump = 'key.space'"};
    EXPECT_THAT(to_string(game.controls.unbind({"menu"})), HasSubstr("essential"));
    EXPECT_OK(game.controls.unbind({"jump"}));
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

TEST(Prompts, FollowTheDeviceInUseItsFamilyAndRebinding) {
    Game game;
    EXPECT_EQ(prompt_text(game, "move"), "W A S D");
    EXPECT_EQ(prompt_text(game, "save"), "Ctrl + S");
    EXPECT_EQ(prompt_text(game, "ping"), "");

    game.plug("pad1", {.family = PadFamily::xbox}).plug("pad2", {.family = PadFamily::playstation});
    game.plug("pad3", {.family = PadFamily::nintendo}).at(10);
    for (const auto& [pad, text, id] : {std::tuple{"pad1", "A", "pad.xbox.south"},
                                        {"pad2", "Cross", "pad.playstation.south"},
                                        {"pad3", "B", "pad.nintendo.south"}}) {
        game.press(std::string{pad} + ".north");
        EXPECT_EQ(prompt_text(game, "jump"), text);
        EXPECT_EQ(game.controls.prompt(game.input.button("jump")).glyphs.at(0).id, id);
    }
    EXPECT_OK(game.controls.bind({"jump"}, "pad.left_trigger + pad.dpad.up"));
    EXPECT_EQ(prompt_text(game, "jump"), "ZL + D-pad up");
    EXPECT_EQ(prompt_text(game.press("key.m"), "jump"), "Space");
    EXPECT_EQ(game.controls.prompt_for_control("joy[Pedals].axis2.negative").text, "Axis 3 -");
}

TEST(Prompts, ConfirmFollowsTheFamilyAndThePlayersChoice) {
    Game game;
    game.plug("pad1", {.family = PadFamily::nintendo}).push("menu").at(10);
    EXPECT_TRUE(game.fires("pad1.east", "accept"));
    EXPECT_EQ(prompt_text(game, "accept"), "A");
    EXPECT_OK(game.controls.set_settings({.pad = {.confirm = ConfirmButton::south}}));
    EXPECT_TRUE(game.fires("pad1.south", "accept"));
    EXPECT_EQ(prompt_text(game, "accept"), "B");
    EXPECT_EQ(prompt_text(game, "back"), "A");
}

TEST(Prompts, FollowTheLayout) {
    Game game;
    EXPECT_EQ(prompt_text(game, "move"), "W A S D");
    KeyboardLayout azerty;
    for (const auto& [key, types] : {std::pair{"key.w", U'z'},
                                     {"key.z", U'w'},
                                     {"key.a", U'q'},
                                     {"key.q", U'a'},
                                     {"key.2", U'é'},
                                     {"key.apostrophe", U'ù'}}) {
        azerty.characters[game.input.control(key).index] = types;
    }
    azerty.primary_is_meta = true;
    game.change(azerty);
    EXPECT_EQ(prompt_text(game.wait(), "move"), "Z Q S D");
    EXPECT_EQ(prompt_text(game, "save"), "Cmd + S");
    EXPECT_EQ(game.controls.prompt_for_control("char.z").glyphs.at(0).control, game.input.control("key.w"));
    EXPECT_EQ(game.controls.prompt_for_control("key.2 + key.apostrophe").text, "2 + Ù");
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

TEST(Prompts, AllocateNothingFromFrameToFrame) {
    Game game;
    const Button jump = game.input.button("jump");
    EXPECT_EQ(game.controls.prompt(jump).text, "Space");
    const std::size_t before = allocations();
    for (int frame = 1; frame < 10; ++frame) {
        game.input.frame(ms(frame));
        EXPECT_EQ(game.controls.prompt(jump).glyphs.size(), 1U);
    }
    EXPECT_EQ(allocations(), before);
}

TEST(Words, AreReadFromAFileAsAnEditorSavesIt) {
    const std::string path = ::testing::TempDir() + "tiller words " + std::to_string(std::random_device{}());
    std::ofstream{path, std::ios::binary} << "\xEF\xBB\xBF[action]\r\njump = 'Springen'\r\nfire = 'Feuer'";
    EXPECT_EQ(load_dictionary(path)->text("action.fire"), "Feuer");
    std::ofstream{path} << "\naction.jump = 3";
    EXPECT_EQ(to_string(load_dictionary(path).errors()), path + ":2:15: action.jump must be text in quotes\n");
    std::remove(path.c_str());
}

TEST(Words, ComeFromTheGamesDictionary) {
    Game game;
    EXPECT_EQ(game.controls.label({"move", Side::left}), "Move left");
    EXPECT_EQ(prompt_text(game, "jump"), "Space");
    game.controls.set_dictionary(parse_dictionary(R"(
        "Quick save" = "Schnellspeichern"
        key.space = "Leertaste"
        "action.move" = "Gehen"
        "action.move.up" = "Vorwärts"
        [side]
        left = "Nach links: {0}")")
                                     .value());
    EXPECT_EQ(prompt_text(game, "jump"), "Leertaste");
    EXPECT_EQ(game.controls.label({"save"}), "Schnellspeichern");
    EXPECT_EQ(game.controls.label({"move", Side::up}), "Vorwärts");
    EXPECT_EQ(game.controls.label({"move", Side::left}), "Nach links: Gehen");
    EXPECT_THAT(to_string(parse_dictionary("\nkey.space = 1", "de.toml").errors()), HasSubstr("de.toml:2:"));
}

TEST(Words, AValueIsNeverReadAsAPattern) {
    EXPECT_EQ(Dictionary{}.text("bindings.part", {"{1}%s", "{0}"}), "{1}%s: {0}");
    EXPECT_EQ(Dictionary{}.text("{ {9} {"), "{ {9} {");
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
}  // namespace tiller::test
