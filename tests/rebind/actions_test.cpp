#include "rebind/game.hpp"

namespace tiller::test::actions_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const std::string layered = R"(
[actions]
move = "vector"
lean = "axis"
flip = "button"
evade = "button"
dodge = "button"
sprint = "button"
spells = "button"
attack = "button"
heal = "button"
ward = "button"
taunt = "button"
menu = "button"
pause = { type = "button", essential = true }

[bindings.play]
move = [{ up = "key.w", down = "key.s", left = "key.a", right = "key.d" }, "pad.left_stick"]
lean = "action.move.x"
flip = { control = "action.move.down", on = "double_tap" }
evade = ["key.left_shift", "pad.east"]
dodge = { control = "action.evade", on = "tap" }
sprint = { control = "action.evade", on = "hold" }
spells = "pad.left_shoulder"
attack = ["mouse.left", "pad.west"]
heal = ["key.1", "action.spells + pad.west"]
ward = "action.spells + action.evade"
taunt = []
menu = "key.tab"
pause = { control = "action.menu", on = "tap" }
)";

class ActionsAsControls : public ::testing::Test, public Game {
protected:
    ActionsAsControls() : Game(layered) {
        plug("pad1", {.family = PadFamily::xbox});
        wait().press("pad1.guide");
    }

    bool fires_with(std::string_view held, std::string_view pressed, std::string_view action) {
        const bool fired = move(held, 1).fires(pressed, action);
        move(held, 0);
        return fired;
    }
};

TEST_F(ActionsAsControls, HaveNoRowOfTheirOwn) {
    Names rows;
    for (const Slot& slot : controls.slots("pad")) rows.push_back(slot.action);
    EXPECT_THAT(rows, ElementsAre("move", "evade", "spells", "attack", "heal", "taunt", "menu"));
}

TEST_F(ActionsAsControls, ArePromptedAsThePhysicalControlsBehindThem) {
    const auto all = [&] { return Names{prompt("dodge"), prompt("heal"), prompt("lean"), prompt("flip")}; };
    EXPECT_THAT(all(), ElementsAre("Tap B", "LB + X", "Left stick left/right", "Double-tap Left stick down"));
    EXPECT_EQ(prompt("ward"), "LB + B");
    EXPECT_EQ(controls.prompt(Slot{"heal"}).text, "LB + X");
    EXPECT_EQ(controls.uses("play", "sprint", "pad").at(0).prompt.text, "Hold B");

    EXPECT_OK(controls.bind({"evade"}, "key.space"));
    press("key.m");
    EXPECT_THAT(all(), ElementsAre("Tap Space", "1", "A D", "Double-tap S"));
    EXPECT_EQ(prompt("sprint"), "Hold Space");
}

TEST_F(ActionsAsControls, ShowByTheirLabelInARowOnceUnbound) {
    EXPECT_OK(controls.unbind({"spells"}));
    EXPECT_EQ(controls.prompt(Slot{"heal"}).text, "Spells + X");
    EXPECT_EQ(prompt("heal"), "");
}

TEST_F(ActionsAsControls, ConflictAsThePhysicalControlsDo) {
    EXPECT_EQ(controls.find_conflict({"taunt"}, "pad.left_shoulder + pad.west").value().others.at(0).action, "heal");
    EXPECT_FALSE(controls.find_conflict({"taunt"}, "pad.right_shoulder + pad.west"));
    EXPECT_EQ(controls.find_conflict({"taunt"}, "pad.east").value().others.size(), 1U);
    EXPECT_EQ(told(controls.bind({"taunt"}, "pad.left_shoulder + pad.east")), "The game keeps LB + B for itself.");
}

TEST_F(ActionsAsControls, StayTheModifierWhenOneButtonIsCaptured) {
    controls.capture({"heal"});
    press("pad1.north");
    EXPECT_THAT(buttons("heal"), ElementsAre("action.spells + pad.north"));
    EXPECT_OK(controls.bind({"spells"}, "pad.right_shoulder"));
    EXPECT_EQ(wait().prompt("heal"), "RB + Y");
    EXPECT_TRUE(fires_with("pad1.right_shoulder", "pad1.north", "heal"));

    EXPECT_OK(controls.unbind({"heal"}));
    controls.capture({"heal"});
    press("pad1.north");
    EXPECT_THAT(buttons("heal"), ElementsAre("pad.north"));
}

TEST_F(ActionsAsControls, AreJoinedByAChordThatIsCapturedOnTheirControl) {
    controls.capture({"taunt"});
    move("pad1.left_shoulder", 1).press("pad1.south").move("pad1.left_shoulder", 0);
    EXPECT_THAT(buttons("taunt"), ElementsAre("action.spells + pad.south"));
    controls.capture({"heal"});
    move("pad1.right_shoulder", 1).press("pad1.south").move("pad1.right_shoulder", 0);
    EXPECT_THAT(buttons("heal"), ElementsAre("pad.right_shoulder + pad.south"));
}

TEST_F(ActionsAsControls, AreNotLeftUnableToFire) {
    EXPECT_EQ(told(controls.bind({"evade"}, "mouse.wheel.up")), "With that, Sprint would never work.");
    EXPECT_EQ(told(controls.bind({"spells"}, "pad.west")), "With that, Heal would never work.");
    EXPECT_THAT(told(controls.bind({"heal"}, "action.spells + pad.left_shoulder")), HasSubstr("held and pressed"));
    EXPECT_THAT(to_string(controls.bind({"spells"}, "action.heal + pad.south")), HasSubstr("read itself"));
    EXPECT_THAT(to_string(controls.unbind({.action = "menu", .device = "keyboard"})), HasSubstr("essential"));
    EXPECT_FALSE(controls.changed());
}

const std::string pointing = R"(
[actions]
cursor = "position"
aim = "position"
choose = "vector"
step = "amount"
select = "button"
box = "button"
order = "button"
chat = "button"
zoom = "button"

[bindings.play]
cursor = ["mouse.position", { control = "pad.left_stick", scale = 900 }]
aim = "mouse.position"
choose = { control = "mouse.motion", radius = 200 }
step = { negative = "key.down", positive = "key.up", on = "repeat" }
select = { control = "mouse.left", on = "tap", within = 8 }
box = { control = "mouse.left", on = "drag", resume = true }
order = { control = "mouse.right", on = "tap" }
chat = "char./"
zoom = "char.+"
)";

std::vector<Binding> in_force(const Game& game, std::string_view action) {
    const std::vector<ActionBindings>& entries = game.input.profile().contexts.at(0).bindings;
    return std::ranges::find(entries, action, &ActionBindings::action)->bindings;
}

TEST(ACursor, HasARowOnlyForItsStick) {
    Game game{pointing};
    EXPECT_EQ(game.controls.slots("keyboard").at(0).action, "choose");
    EXPECT_EQ(game.controls.slots("pad").at(0).action, "cursor");
    EXPECT_EQ(game.controls.slots("pad").at(1).action, "choose");
    game.plug("pad1").at(10);
    game.controls.capture({"cursor"});
    game.move("pad1.right_stick", 1);
    EXPECT_EQ(in_force(game, "cursor").at(1), (Binding{.control = "pad.right_stick", .scale = 900}));
}

TEST(TheMouseAsAStick, KeepsItsRadiusThroughARebinding) {
    Game game{pointing};
    EXPECT_OK(game.controls.unbind({"choose"}));
    game.controls.capture({"choose"});
    game.move("mouse.motion", 300);
    EXPECT_EQ(game.controls.settings(), Settings{});
}

TEST(ARepeatingDirection, GoesOnRepeatingWhenItsOppositeMovesToTheWheel) {
    Game game{pointing};
    EXPECT_OK(game.controls.bind({"step", Side::positive}, "mouse.wheel.up"));
    EXPECT_THAT(in_force(game, "step"), ElementsAre(Binding{.negative = {"key.down"}, .on = On::repeat},
                                                    Binding{.positive = {"mouse.wheel.up"}}));
}

TEST(ADrag, SharesAButtonWithAClickThatStaysPut) {
    Game game{pointing};
    EXPECT_EQ(game.prompt("box"), "Drag Left click");
    EXPECT_TRUE(game.controls.find_conflict({"box"}, "mouse.right"));
    EXPECT_OK(game.controls.bind({"select"}, "mouse.middle"));
    EXPECT_FALSE(game.controls.find_conflict({"box"}, "mouse.middle"));
    EXPECT_FALSE(game.controls.fits({"box"}, "mouse.wheel.up"));
    EXPECT_OK(game.controls.bind({"box"}, "pad.south"));
    EXPECT_EQ(in_force(game, "box").at(1), (Binding{.control = "pad.south", .resume = true, .on = On::drag}));
}

TEST(ACharacter, IsItselfInAPromptAndItsKeysInAConflict) {
    Game game{pointing};
    KeyboardLayout german;
    german.characters[game.input.control("key.slash").index] = U'-';
    german.shifted[game.input.control("key.7").index] = U'/';
    game.change(german);
    EXPECT_EQ(game.wait().prompt("chat"), "/");
    EXPECT_TRUE(game.controls.find_conflict({"order"}, "key.shift + key.7"));
    EXPECT_TRUE(game.controls.find_conflict({"order"}, "key.keypad_plus"));
    EXPECT_FALSE(game.controls.find_conflict({"order"}, "key.7"));
}

}  // namespace
}  // namespace tiller::test::actions_test
