// What a save keeps: other writers' changes, values that are wrong, and the other players' calibrations.

#include <array>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "file/files.hpp"
#include "rebind/game.hpp"
#include "support/allocations.hpp"
#include "tiller/profile_file.hpp"

namespace tiller::test::settings_saving_test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

TEST(Saving, KeepsAFileThatWasMendedWhileTheGameRan) {
    std::string saved = "[bindings.play]\njump.keyboard = ['key.j'";
    Game game{shooter, store_in(saved)};
    EXPECT_EQ(game.controls.problems().at(0).reason, "problem.damaged");
    saved += "]\n[pad]\nrumble = 0.5";
    EXPECT_OK(game.controls.bind({"crouch"}, "key.x"));
    EXPECT_OK(game.controls.apply());
    EXPECT_THAT(saved, AllOf(HasSubstr("key.j"), HasSubstr("key.x"), HasSubstr("rumble = 0.5")));
    EXPECT_TRUE(game.fires("key.j", "jump"));
    EXPECT_FALSE(game.controls.changed());
    EXPECT_OK(game.controls.problems());
}

TEST(Saving, WritesAllThatIsInForceOverAFileThatHasBeenDamaged) {
    std::string saved = "[bindings.play]\njump.keyboard = ['key.j']";
    Game game{shooter, store_in(saved)};
    saved += '[';
    EXPECT_OK(game.controls.bind({"crouch"}, "key.x"));
    EXPECT_OK(game.controls.apply());
    EXPECT_THAT(saved, AllOf(HasSubstr("key.j"), HasSubstr("key.x")));
}

TEST(Saving, MergesPresetsAndKnowsUnboundFromUnchanged) {
    std::string saved = "[presets.Old.bindings.play]\njump.keyboard = ['key.o']";
    Game first{shooter, store_in(saved)};
    Game second{shooter, store_in(saved)};
    EXPECT_OK(first.controls.bind({"jump"}, "key.j"));
    EXPECT_OK(first.controls.copy_preset("New"));
    EXPECT_OK(first.controls.apply());
    EXPECT_OK(second.controls.unbind({.action = "jump", .device = "keyboard"}));
    EXPECT_OK(second.controls.delete_preset("Old"));
    EXPECT_OK(second.controls.apply());
    const Settings both = parse_settings(saved).value();
    EXPECT_THAT(both.bindings, ElementsAre(BindingOverride{"play", "jump", "keyboard"}));
    EXPECT_THAT(both.presets, ElementsAre(Preset{"New", {{"play", "jump", "keyboard", {{"key.j"}}}}}));
}

TEST(WrongValues, CostThatValueAloneAndAreWrittenBack) {
    for (const std::string mistake :
         {"future = 1979-05-27T07:32:00Z", "format = \"1\"", "preset = 5.0", "presets = 5", "pad = 5",
          "calibrations = [5]", "pad.rumble = 50", "pad.rumble = nan", "pad.confirm = \"west\"",
          "tuning.look.keyboard.invert_y = \"true\"", "tuning.look.keyboard.sensitivty = 3", "tuning.look.curve = 2",
          "tuning.fire = 1", "tuning.\"\".pad = {}", "bindings.play.crouch = \"key.x\"",
          "bindings.play.crouch.keyboard = [5]",
          "bindings.play.use.keyboard = { control = \"key.u\", future = true }"}) {
        SCOPED_TRACE(mistake);
        std::string saved = "bindings.play.jump.keyboard = ['key.j']\ntuning.look.keyboard.sensitivity = 2\n" + mistake;
        Game game{shooter, store_in(saved)};
        EXPECT_OK(game.controls.problems());
        ASSERT_EQ(game.controls.report().size(), 1U) << to_string(game.controls.report());
        EXPECT_THAT(to_string(game.controls.report()), HasSubstr("settings:3:"));
        EXPECT_THAT(game.keys("jump"), ElementsAre("key.j"));
        EXPECT_THAT(game.keys("crouch"), ElementsAre("key.c"));
        EXPECT_TRUE(is_near(game.move("mouse.motion", 0, 10).input.last_frame()[game.input.motion("look")], {0, 2}));

        const std::vector<WrongValue> before = game.controls.settings().wrong_values;
        EXPECT_OK(game.controls.bind({"ping"}, "key.p"));
        EXPECT_OK(game.controls.apply());
        EXPECT_THAT(saved, HasSubstr(mistake.substr(mistake.find(" = "))));
        EXPECT_EQ(parse_settings(saved)->wrong_values, before);
    }
}

TEST(WrongValues, OutOfRangeAreClamped) {
    const Settings settings = parse_settings("pad.rumble = -2\ntuning.look.pad.sensitivity = 1e300").value();
    EXPECT_EQ(settings.pad.rumble, 0);
    EXPECT_EQ(settings.tuning.at(0).sensitivity, 20);
    EXPECT_EQ(to_string(settings.wrong_values.at(0).errors),
              "settings:1:14: rumble must be from 0 to 1, not -2; 0 is used\n");
}

TEST(WrongValues, FromAStoreWithoutTomlCostThatValueAlone) {
    Settings stored{.bindings = {{"play", "jump", "keyboard", {{"key.j"}}}},
                    .tuning = {{.action = "look",
                                .device = "pad",
                                .sensitivity = 2,
                                .curve = std::numeric_limits<float>::quiet_NaN()}},
                    .pad = {.rumble = -50}};
    const Game game{shooter, {.load = [&] { return stored; }}};
    EXPECT_THAT(to_string(game.controls.problems()), AllOf(HasSubstr("rumble"), HasSubstr("curve")));
    stored.pad.rumble = 0;
    stored.tuning[0].curve.reset();
    EXPECT_EQ(game.controls.settings(), stored);
}

TEST(WrongValues, InAListOfBindingsLeaveTheOthers) {
    std::string saved = R"([bindings.play]
        jump.keyboard = ["key.spcae", 5, "key.j", "pad.north", { control = "key.k", scale = 2, future = 1 }])";
    Game game{shooter, store_in(saved)};
    EXPECT_THAT(game.keys("jump"), ElementsAre("key.j", "key.k"));
    EXPECT_EQ(game.controls.report().size(), 5U) << to_string(game.controls.report());
}

TEST(WrongValues, GoWhenThePlayerReplacesOrResetsThem) {
    std::string saved = "future = 1\npad.rumble = 50\ntuning.look.pad.curve = 'steep'";
    Game game{shooter, store_in(saved)};
    EXPECT_OK(game.controls.tune({.action = "look", .device = "pad", .curve = 3}));
    EXPECT_THAT(to_string(game.controls.report()), Not(HasSubstr("steep")));
    EXPECT_OK(game.controls.apply());
    EXPECT_THAT(saved, AllOf(HasSubstr("curve = 3"), HasSubstr("rumble = 50")));
    game.controls.reset_all();
    EXPECT_OK(game.controls.apply());
    EXPECT_EQ(saved, "format = 1\nfuture = 1\n");
}

TEST(WrongValues, FollowARenamedPresetAndGoWithIt) {
    std::string saved = "presets.Old.colour = 'red'";
    Game game{shooter, store_in(saved)};
    EXPECT_OK(game.controls.rename_preset("Old", "New"));
    EXPECT_OK(game.controls.apply());
    EXPECT_EQ(saved, "format = 1\n\n[presets.New]\ncolour = \"red\"\n");
    EXPECT_OK(game.controls.delete_preset("New"));
    EXPECT_OK(game.controls.apply());
    EXPECT_EQ(saved, "format = 1\n");
}

float turn_of_a_stroke(Rig& rig) {
    const double now = to_seconds(rig.input.now()) * 1000;
    rig.set("mouse.motion", 100, 0).at(now + 10.001);
    return rig.input.last_frame()[rig.input.motion("look")].x;
}

TEST(SecondControls, StartFromTheGamesProfile) {
    std::string saved = "bindings.play.jump.keyboard = ['key.j']\ntuning.look.keyboard.sensitivity = 2";
    Rig rig{shooter};
    for (int visit = 0; visit < 3; ++visit) {
        PlayerControls controls{rig.input, store_in(saved)};
        EXPECT_FLOAT_EQ(turn_of_a_stroke(rig), 20);
        EXPECT_OK(controls.bind({"ping"}, "key." + std::to_string(visit)));
        EXPECT_OK(controls.apply());
        EXPECT_THAT(saved, HasSubstr("key.j"));
        EXPECT_OK(controls.tune({.action = "look", .device = "keyboard", .sensitivity = 5}));  // Never applied.
    }
    PlayerControls{rig.input, store_in(saved)}.reset_all();
    EXPECT_FLOAT_EQ(turn_of_a_stroke(rig), 10);
}

TEST(SecondControls, TakeAProfileThatTheGameGaveMeanwhile) {
    Rig rig{"[actions]\na = 'button'\nb = 'button'\n[bindings.play]\na = 'key.a'\nb = 'key.b'"};
    EXPECT_OK(PlayerControls{rig.input}.bind({"a"}, "key.x"));
    EXPECT_OK(rig.input.use_profile(profile_of("[actions]\na = 'button'\nb = 'button'\n[bindings.play]\nb = 'key.y'")));
    const PlayerControls again{rig.input};
    EXPECT_EQ(rig.at(10).down("key.x").down("key.y").at(30).edges("a"), "press@10");
    EXPECT_EQ(rig.edges("b"), "press@10");
}

TEST(SecondControls, ShareTheSettingsOfOneThatIsAlive) {
    std::string saved;
    Game game{shooter, store_in(saved)};
    const Button jump = game.input.button("jump");
    EXPECT_OK(game.controls.bind({"crouch"}, "key.x"));
    EXPECT_EQ(game.controls.prompt(jump).text, "Space");
    for (const SettingsStore& store : {SettingsStore{}, store_in(saved)}) {
        PlayerControls options{game.input, store};
        const char* key = store.save ? "key.k" : "key.j";
        EXPECT_OK(options.bind({"jump"}, key));
        EXPECT_EQ(game.controls.prompt(jump).text, store.save ? "K" : "J");
        EXPECT_OK(options.apply());
        EXPECT_THAT(saved, AllOf(HasSubstr(key), HasSubstr("key.x")));
    }
    EXPECT_FALSE(game.controls.changed());
    EXPECT_TRUE(game.fires("key.k", "jump"));
}

Calibration centred_at(float x) {
    return {.left_stick = {.centre = {x, 0}}};
}

TEST(Calibrations, MadeThroughTheInputCountAsAChange) {
    std::string saved;
    Game game{shooter, store_in(saved)};
    game.plug("pad1", {.id = "a pad with a long id, which no short string holds"}).at(10);
    for (const float centre : {0.3F, 0.0F}) {
        game.input.calibrate(game.device("pad1"), centred_at(centre));
        const std::size_t before = allocations();
        const bool changed = game.controls.changed();
        EXPECT_EQ(allocations(), before);
        EXPECT_TRUE(changed);
        EXPECT_OK(game.controls.apply());
        EXPECT_FALSE(game.controls.changed());
        EXPECT_EQ(parse_settings(saved)->calibrations.at(0).calibration, centred_at(centre));
    }
}

TEST(Calibrations, AreTakenBackFromAPadThatIsUnplugged) {
    Game game;
    game.plug("pad1", {.id = "worn"}).at(10);
    game.controls.calibrate(game.device("pad1"), centred_at(0.3F));
    game.unplug("pad1").at(50);
    game.controls.cancel();
    EXPECT_FALSE(game.controls.changed());
    EXPECT_THAT(game.input.saved_calibrations(), IsEmpty());
}

/// Two players with a store each, and a pad that one of them holds.
struct Couch : Rig {
    Couch(std::array<std::string, 2>& saved, int holder, int loads_first) : Rig("players = 2\n" + shooter) {
        plug("pad1", {.id = "worn"}).at(10);
        input.assign(device("pad1"), Player{holder});
        for (const int number : {loads_first, 3 - loads_first})
            controls[number].emplace(input, store_in(saved.at(Player{number}.index())), Player{number});
    }
    [[nodiscard]] float centre() const { return input.calibration(device("pad1")).left_stick.centre.x; }

    std::map<int, std::optional<PlayerControls>> controls;
};

TEST(Calibrations, AreNotOverwrittenByAnotherPlayersOldCopy) {
    for (const float centre : {0.3F, 0.0F}) {
        const std::string old = "calibrations = [{ id = 'worn', calibration.left_stick.centre = [0.1, 0] }]";
        std::array<std::string, 2> saved{old, old};
        Couch couch{saved, 1, 1};
        couch.input.calibrate(couch.device("pad1"), centred_at(centre));
        EXPECT_FALSE(couch.controls[2]->changed());
        EXPECT_OK(couch.controls[1]->apply());
        couch.controls[2]->cancel();
        EXPECT_OK(couch.controls[2]->apply());
        couch.controls[2].emplace(couch.input, store_in(saved[1]), Player{2});
        EXPECT_EQ(couch.centre(), centre);
        for (const int first : {1, 2}) EXPECT_EQ(Couch(saved, 2, first).centre(), centre);
    }
}

TEST(Calibrations, MadeInThisRunOutlastALoad) {
    std::string saved =
        "calibrations = [{ id = 'worn', calibration.left_stick.centre = [0.1, 0], saved_at = 4000000000 }]";
    Rig rig{shooter};
    rig.plug("pad1", {.id = "worn"}).input.calibrate(rig.device("pad1"), centred_at(0.3F));
    EXPECT_OK(PlayerControls(rig.input, store_in(saved)).apply());
    EXPECT_THAT(parse_settings(saved)->calibrations,
                ElementsAre(SavedCalibration{"worn", "", centred_at(0.3F), 4000000001}));
}

TEST(Calibrations, OfOtherPadsKeepTheirWrongValues) {
    std::string saved = "calibrations = [{ id = 'other', future = 7 }]";
    Game game{shooter, store_in(saved)};
    game.plug("pad1", {.id = "worn"}).input.calibrate(game.device("pad1"), centred_at(0.3F));
    EXPECT_OK(game.controls.apply());
    EXPECT_THAT(saved, AllOf(HasSubstr("future = 7"), HasSubstr("worn")));
}

TEST(DisabledDevices, StayOffAfterARestartUntilTheyAreSwitchedOn) {
    std::string saved;
    for (const bool on : {false, true}) {
        Game game{shooter, store_in(saved)};
        game.plug("joy1", {.id = "stuck"}).at(10);
        EXPECT_EQ(game.input.device(game.device("joy1"))->enabled, !on);
        EXPECT_FALSE(game.controls.changed());
        game.input.enable(game.device("joy1"), on);
        EXPECT_TRUE(game.controls.changed());
        if (on) saved = "disabled_devices = ['stuck', 'by hand']";
        EXPECT_OK(game.controls.apply());
        EXPECT_FALSE(game.controls.changed());
        EXPECT_THAT(game.input.disabled_devices(), ElementsAre(on ? "by hand" : "stuck"));
    }
    EXPECT_THAT(parse_settings(saved)->disabled_devices, ElementsAre("by hand"));
}

// Both files were written by Tiller 0.1.0, and the edges and values are what it made of them.
TEST(FilesOfTheFirstRelease, OpenWholeAndMeanTheSame) {
    const std::string profile = detail::read_file("formats/0.1/profile.toml").value();
    std::string saved = detail::read_file("formats/0.1/settings.toml").value();
    EXPECT_EQ(to_toml(parse_profile(profile).value()), profile);
    EXPECT_EQ(to_toml(parse_settings(saved).value()), saved);

    Game game{profile.substr(profile.find('\n')), store_in(saved)};
    EXPECT_OK(game.controls.report());
    game.plug("pad1", {.id = "045e:028e", .serial = "A1"}).at(10);
    EXPECT_EQ(game.input.calibration(game.device("pad1")).left_stick.centre, (Vec2{0.2F, -0.1F}));
    game.down("key.j").down("key.g").down("key.n").down("key.c").down("key.up").down("pad1.east").down("pad1.south");
    game.set("pad1.left_trigger", 0.7F).set("mouse.motion", 10, 10);
    game.at(20).up("key.j").up("key.c").up("key.up").up("pad1.east").at(30).set("pad1.left_trigger", 0.9F);
    game.at(40).set("mouse.motion", 10, 10).set("pad1.right_stick", 0.75F).at(50).down("key.c").at(400);
    EXPECT_EQ(game.edges("jump"), "press@10 release@20");
    EXPECT_EQ(game.edges("use"), "press@110");
    EXPECT_THAT(game.edges("next"), ::testing::StartsWith("press@10 release@210 press@210 release@310 press@310"));
    EXPECT_EQ(game.edges("crouch"), "press@10 release@50");
    EXPECT_EQ(game.edges("aim"), "press@30");
    EXPECT_TRUE(is_near(game.value("move", 15), {0, 1}));
    EXPECT_TRUE(is_near(game.value("move", 45), {0.309F, 0}, 1e-3F));
    EXPECT_TRUE(is_near(game.total("look"), {3, -3}));

    EXPECT_OK(game.controls.use_preset("Zoë's"));
    EXPECT_TRUE(game.fires("mouse.back", "jump"));
}

}  // namespace
}  // namespace tiller::test::settings_saving_test
