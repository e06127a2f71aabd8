#include <string>
#include <vector>

#include "rebind/game.hpp"

namespace tiller::test::settings_tuning_test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

const std::string adventure = R"(
start = ["play"]
[actions]
move = "vector"
look = { type = "motion", scale_while = { aim = 0.5, scope = 0.25 } }
aim = "button"
scope = "button"
mash = "button"
crouch = "button"
run = "button"
dash = "button"
evade = "button"
sprint = "button"
debug = { type = "button", hidden = true }
shot = { type = "button", locked = true }
accept = "button"
next_tab = "button"
[bindings.play]
move = { up = "key.w", down = "key.s", left = "key.a", right = "key.d" }
look = ["mouse.motion", { control = "pad.right_stick", scale = 100 }, "action.aim + pad.gyro"]
aim = ["mouse.right", "pad.left_shoulder"]
scope = "key.z"
mash = "key.m"
crouch = { control = "key.c", on = "toggle" }
run = { control = "key.r", on = "hold", ms = 200 }
dash = { control = "key.x", on = "double_tap" }
evade = ["key.q", "pad.east"]
sprint = { control = "action.evade", on = "hold", ms = 200 }
debug = "key.f1"
shot = "key.f12"
[contexts.menu]
blocks = "all"
[bindings.menu]
accept = ["key.enter", "pad.south"]
next_tab = "pad.right_shoulder"
)";

Tuning offer_for(const Game& game, const std::string& action, const std::string& device = "keyboard") {
    for (const Tuning& tuning : game.controls.tunings()) {
        if (tuning.action == action && tuning.device == device) return tuning;
    }
    return {};
}

TEST(Tuning, ScalesTheVerticalAndReplacesOneFactorOnOneDevice) {
    Game game{adventure};
    Tuning look = offer_for(game, "look");
    EXPECT_THAT(look.scale_while, ElementsAre(ScaleWhile{"aim", 0.5F}, ScaleWhile{"scope", 0.25F}));
    look.sensitivity = 2;
    look.sensitivity_y = 0.5F;
    look.scale_while[0].factor = 0.3F;
    EXPECT_OK(game.controls.tune(look));
    EXPECT_EQ(offer_for(game, "look"), look);
    EXPECT_THAT(to_toml(game.controls.settings()),
                HasSubstr("keyboard = { sensitivity = 2, sensitivity_y = 0.5, scale_while = { aim = 0.3 } }"));

    const Motion turn = game.input.motion("look");
    EXPECT_TRUE(is_near(game.move("mouse.motion", 10, 10).input.last_frame()[turn], {20, 10}));
    EXPECT_TRUE(is_near(game.move("mouse.right", 1).move("mouse.motion", 10, 10).input.last_frame()[turn], {6, 3}));
    game.plug("pad1");
    EXPECT_TRUE(is_near(game.move("pad1.right_stick", 1).wait().input.last_frame()[turn], {0.5F, 0}, 1e-3F));
    EXPECT_TRUE(
        is_near(game.move("pad1.right_stick", 0).move("key.z", 1).move("mouse.motion", 10, 0).input.last_frame()[turn],
                {1.5F, 0}));
}

TEST(Tuning, BringsTheRimOfAMouseThatActsAsAStickNearer) {
    Game game{"actions.steer = 'vector'\nbindings.play.steer = { control = 'mouse.motion', radius = 200 }"};
    EXPECT_OK(game.controls.tune({.action = "steer", .device = "keyboard", .sensitivity = 0.5F}));
    EXPECT_TRUE(is_near(game.at(10).set("mouse.motion", 200, 0).value("steer", 15), {0.5F, 0}));
    EXPECT_TRUE(is_near(game.at(50).set("mouse.motion", 900, 0).value("steer", 55), {1, 0}));
}

TEST(Tuning, LatchesAHoldAndEachDirection) {
    Game game{adventure};
    EXPECT_OK(game.controls.tune({.action = "run", .device = "keyboard", .toggle = true}));
    EXPECT_OK(game.controls.tune({.action = "move", .device = "keyboard", .toggle = true}));
    game.at(10).tap("key.w").at(50).tap("key.s").at(100).tap("key.r", 250).at(500).tap("key.r", 250).at(800);
    EXPECT_EQ(game.value("move", 45), (Vec2{0, 1}));
    EXPECT_EQ(game.value("move", 95), Vec2{});
    EXPECT_EQ(game.edges("run"), "press@300 release@700");
}

TEST(Tuning, RepeatsAHeldButtonInPlaceOfAToggle) {
    Game game{adventure};
    Tuning crouch = offer_for(game, "crouch");
    EXPECT_EQ(crouch, (Tuning{.action = "crouch", .device = "keyboard", .toggle = true, .turbo = false}));
    crouch.turbo = true;
    EXPECT_OK(game.controls.tune(crouch));
    crouch = offer_for(game, "crouch");
    EXPECT_EQ(crouch,
              (Tuning{.action = "crouch", .device = "keyboard", .toggle = false, .every_ms = 100, .turbo = true}));
    crouch.every_ms = 50;
    EXPECT_OK(game.controls.tune(crouch));
    EXPECT_EQ(game.at(10).tap("key.c", 120).at(200).edges("crouch"),
              "press@10 release@60 press@60 release@110 press@110 release@130");
    EXPECT_OK(game.controls.report());

    crouch.toggle = true;
    EXPECT_OK(game.controls.tune(crouch));
    EXPECT_THAT(game.controls.settings().tuning, IsEmpty());
}

TEST(Tuning, GivesASlowHandTimeForADoubleTap) {
    Game game{adventure};
    EXPECT_EQ(offer_for(game, "dash").tap_ms, 200);
    EXPECT_EQ(game.at(10).tap("key.x", 400).at(900).tap("key.x").at(2000).edges("dash"), "");
    EXPECT_OK(game.controls.tune({.action = "dash", .device = "keyboard", .ms = 1000, .tap_ms = 500}));
    EXPECT_THAT(game.at(3000).tap("key.x", 400).at(3900).tap("key.x").at(4000).edges("dash"), StartsWith("press@3900"));
}

TEST(Tuning, OfABindingMadeOfActionsIsOneForAllThatDriveIt) {
    Game game{adventure};
    Tuning sprint = offer_for(game, "sprint", "pad");
    EXPECT_EQ(sprint, (Tuning{.action = "sprint", .device = "pad", .toggle = false, .ms = 200}));
    EXPECT_EQ(offer_for(game, "sprint", "touch"), Tuning{});
    sprint.toggle = true;
    EXPECT_OK(game.controls.tune(sprint));
    EXPECT_EQ(offer_for(game, "sprint").toggle, true);
    EXPECT_EQ(game.at(10).tap("key.q", 300).at(500).edges("sprint"), "press@210");
    EXPECT_OK(game.controls.report());
    EXPECT_OK(game.controls.tune({"sprint", "keyboard"}));
    EXPECT_THAT(game.controls.settings().tuning, IsEmpty());
}

TEST(Tuning, OffersOnlyWhatMakesSense) {
    const Game game{adventure};
    for (const std::string action : {"debug", "shot", "accept", "next_tab", "evade"}) {
        for (const std::string device : {"keyboard", "pad"})
            EXPECT_EQ(offer_for(game, action, device), Tuning{}) << action;
    }
    EXPECT_EQ(offer_for(game, "aim"), (Tuning{.action = "aim", .device = "keyboard", .toggle = false}));
    EXPECT_EQ(offer_for(game, "mash"),
              (Tuning{.action = "mash", .device = "keyboard", .toggle = false, .turbo = false}));
    EXPECT_EQ(offer_for(game, "look", "pad").gyro_sensitivity, 1);
    EXPECT_FALSE(offer_for(game, "look").gyro_sensitivity);
}

TEST(Tuning, ThatCanHaveNoEffectIsReported) {
    std::string saved = R"([tuning]
        look.keyboard = { sensitivity = 2, deadzone = 0.2, scale_while = { aim = 0.1, mash = 2 } }
        mash.keyboard = { toggle = true, turbo = true }
        mash.pad = { turbo = true }
        shot.keyboard = { toggle = true }
        sprint = { keyboard = { ms = 300 }, pad = { ms = 400 } })";
    Game game{adventure, store_in(saved)};
    std::vector<std::string> paths;
    for (const Error& error : game.controls.report()) paths.push_back(error.path);
    EXPECT_THAT(paths, ElementsAre("tuning.shot.keyboard", "tuning.look.keyboard.deadzone",
                                   "tuning.look.keyboard.scale_while.mash", "tuning.mash.keyboard.toggle",
                                   "tuning.mash.pad.turbo", "tuning.sprint.pad.ms"));
    EXPECT_EQ(game.at(10).tap("key.f12").at(50).edges("shot"), "press@10 release@20");
    EXPECT_THAT(to_string(game.controls.tune({.action = "shot", .device = "keyboard", .ms = 100})),
                HasSubstr("locked"));
}

TEST(ActionsInSettings, FollowARename) {
    std::string saved = R"(bindings.play.fire.keyboard = [{ control = "action.scope + key.f", unless = "action.scope" }]
        tuning.look.keyboard.scale_while.scope = 0.1)";
    Game game{
        R"(actions = { aim = { type = "button", was = ["scope"] }, fire = "button", look = { type = "motion", scale_while = { aim = 0.5 } } }
        bindings.play = { aim = "key.z", fire = "key.x", look = "mouse.motion" })",
        store_in(saved)};
    EXPECT_OK(game.controls.report());
    EXPECT_OK(game.controls.apply());
    EXPECT_THAT(saved, AllOf(HasSubstr("action.aim + key.f"), HasSubstr("aim = 0.1"), Not(HasSubstr("scope"))));
}

TEST(ActionsInSettings, ThatMakeALoopCostThatEntryAlone) {
    std::string saved = "[bindings.play]\nmash.keyboard = ['key.k']\nevade.keyboard = ['action.sprint + key.e']";
    Game game{adventure, store_in(saved)};
    EXPECT_THAT(to_string(game.controls.report()), AllOf(HasSubstr("bindings.play.evade.keyboard"), HasSubstr("loop")));
    EXPECT_TRUE(game.fires("key.k", "mash"));
    EXPECT_TRUE(game.fires("key.q", "evade"));
}

}  // namespace
}  // namespace tiller::test::settings_tuning_test
