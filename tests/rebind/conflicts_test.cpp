#include "rebind/game.hpp"

namespace tiller::test::conflicts_test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using enum Resolution;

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

TEST(Essential, StaysOnEscapeWhenTheGameMarksAnotherAction) {
    Game game{R"(
        actions = { menu = "button", map = { type = "button", essential = true } }
        bindings.play = { menu = "key.escape", map = "key.m" })"};
    EXPECT_EQ(game.told(game.controls.unbind({"menu"})),
              "You could not use the menus without Menu, so it must keep a control.");
    EXPECT_THAT(to_string(game.controls.unbind({"map"})), HasSubstr("essential"));
}

const std::string gestures = R"(
[actions]
dodge = "button"
sprint = "button"
jump = "button"
glide = "button"
use = "button"
dash = "button"
mark = "button"
next = "button"
peek = "button"
map = { type = "button", locked = true }
telemetry = { type = "button", hidden = true }
console = { type = "button", hidden = true, locked = true }

[bindings.play]
dodge = { control = "key.left_shift", on = "tap" }
sprint = { control = "key.left_shift", on = "hold" }
jump = "key.space"
glide = "key.space"
use = { control = "key.e", on = "hold" }
dash = { control = "key.q", on = "double_tap" }
mark = { control = "key.t", on = "tap" }
next = "mouse.wheel.up"
peek = { control = "key.p", unless = "key.alt" }
map = "key.m"
telemetry = "key.f2"
console = "key.f1"
)";

TEST(Conflict, IsNoneBetweenATapAndAHold) {
    std::string saved;
    Game game{gestures, store_in(saved)};
    EXPECT_FALSE(game.controls.find_conflict({"mark"}, "key.e"));
    EXPECT_FALSE(game.controls.find_conflict({"dash"}, "key.e"));
    EXPECT_TRUE(game.controls.find_conflict({"dash"}, "key.t")) << "a double tap is also two taps";
    EXPECT_EQ(game.controls.find_conflict({"next"}, "key.left_shift").value().others.size(), 2U);

    EXPECT_OK(game.controls.bind({"mark"}, "key.e"));
    EXPECT_OK(game.controls.apply());
    Game restarted{gestures, store_in(saved)};
    EXPECT_EQ(restarted.prompt("mark") + ", " + restarted.prompt("use"), "Tap E, Hold E");
    EXPECT_OK(restarted.controls.report());
    EXPECT_EQ(restarted.controls.settings().bindings.size(), 1U);
    restarted.controls.reset({"use"});
    EXPECT_EQ(restarted.prompt("mark"), "Tap E");
}

TEST(Conflict, IsNoneBetweenActionsThatTheGameFiresTogether) {
    Game game{gestures};
    EXPECT_OK(game.controls.bind({"jump"}, "key.j"));
    EXPECT_FALSE(game.controls.find_conflict({"glide"}, "key.j"));
    EXPECT_OK(game.controls.bind({"glide"}, "key.j"));
    EXPECT_THAT(game.keys("jump"), ElementsAre("key.j"));
}

TEST(Conflict, SaysWhatASwapReallyGives) {
    Game game{gestures};
    const auto promises = [&](const Slot& slot, std::string_view control) {
        const Conflict conflict = game.controls.find_conflict(slot, control).value();
        EXPECT_OK(game.controls.bind(slot, control, swap));
        Names said;
        for (const Conflict::Move& move : conflict.moves) {
            EXPECT_EQ(move.prompt, game.controls.prompt(move.slot));
            said.push_back(move.slot.action + ": " + move.prompt.text);
        }
        return said;
    };
    EXPECT_THAT(promises({"sprint"}, "key.p"), ElementsAre("peek: Left Shift", "dodge: Tap P"));
    EXPECT_THAT(promises({"dodge"}, "key.t"), ElementsAre("mark: Tap P"));
    EXPECT_EQ(game.prompt("sprint"), "Hold P");
}

TEST(Conflict, OffersNoSwapThatPutsAHoldOnTheWheel) {
    const Game game{gestures};
    EXPECT_THAT(game.controls.find_conflict({"next"}, "key.e").value().choices, ElementsAre(replace, keep_both));
}

TEST(Refusal, SaysWhyABindingCouldNeverFire) {
    Game game{gestures};
    EXPECT_EQ(game.told(game.controls.bind({"use"}, "mouse.wheel.down")),
              "Wheel down cannot be held down, so this would never work.");
    EXPECT_EQ(game.told(game.controls.bind({"peek"}, "key.left_alt")),
              "Holding Alt switches this off, so it would never work.");
    EXPECT_EQ(game.told(game.controls.bind({"jump"}, "pad.dpad.up + pad.dpad.down")),
              "Two opposite directions cannot be held at once.");
    EXPECT_FALSE(game.controls.fits({"use"}, "mouse.wheel.down"));
    EXPECT_FALSE(game.controls.changed());
}

TEST(Locked, ActionIsNotChangedFromEitherSide) {
    Game game{gestures};
    EXPECT_EQ(game.told(game.controls.bind({"map"}, "key.n")), "Map cannot be changed.");
    EXPECT_EQ(game.told(game.controls.unbind({"map"})), "Map cannot be changed.");
    game.controls.capture({"map"});
    EXPECT_EQ(game.controls.capturing(), nullptr);
    EXPECT_NE(game.controls.refusal(), nullptr);

    EXPECT_THAT(game.controls.find_conflict({"next"}, "key.m").value().choices, ElementsAre(keep_both));
    EXPECT_OK(game.controls.bind({"next"}, "key.m", keep_both));
    EXPECT_TRUE(game.fires("key.m", "map"));
}

TEST(Hidden, ActionKeepsItsControlAndIsNeverNamed) {
    Game game{gestures};
    EXPECT_FALSE(game.controls.find_conflict({"jump"}, "key.f2"));
    EXPECT_OK(game.controls.bind({"jump"}, "key.f2"));
    EXPECT_TRUE(game.fires("key.f2", "telemetry"));
    EXPECT_EQ(game.told(game.controls.bind({"jump"}, "key.f1")), "The game keeps F1 for itself.");
}

}  // namespace
}  // namespace tiller::test::conflicts_test
