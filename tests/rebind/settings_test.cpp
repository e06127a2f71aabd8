#include "rebind/game.hpp"
#include "tiller/profile_file.hpp"

namespace tiller::test::settings_test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Tuning tuning_of(const Game& game, const std::string& action, const std::string& device) {
    for (const Tuning& tuning : game.controls.tunings()) {
        if (tuning.action == action && tuning.device == device) return tuning;
    }
    return {};
}

std::string replaced(std::string text, const std::string& old_text, const std::string& new_text) {
    for (std::size_t at = 0; (at = text.find(old_text, at)) != std::string::npos; at += new_text.size()) {
        text.replace(at, old_text.size(), new_text);
    }
    return text;
}

TEST(Updates, ANewDefaultGivesWayAndComesBackWhenItsKeyIsFree) {
    std::string saved = "[bindings.play]\njump.keyboard = ['key.g']";
    Game game{replaced(shooter, "ping = []", "ping = ['key.g', 'pad.north']"), store_in(saved)};
    EXPECT_THAT(game.keys("ping"), IsEmpty());
    EXPECT_THAT(game.buttons("ping"), ElementsAre("pad.north"));
    EXPECT_THAT(to_string(game.controls.report()), AllOf(HasSubstr("'ping' is left off"), HasSubstr("jump.keyboard")));
    EXPECT_OK(game.controls.bind({"jump"}, "key.j"));
    EXPECT_THAT(game.keys("ping"), ElementsAre("key.g"));
}

TEST(Updates, ASharedDefaultSurvivesASecondKey) {
    Game game{replaced(shooter, "ping = []", "ping = { control = 'key.f', on = 'tap' }")};
    EXPECT_OK(game.controls.bind({.action = "use", .index = 1}, "key.g"));
    EXPECT_THAT(game.keys("ping"), ElementsAre("key.f"));
}

TEST(Updates, ARenamedActionKeepsItsBindingsAndTuning) {
    std::string saved = "[bindings.play]\nduck.keyboard = ['key.x']\n[tuning.duck]\nkeyboard = { toggle = true }";
    Game game{replaced(shooter, "crouch = \"button\"", "crouch = { type = 'button', was = ['duck'] }"),
              store_in(saved)};
    EXPECT_TRUE(game.press("key.x").input.last_frame()[game.input.button("crouch")].held());
    EXPECT_OK(game.controls.apply());
    EXPECT_THAT(saved, AllOf(HasSubstr("crouch.keyboard"), Not(HasSubstr("duck"))));
}

TEST(Updates, WhatDoesNotFitIsReportedKeptAndWrittenBack) {
    std::string saved = R"(
        preset = "gone"
        colour = "red"
        [bindings.play]
        taunt.keyboard = ["key.t"]
        jump.keyboard = ["pad.north"]
        fire.wand = ["wand.tip"]
        move.pad = ["pad.south"]
        pause.keyboard = []
        crouch.keyboard = ["key.x"]
        [bindings.boat]
        jump.keyboard = ["key.b"]
        [tuning.taunt]
        pad = { toggle = true })";
    const Settings before = parse_settings(saved).value();
    Game game{shooter, store_in(saved)};
    EXPECT_THAT(
        to_string(game.controls.report()),
        AllOf(HasSubstr("preset 'gone'"), HasSubstr("'colour'"), HasSubstr("bindings.play.taunt.keyboard"),
              HasSubstr("'pad.north' does not belong"), HasSubstr("'wand'"), HasSubstr("bindings.play.move.pad"),
              HasSubstr("essential"), HasSubstr("'boat'"), HasSubstr("tuning.taunt.pad")));
    EXPECT_TRUE(game.fires("key.x", "crouch"));
    EXPECT_TRUE(game.fires("key.escape", "pause"));
    EXPECT_OK(game.controls.bind({"ping"}, "key.p"));
    game.controls.reset({"ping"});
    EXPECT_OK(game.controls.apply());
    EXPECT_EQ(parse_settings(saved).value(), before);
}

TEST(Updates, CopyingAPresetLosesNoEntry) {
    std::string saved = "[bindings.play]\ntaunt.keyboard = ['key.t']";
    Game game{shooter, store_in(saved)};
    EXPECT_OK(game.controls.copy_preset("Mine"));
    EXPECT_OK(game.controls.apply());
    EXPECT_THAT(saved, HasSubstr("taunt"));
    EXPECT_THAT(Game(shooter, store_in(saved)).controls.presets(), ElementsAre("", "southpaw", "Mine"));
}

TEST(Loading, DamagedSettingsAreNotHalfApplied) {
    for (const std::string damage : {"jump.pad = [", "jump.keyboard = []"}) {
        std::string saved = "[bindings.play]\njump.keyboard = ['key.j']\n" + damage;
        const Game game{shooter, store_in(saved)};
        EXPECT_THAT(game.keys("jump"), ElementsAre("key.space"));
        EXPECT_THAT(to_string(game.controls.problems()), HasSubstr("settings:"));
    }
}

TEST(Keeping, CancelGoesBackToWhatWasApplied) {
    std::string saved;
    Game game{shooter, store_in(saved)};
    game.plug("pad1", {.id = "worn"}).at(10);
    EXPECT_OK(game.controls.bind({"jump"}, "key.j"));
    EXPECT_OK(game.controls.apply());
    const Profile applied = game.input.profile();

    EXPECT_OK(game.controls.bind({"jump"}, "key.k"));
    game.controls.calibrate(game.device("pad1"), {.left_stick = {.centre = {0.3F, 0}}});
    EXPECT_TRUE(game.controls.changed());
    game.controls.cancel();
    EXPECT_FALSE(game.controls.changed());
    EXPECT_EQ(game.input.profile(), applied);
    EXPECT_EQ(game.input.calibration(game.device("pad1")), Calibration{});
}

TEST(Keeping, AFailedSaveLosesNothing) {
    Game game{shooter, {.save = [](const Settings&) { return Errors{{"the disk is full"}}; }}};
    EXPECT_OK(game.controls.bind({"jump"}, "key.j"));
    EXPECT_FALSE(game.controls.apply().empty());
    EXPECT_TRUE(game.controls.changed());
    EXPECT_THAT(to_string(game.controls.problems()), HasSubstr("disk is full"));
    EXPECT_TRUE(game.fires("key.j", "jump"));
}

TEST(Keeping, CalibrationAndRumbleComeBackAfterARestart) {
    std::string saved;
    Game first{shooter, store_in(saved)};
    first.plug("pad1", {.id = "worn"}).at(10);
    EXPECT_OK(first.controls.set_settings({.pad = {.rumble = 0.5F}}));
    first.controls.calibrate(first.device("pad1"), {.left_stick = {.centre = {0.3F, 0}}});
    EXPECT_OK(first.controls.apply());

    Game second{shooter, store_in(saved)};
    second.plug("pad1", {.id = "worn"}).at(10);
    EXPECT_EQ(second.move("pad1.left_stick", 0.3F).input.last_frame()[second.input.vector("move")], Vec2{});
    second.press("pad1.south").input.rumble({.low = 1});
    ASSERT_EQ(second.wait().input.motor_commands().size(), 1U);
    EXPECT_FLOAT_EQ(second.input.motor_commands()[0].low, 0.5F);
}

TEST(Reloading, KeepsThePlayersChangesAndSurvivesAMistake) {
    Game game;
    EXPECT_OK(game.controls.bind({"jump"}, "key.j"));
    EXPECT_OK(game.controls.reload(parse_profile("format = 1\n" + replaced(shooter, "key.c", "key.x"))));
    EXPECT_TRUE(game.fires("key.j", "jump"));
    EXPECT_TRUE(game.fires("key.x", "crouch"));

    for (const std::string& broken : {replaced(shooter, "key.c", "key.cc"), "players = 2\n" + shooter}) {
        EXPECT_FALSE(game.controls.reload(parse_profile("format = 1\n" + broken)).empty());
        EXPECT_FALSE(game.controls.problems().empty());
        EXPECT_TRUE(game.fires("key.x", "crouch"));
    }
    EXPECT_OK(game.controls.reload(profile_of(shooter)));
    EXPECT_OK(game.controls.problems());
}

TEST(Reloading, CarriesAppliedAndOpenChangesToARenamedAction) {
    std::string saved =
        "bindings.play.crouch.keyboard = ['key.x']\ntuning.crouch.pad = { threshold = 0.9, future = 1 }";
    Game game{shooter, store_in(saved)};
    EXPECT_OK(game.controls.bind({"crouch"}, "pad.left_trigger"));
    const std::string renamed = replaced(replaced(shooter, "crouch", "duck"), "duck = \"button\"",
                                         "duck = { type = 'button', was = ['crouch'] }");
    EXPECT_OK(game.controls.reload(profile_of(renamed)));
    EXPECT_TRUE(game.fires("key.x", "duck"));
    EXPECT_OK(game.controls.apply());
    EXPECT_THAT(
        saved, AllOf(HasSubstr("duck.keyboard"), HasSubstr("duck.pad"), HasSubstr("future"), Not(HasSubstr("crouch"))));
}

TEST(Reloading, LeavesARowThatIsGoneHarmless) {
    Game game;
    for (const Slot& gone : {Slot{.action = "horn"}, Slot{.action = "jump", .device = "pad", .context = "car"}}) {
        EXPECT_OK(game.controls.reload(profile_of(shooter)));
        game.controls.capture(gone);
        EXPECT_OK(game.controls.reload(
            profile_of(replaced(replaced(shooter, "horn", "bell"), "bindings.car", "bindings.bike"))));
        EXPECT_EQ(game.controls.capturing(), nullptr);
        game.controls.capture(gone);
        EXPECT_EQ(game.controls.capturing(), nullptr);
        EXPECT_THAT(game.controls.bound(gone), IsEmpty());
        EXPECT_FALSE(game.controls.customised(gone) || game.controls.fits(gone, "pad.south"));
        EXPECT_FALSE(game.controls.find_conflict(gone, "pad.south"));
        EXPECT_FALSE(game.controls.bind(gone, "pad.south").empty() || game.controls.unbind(gone).empty());
        EXPECT_EQ(game.controls.prompt(gone).text, "");
        EXPECT_NE(game.controls.label(gone), "");
        game.controls.reset(gone);
        EXPECT_FALSE(game.controls.changed());
    }
    EXPECT_FALSE(game.controls.tune({.action = "horn", .device = "pad", .toggle = true}).empty());
}

TEST(Locking, KeepsSettingsFromAnActionOrAContext) {
    std::string saved = "bindings.play.jump.keyboard = ['key.j']\nbindings.car.horn.keyboard = ['key.k']";
    Game game{replaced(shooter, "description = \"Clear low walls\"", "locked = true") + "[contexts.car]\nlocked = true",
              store_in(saved)};
    EXPECT_THAT(game.keys("jump"), ElementsAre("key.space"));
    EXPECT_THAT(game.keys("horn"), ElementsAre("key.h"));
    EXPECT_THAT(to_string(game.controls.report()), AllOf(HasSubstr("'jump' is locked"), HasSubstr("'car' is locked")));
}

TEST(Tuning, OffersWhatAppliesWithTheProfilesValues) {
    const Game game;
    EXPECT_EQ(tuning_of(game, "look", "pad"), (Tuning{.action = "look",
                                                      .device = "pad",
                                                      .sensitivity = 1,
                                                      .invert_x = false,
                                                      .invert_y = false,
                                                      .deadzone = 0.15F,
                                                      .outer = 0.95F,
                                                      .curve = 2,
                                                      .sensitivity_y = 1}));
    EXPECT_EQ(tuning_of(game, "fire", "pad"),
              (Tuning{.action = "fire", .device = "pad", .toggle = false, .threshold = 0.5F, .turbo = false}));
    EXPECT_EQ(tuning_of(game, "use", "keyboard"),
              (Tuning{.action = "use", .device = "keyboard", .toggle = false, .ms = 400}));
    EXPECT_EQ(tuning_of(game, "move", "keyboard"), (Tuning{.action = "move", .device = "keyboard", .toggle = false}));
    EXPECT_EQ(tuning_of(game, "pause", "keyboard"), Tuning{});
}

TEST(Tuning, SavesOnlyDifferencesAndFollowsTheActionToAnotherStick) {
    Game game;
    game.plug("pad1");
    Tuning look = tuning_of(game, "look", "pad");
    look.sensitivity = 2;
    look.invert_y = true;
    look.deadzone = 0.35F;
    EXPECT_OK(game.controls.tune(look));
    EXPECT_THAT(
        game.controls.settings().tuning,
        ElementsAre(Tuning{.action = "look", .device = "pad", .sensitivity = 2, .invert_y = true, .deadzone = 0.35F}));

    EXPECT_OK(game.controls.use_preset("southpaw"));
    const Motion turn = game.input.motion("look");
    EXPECT_TRUE(
        is_near(game.move("pad1.left_stick", 0, 0.65F).input.last_frame()[turn], {0, -240 * 0.25F * 0.01F}, 1e-3F));
    game.move("pad1.left_stick", 0, 0);
    EXPECT_TRUE(is_near(game.move("mouse.motion", 0, 10).input.last_frame()[turn], {0, 1}, 1e-3F));

    EXPECT_OK(game.controls.tune({"look", "pad"}));
    EXPECT_THAT(game.controls.settings().tuning, IsEmpty());
}

TEST(Tuning, ChangesTimingAndRefusesWhatIsOutOfRange) {
    Game game;
    EXPECT_OK(game.controls.tune({.action = "use", .device = "keyboard", .ms = 100}));
    EXPECT_EQ(game.down("key.f").at(200).edges("use"), "press@100");
    EXPECT_THAT(to_string(game.controls.tune({.action = "look", .device = "pad", .sensitivity = -1})),
                HasSubstr("sensitivity"));
    EXPECT_OK(game.controls.tune({.action = "move", .device = "pad", .deadzone = 0.8F, .outer = 0.2F}));
    EXPECT_OK(game.controls.report());
}

}  // namespace
}  // namespace tiller::test::settings_test
