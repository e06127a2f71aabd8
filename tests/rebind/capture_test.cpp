#include "rebind/game.hpp"

namespace tiller::test::capture_test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class Capturing : public ::testing::Test, public Game {
protected:
    Capturing() {
        plug("pad1");
        wait();
    }

    [[nodiscard]] bool waiting() const { return controls.capturing() != nullptr; }
    [[nodiscard]] Names on(const std::string& device, const std::string& action, Side side = Side::whole) const {
        return controls.bound({.action = action, .side = side, .device = device});
    }
};

TEST_F(Capturing, IgnoresThePressThatOpenedItAndItsRepeats) {
    move("key.enter", 1);
    controls.capture({"jump"});
    move("key.enter", 1).move("key.enter", 1).move("key.enter", 0);
    EXPECT_TRUE(waiting());
    press("key.enter");
    EXPECT_THAT(keys("jump"), ElementsAre("key.enter"));
}

TEST_F(Capturing, KeepsThePressFromTheGame) {
    controls.capture({"jump"});
    move("key.j", 1).wait(100).move("key.j", 0);
    controls.capture({"ping"});
    move("key.c", 1).wait(100);
    EXPECT_OK(controls.resolve(Resolution::keep_both));
    wait().move("key.c", 0);
    EXPECT_EQ(edges("jump") + edges("ping") + edges("crouch"), "");
    EXPECT_TRUE(wait().fires("key.j", "jump"));
}

TEST_F(Capturing, IgnoresDriftAndAStickThatSpringsBack) {
    move("pad1.left_stick", 0, -1).move("pad1.right_stick", 0.25F, 0).move("pad1.left_trigger", 1);
    controls.capture({"ping"});
    move("pad1.left_stick", 0, -0.3F).move("pad1.left_stick", 0, 0.45F).move("pad1.left_stick", 0, 0);
    move("pad1.right_stick", 0.45F, 0.1F).move("pad1.left_trigger", 0).move("pad1.left_trigger", 0.2F);
    EXPECT_TRUE(waiting());
    move("pad1.left_trigger", 0.9F).move("pad1.left_trigger", 0);
    EXPECT_THAT(buttons("ping"), ElementsAre("pad.left_trigger"));
}

TEST_F(Capturing, TakesAMouseStrokeButNoNudge) {
    EXPECT_OK(controls.unbind({"look"}));
    controls.capture({"look"});
    for (int nudge = 0; nudge < 20; ++nudge) move("mouse.motion", 30).wait(190);
    EXPECT_TRUE(waiting());
    move("mouse.motion", 150).move("mouse.motion", 150);
    EXPECT_THAT(keys("look"), ElementsAre("mouse.motion"));

    controls.capture({"ping"});
    move("mouse.motion", 5000).move("mouse.wheel", 0, -0.5F);
    EXPECT_TRUE(waiting());
    controls.cancel_capture();
}

TEST_F(Capturing, TellsAPedalAtRestFromOneThatIsPressed) {
    plug("joy1", {.id = "pedals"}).set("joy1.axis2", -1);
    wait().controls.capture({"ping"});
    move("joy1.axis2", -0.97F);
    plug("joy2", {.id = "throttle"}).set("joy2.axis0", 1);
    wait().move("joy2.axis0", 0.98F);
    EXPECT_TRUE(waiting());
    move("joy1.axis2", 1).move("joy1.axis2", -1).wait(300);
    EXPECT_THAT(on("joy", "ping"), ElementsAre("joy[pedals].axis2"));
    EXPECT_TRUE(fires("joy1.axis2", "ping"));
}

TEST_F(Capturing, TakesTheHalfOfAnAxisForAButton) {
    plug("joy1", {.id = "stick"});
    wait().controls.capture({"ping"});
    move("joy1.axis0", -0.8F).move("joy1.axis0", 0).wait(300);
    EXPECT_THAT(on("joy", "ping"), ElementsAre("joy[stick].axis0.negative"));
}

TEST_F(Capturing, TakesChordsAndLoneModifiers) {
    controls.capture({"ping"});
    move("key.left_ctrl", 1).move("key.right_shift", 1);
    EXPECT_TRUE(waiting());
    press("key.p").move("key.left_ctrl", 0).move("key.right_shift", 0);
    EXPECT_THAT(keys("ping"), ElementsAre("key.ctrl + key.shift + key.p"));

    controls.capture({"crouch"});
    press("key.left_ctrl");
    EXPECT_THAT(keys("crouch"), ElementsAre("key.left_ctrl"));

    controls.capture({"ping"});
    move("pad1.left_shoulder", 1).press("pad1.north");
    EXPECT_THAT(buttons("ping"), ElementsAre("pad.left_shoulder + pad.north"));
}

TEST_F(Capturing, TakesAsMuchOfAStickAsTheSlotNeeds) {
    EXPECT_OK(controls.unbind({.action = "look", .device = "pad"}));
    for (const auto& [slot, wanted] : {std::pair{Slot{"move"}, "pad.right_stick"},
                                       {Slot{"lean"}, "pad.right_stick.x"},
                                       {Slot{"move", Side::up}, "pad.right_stick.left"},
                                       {Slot{"ping"}, "pad.right_stick.left"}}) {
        controls.capture(slot);
        move("pad1.right_stick", -0.9F, 0.2F).move("pad1.right_stick", 0, 0);
        EXPECT_THAT(buttons(slot.action, slot.side), ElementsAre(wanted));
        controls.reset({.action = slot.action, .device = "pad"});
    }
}

TEST_F(Capturing, RefusesWhatCouldNeverFireAndGoesOnListening) {
    controls.capture({"use"});
    EXPECT_EQ(controls.capture_hint(), "Press a button for") << "the pad that is there is in use";
    move("mouse.motion", 5000);
    EXPECT_EQ(controls.refusal(), nullptr);
    move("mouse.wheel", 0, 1);
    ASSERT_NE(controls.refusal(), nullptr);
    EXPECT_EQ(told({*controls.refusal()}), "Wheel up cannot be held down, so this would never work.");
    press("key.g");
    EXPECT_EQ(controls.refusal(), nullptr);
    EXPECT_THAT(keys("use"), ElementsAre("key.g"));

    controls.capture({"look"});
    press("key.g").wait(5000);
    ASSERT_NE(controls.refusal(), nullptr);
    EXPECT_EQ(told({*controls.refusal()}), "G cannot be used for this.");
}

TEST_F(Capturing, DoesNotStartForARowThatIsGone) {
    controls.capture({"taunt"});
    EXPECT_FALSE(waiting());
    EXPECT_NE(controls.refusal(), nullptr);
}

TEST_F(Capturing, TakesATurnOfThePadButNoTremor) {
    controls.capture({.action = "look", .index = 1});
    for (int i = 0; i < 200; ++i) move("pad1.gyro", 4, i % 20 < 10 ? 60.0F : -60.0F);
    EXPECT_TRUE(waiting());
    for (int i = 0; i < 60; ++i) move("pad1.gyro", 0, 100);
    EXPECT_THAT(buttons("look"), ElementsAre("pad.right_stick", "pad.gyro"));
}

TEST_F(Capturing, TakesATiltForAnAxisButNotForAButton) {
    const auto lean = [&] {
        for (int i = 0; i < 40; ++i) move("pad1.accel", 0, 1);
        for (int i = 0; i < 40; ++i) move("pad1.accel", -0.7F, 0.7F);
    };
    controls.capture({"ping"});
    lean();
    EXPECT_TRUE(waiting());
    controls.capture({"lean"});
    lean();
    EXPECT_THAT(buttons("lean"), ElementsAre("pad.tilt.x"));
}

TEST_F(Capturing, WorksOnADeclaredDevice) {
    const DeviceHandle mat = input.connect(input.now(), {.kind = input.control("mat.stomp").kind});
    wait().controls.capture({"jump"});
    for (const float level : {1.0F, 0.0F}) input.push({input.now(), mat, input.control("mat.stomp"), {level}});
    wait();
    EXPECT_THAT(on("mat", "jump"), ElementsAre("mat.stomp"));
    EXPECT_THAT(keys("jump"), ElementsAre("key.space"));
}

TEST_F(Capturing, EndsOnEscapeCancelLostFocusOrTimeAndUnmutes) {
    const std::vector<std::function<void()>> ways{
        [&] { press("key.escape"); },
        [&] { press("pad1.east"); },
        [&] { change(Focus{false}).change(Focus{true}); },
        [&] { wait(5000); },
        [&] { controls.cancel_capture(); },
    };
    for (const auto& give_up : ways) {
        controls.capture({.action = "jump", .device = "keyboard"});
        press("pad1.north");
        EXPECT_EQ(controls.time_left(), ms(4980));
        give_up();
        wait();
        EXPECT_FALSE(waiting());
        EXPECT_TRUE(fires("key.space", "jump"));
    }
    EXPECT_FALSE(controls.changed());
    EXPECT_EQ(edges("pause") + edges("crouch"), "");
}

TEST_F(Capturing, AConflictWaitsForAnAnswer) {
    controls.capture({"jump"});
    press("key.c");
    ASSERT_NE(controls.conflict(), nullptr);
    EXPECT_FALSE(controls.changed());
    EXPECT_OK(controls.resolve(Resolution::replace));
    EXPECT_EQ(controls.conflict(), nullptr);
    EXPECT_THAT(keys("crouch"), IsEmpty());
}

TEST_F(Capturing, TellsTwoJoysticksOfOneModelApartBySerialNumber) {
    plug("joy7", {.id = "044f:b10a", .serial = "L1"}).plug("joy8", {.id = "044f:b10a", .serial = "R2"});
    wait().controls.capture({"ping"});
    press("joy8.button2");
    EXPECT_FALSE(fires("joy7.button2", "ping"));
    EXPECT_TRUE(fires("joy8.button2", "ping"));
}

TEST_F(Capturing, TellsTwoJoysticksWithoutSerialNumbersApartByTheirOrder) {
    plug("joy7", {.id = "044f:b10a", .serial = "0000"}).plug("joy8", {.id = "044f:b10a", .serial = "0000"});
    wait().controls.capture({"ping"});
    press("joy8.button2").controls.capture({"jump"});
    press("joy7.button2");
    EXPECT_EQ(controls.conflict(), nullptr);
    EXPECT_THAT(on("joy", "ping"), ElementsAre("joy[044f:b10a#2].button2"));
    EXPECT_FALSE(fires("joy7.button2", "ping") || fires("joy8.button2", "jump"));
    EXPECT_TRUE(fires("joy8.button2", "ping") && fires("joy7.button2", "jump"));
    EXPECT_EQ(controls.find_conflict({"fire"}, "joy[044f:b10a].button2").value().others.size(), 2U);
}

TEST_F(Capturing, KnowsAJoystickThatTheGameCallsByItsName) {
    plug("joy1", {.name = "Acme Throttle", .id = "1209:0002"});
    EXPECT_OK(wait().controls.bind({"jump"}, "joy[Throttle].button0"));
    controls.capture({"ping"});
    press("joy1.button0");
    ASSERT_NE(controls.conflict(), nullptr);
    EXPECT_EQ(controls.conflict()->others.at(0).action, "jump");
}

TEST_F(Capturing, HearsThePhonesOwnGyro) {
    unplug("pad1").plug("pad2", {.sensors_only = true});
    wait().controls.capture({.action = "look", .index = 1, .device = "pad"});
    EXPECT_TRUE(wait().input.needs_sensors(device("pad2")));
    for (int i = 0; i < 60; ++i) move("pad2.gyro", 100);
    EXPECT_THAT(buttons("look"), ElementsAre("pad.right_stick", "pad.gyro"));
    EXPECT_EQ(controls.pad(), nullptr);
}

TEST_F(Capturing, LeavesAGameThatMutedItselfMuted) {
    input.mute(true);
    controls.capture({"jump"});
    press("key.j");
    EXPECT_FALSE(fires("key.j", "jump"));
    input.mute(false);
    EXPECT_TRUE(fires("key.j", "jump"));
}

TEST(CapturingWithSeveralPlayers, KeepsOnlyThatPlayersInputFromTheGame) {
    Game game{"players = 2\n" + shooter};
    PlayerControls second{game.input, {}, Player{2}};
    game.plug("pad1").plug("pad2");
    game.wait().press("pad1.south").press("pad2.south");
    game.controls.capture({"ping"});
    second.capture({"ping"});
    game.press("pad1.north");
    EXPECT_TRUE(game.fires("pad1.north", "ping"));
    EXPECT_TRUE(game.input.muted(Player{2}));
    game.press("pad2.north");
    EXPECT_FALSE(game.input.muted(Player{2}));
}

TEST(CapturingWithSeveralPlayers, LetsAThirdPlayOn) {
    Game game{"players = 3\n" + shooter};
    PlayerControls second{game.input, {}, Player{2}};
    game.plug("pad1").plug("pad2");
    game.wait().press("pad1.south").press("pad2.south").press("key.space");
    game.controls.capture({.action = "ping", .device = "pad"});
    second.capture({.action = "ping", .device = "pad"});
    game.press("key.escape").press("mouse.left");
    EXPECT_THAT(game.edges("fire", Player{3}), ::testing::HasSubstr("press"));
    game.move("pad1.north", 1).press("pad2.left_thumb").move("pad1.north", 0);
    EXPECT_THAT(game.buttons("ping"), ElementsAre("pad.north"));
    EXPECT_THAT(second.bound({.action = "ping", .device = "pad"}), ElementsAre("pad.left_thumb"));
}

TEST(CapturingWithSeveralPlayers, HearsOnlyItsOwn) {
    Game game{"players = 2\n" + shooter};
    game.plug("pad1").plug("pad2");
    game.wait().press("pad1.south").press("pad2.south");
    game.controls.capture({"ping"});
    game.press("pad2.north").press("pad1.left_thumb");
    EXPECT_THAT(game.buttons("ping"), ElementsAre("pad.left_thumb"));
}

}  // namespace
}  // namespace tiller::test::capture_test
