// Seats, solo play, muting and the device in use.

#include <gmock/gmock.h>

#include "support/rig.hpp"

namespace tiller::test::players_test {
namespace {

constexpr Player one{1};
constexpr Player two{2};

std::string game(int players) {
    return "players = " + std::to_string(players) + R"(
        [actions]
        jump = 'button'
        move = 'vector'
        [bindings.play]
        jump = ['pad.south', 'key.space', 'mouse.left']
        move = ['pad.left_stick', { up = 'key.w' }])";
}

int count(const Rig& rig, NoticeType type, Player player) {
    return static_cast<int>(
        std::ranges::count_if(rig.notices, [=](const Notice& it) { return it.type == type && it.player == player; }));
}

TEST(Seats, AreTakenByAPressThatDoesNothingElse) {
    Rig rig{game(2)};
    rig.plug("pad1").plug("pad2").set("pad1.left_stick", 0, -1).at(1).tap("pad2.south").down("key.w").at(20);
    rig.tap("pad2.south").tap("mouse.left").tap("pad1.south").tap("pad1.south");
    EXPECT_EQ(rig.edges("jump", one), "press@20 release@30");
    EXPECT_EQ(rig.edges("jump", two), "press@30 release@40");
    EXPECT_EQ(rig.value("move", 50, one), Vec2{});
    EXPECT_EQ(rig.value("move", 50, two), Vec2{});
    EXPECT_EQ(count(rig, NoticeType::joined, two), 1);
    EXPECT_THAT(rig.down("key.space").why("jump", one), testing::HasSubstr("belongs to player 2"));
}

TEST(Seats, OutliveAnUnpluggingInWhateverOrderPadsReturn) {
    Rig rig{game(2)};
    rig.plug("pad1", {.id = "x"})
        .plug("pad2", {.id = "y"})
        .at(1)
        .tap("pad1.start")
        .tap("pad2.start")
        .unplug("pad1")
        .unplug("pad2");
    EXPECT_TRUE(rig.input.joined(two));
    rig.at(30).plug("pad3", {.id = "y"}).tap("pad3.south").plug("pad4", {.id = "x"}).tap("pad4.south");
    EXPECT_EQ(rig.edges("jump", two), "press@30 release@40");
    EXPECT_EQ(rig.edges("jump", one), "press@40 release@50");
    EXPECT_EQ(count(rig, NoticeType::seat_lost, two), 1);
    EXPECT_EQ(count(rig, NoticeType::seat_regained, two), 1);
}

TEST(Seats, IdenticalPadsTakeTheFirstMatchUnlessSerialsTellThemApart) {
    for (const bool serials : {false, true}) {
        Rig rig{game(2)};
        const DeviceInfo first{.id = "x", .serial = serials ? "1" : ""};
        const DeviceInfo second{.id = "x", .serial = serials ? "2" : ""};
        rig.plug("pad1", first)
            .plug("pad2", second)
            .at(1)
            .tap("pad1.start")
            .tap("pad2.start")
            .unplug("pad1")
            .unplug("pad2");
        rig.plug("pad3", second);
        EXPECT_EQ(rig.input.device(rig.device("pad3"))->players, serials ? 2 : 1);
    }
}

TEST(Seats, ANewPadTakesAnUnusedSeatBeforeAnUnpluggedOne) {
    Rig rig{game(2)};
    rig.plug("pad1", {.id = "x"})
        .at(1)
        .tap("pad1.start")
        .unplug("pad1")
        .plug("pad2")
        .plug("pad3")
        .at(20)
        .tap("pad2.start")
        .tap("pad3.start");
    EXPECT_EQ(rig.input.device_in_use(two), rig.device("pad2"));
    EXPECT_EQ(rig.input.device_in_use(one), rig.device("pad3"));
    EXPECT_EQ(rig.plug("pad4", {.id = "x"}).input.device(rig.device("pad4"))->players, 0);
}

TEST(Seats, LeavingCancelsAndJoiningCanBeClosed) {
    Rig rig{game(2)};
    rig.plug("pad1").at(1).tap("pad1.start").down("pad1.south").at(20).input.leave(one);
    rig.input.allow_joining(false);
    EXPECT_EQ(rig.tap("pad1.start").edges("jump"), "press@11 cancel@20");
    EXPECT_FALSE(rig.input.joined(one));
    EXPECT_EQ(rig.input.device_in_use(one), DeviceHandle::none);
}

TEST(Seats, TwoPlayersShareAKeyboardAndEitherDrivesAMenu) {
    Rig rig{game(2)};
    rig.input.assign(DeviceHandle::keyboard, one);
    rig.input.assign(DeviceHandle::keyboard, two, true);
    Profile right_half = rig.input.profile();
    right_half.contexts[0].bindings = {{"jump", {{.control = "key.enter"}}}};
    ASSERT_THAT(rig.input.use_profile(right_half, two), testing::IsEmpty());
    rig.tap("key.space").down("key.enter").at(20);
    const Button jump = rig.input.button("jump");
    EXPECT_TRUE(rig.input.last_frame().anyone(jump).pressed());
    EXPECT_FALSE(rig.input.last_frame()[jump].pressed());
    EXPECT_EQ(rig.edges("jump", one), "press@0 release@10");
    EXPECT_EQ(rig.edges("jump", two), "press@10");
}

TEST(DeviceInUse, ChangesOnlyOnPurpose) {
    Rig rig{game(1)};
    rig.tap("key.w", 0).plug("pad1").plug("pad2").set("pad1.left_stick", 0, 0).set("pad2.left_stick", 1, 0);
    rig.at(10).set("pad1.left_stick", 0.2F, 0.1F).set("pad2.left_stick", 0.97F, 0.05F);
    EXPECT_EQ(rig.input.device_in_use(), DeviceHandle::keyboard) << "noise, and an axis stuck since it connected";
    rig.set("pad1.left_stick", 0.8F, 0).set("pad1.left_stick", 0, 0);
    EXPECT_EQ(rig.input.device_in_use(), rig.device("pad1"));
    for (int bump = 0; bump < 20; ++bump) rig.at(5100 + (bump * 100)).set("mouse.motion", 8, 0);
    EXPECT_EQ(rig.input.device_in_use(), rig.device("pad1"));
    rig.set("mouse.motion", 80, 0).at(7100).set("pad1.left_stick", 0.1F, 0);
    EXPECT_EQ(rig.input.device_in_use(), DeviceHandle::keyboard);
    EXPECT_EQ(count(rig.at(7200), NoticeType::device_in_use, one), 2);
}

TEST(DeviceInUse, ALonePlayerIsToldWhenItIsUnplugged) {
    Rig rig{game(1)};
    rig.plug("pad1", {.id = "x"}).plug("pad2").tap("pad1.south").unplug("pad2").at(20);
    EXPECT_EQ(count(rig, NoticeType::seat_lost, one), 0);
    rig.unplug("pad1").plug("pad3", {.id = "x"}).at(30);
    EXPECT_EQ(count(rig, NoticeType::seat_lost, one), 1);
    EXPECT_EQ(count(rig, NoticeType::seat_regained, one), 1);
    EXPECT_EQ(rig.input.device_in_use(), rig.device("pad3"));
}

TEST(DeviceInUse, IsAtFirstThePadThatIsThere) {
    Rig rig{game(1)};
    rig.plug("joy1").set("joy1.button3", 1).plug("pad1", {.sensors_only = true}).plug("pad2").plug("pad3").at(10);
    EXPECT_EQ(rig.input.device_in_use(), rig.device("pad2"));
    EXPECT_EQ(rig.tap("mouse.left").plug("pad4").input.device_in_use(), DeviceHandle::keyboard);
}

TEST(DeviceInUse, StaysWithAHandheldWhoseTrackpadIsAMouse) {
    for (const bool holds_stick : {false, true}) {
        Rig rig{game(1)};
        rig.plug("pad1").set("pad1.left_stick", 0, 0).at(10).set("pad1.left_stick", holds_stick ? 1 : 0, 0);
        for (int time = 100; time < 8000; time += 100) {
            if (!holds_stick && time % 4000 == 100) rig.at(time).tap("pad1.south");
            rig.at(time + 50).set("mouse.motion", 90, 0).tap("mouse.left").set("mouse.wheel", 0, 1);
        }
        EXPECT_EQ(count(rig, NoticeType::device_in_use, one), 1);
        EXPECT_EQ(count(rig.unplug("pad1").at(8100), NoticeType::seat_lost, one), 1);
    }
}

TEST(DeviceInUse, GoesToAKeyAtOnceButAGrippedPadIsStillMissed) {
    for (const bool gripped : {false, true}) {
        Rig rig{game(1)};
        rig.plug("pad1").at(10).down("pad1.south").set("pad1.south", gripped ? 1 : 0).tap("key.w");
        EXPECT_EQ(rig.input.device_in_use(), DeviceHandle::keyboard);
        EXPECT_EQ(count(rig.unplug("pad1").at(40), NoticeType::seat_lost, one), gripped ? 1 : 0);
    }
}

TEST(Seats, GoBackToTheirSerialNumberWhoeverFilledIn) {
    Rig rig{game(2)};
    const DeviceInfo own{.id = "x", .serial = "a"};
    rig.plug("pad1", own).at(10).tap("pad1.start").input.allow_joining(false);
    rig.unplug("pad1").tap("mouse.left").plug("pad2", {.id = "x", .serial = "b"}).plug("pad3", own).at(100);
    EXPECT_EQ(rig.tap("pad2.south").tap("pad3.south").edges("jump"), "press@110 release@120");
    EXPECT_EQ(count(rig.unplug("pad3").at(200), NoticeType::seat_lost, one), 2) << "it was in the player's hands";
}

TEST(Seats, PassToANewConnectionBeforeTheOldHasEnded) {
    Rig rig{game(2)};
    const DeviceInfo own{.id = "x", .serial = "a"};
    rig.plug("pad1", own).at(10).tap("pad1.start").plug("pad2", own).at(30).tap("pad2.south").unplug("pad1").at(60);
    EXPECT_EQ(rig.edges("jump"), "press@30 release@40");
    EXPECT_EQ(count(rig, NoticeType::seat_lost, one), 0);
    EXPECT_FALSE(rig.input.joined(two));
}

TEST(Seats, AreNotSharedByPadsWhoseSerialNumbersAreZeros) {
    Rig rig{game(2)};
    const DeviceInfo cheap{.id = "x", .serial = "00:00"};
    rig.plug("pad1", cheap).at(10).tap("pad1.start").plug("pad2", cheap).at(50).tap("pad2.start");
    EXPECT_EQ(rig.input.device_in_use(two), rig.device("pad2"));
}

TEST(Seats, AreNotTakenByASwitchThatIsOnNorByATwin) {
    for (const std::string twin : {"pad2.south", "joy2.button5"}) {
        Rig rig{game(2)};
        rig.plug("joy1").down("joy1.button14").plug("pad1").plug("pad2").plug("joy2");
        for (const int time : {10, 100}) {
            rig.at(time).down("pad1.south").at(time + 3).down(twin).at(time + 50).up("pad1.south").up(twin);
        }
        EXPECT_EQ(rig.edges("jump"), "press@100 release@150");
        EXPECT_FALSE(rig.input.joined(two));
        EXPECT_TRUE(rig.at(200).tap(twin).input.joined(two)) << "a friend who happened to press along";
    }
}

TEST(Seats, GoToAFriendWhoPressedAlongButLetsGoApart) {
    for (const bool friend_first : {false, true}) {
        Rig rig{game(2)};
        rig.plug("pad1").plug("pad2").at(10).down("pad1.south").at(15).down("pad2.south");
        rig.at(100).up(friend_first ? "pad2.south" : "pad1.south").at(120);
        EXPECT_FALSE(rig.input.joined(two));
        EXPECT_EQ(rig.at(130).input.device_in_use(two), rig.device("pad2"));
        EXPECT_EQ(rig.up("pad2.south").edges("jump", two), "");
    }
}

TEST(Solo, AnyDevicePlaysUntilFriendsJoinAndAfterTheyHaveGone) {
    Rig rig{"solo = true\n" + game(2)};
    rig.plug("pad1").plug("pad2").at(10).tap("key.space").at(30).down("pad1.south").down("pad2.south");
    rig.at(40).up("pad1.south").up("pad2.south").input.allow_joining(true);
    EXPECT_FALSE(rig.input.solo());
    EXPECT_EQ(rig.input.device_in_use(one), rig.device("pad1")) << "and not its twin";
    rig.at(50).tap("key.space").at(70).down("key.space").at(80).input.play_solo();
    rig.up("key.space").at(90).tap("key.space");
    EXPECT_EQ(rig.edges("jump", one), "press@10 release@20 press@30 release@40 press@90 release@100");
    EXPECT_EQ(rig.edges("jump", two), "press@70 cancel@80");
    EXPECT_EQ(count(rig, NoticeType::left, two), 1);
    EXPECT_FALSE(rig.input.joined(two));
}

TEST(Muting, ConcernsOnePlayerAndLastsUntilTheLastHoldEnds) {
    Rig rig{game(4)};
    rig.plug("pad1")
        .plug("pad2")
        .plug("pad3")
        .plug("pad4")
        .at(10)
        .tap("pad1.start")
        .tap("pad2.start")
        .tap("pad3.start");
    rig.input.mute(true, one);
    {
        const ScopedMute first{rig.input, one};
        const ScopedMute second{rig.input, two};
        rig.tap("pad1.south").tap("pad2.south").tap("pad3.south").tap("mouse.left");
        EXPECT_FALSE(rig.input.joined(Player{4})) << "the mouse may be working a screen";
        EXPECT_TRUE(rig.tap("pad4.south").input.joined(Player{4}));
    }
    rig.tap("pad1.south").tap("pad2.south");
    EXPECT_TRUE(rig.input.muted(one));
    EXPECT_EQ(rig.edges("jump", one), "");
    EXPECT_EQ(rig.edges("jump", two), "press@100 release@110");
    EXPECT_EQ(rig.edges("jump", Player{3}), "press@60 release@70");
}

TEST(Muting, FollowsADeviceThatChangesHands) {
    Rig rig{game(2)};
    rig.plug("pad1").input.mute(true, two);
    rig.input.assign(rig.device("pad1"), two);
    rig.at(10).tap("pad1.south").input.assign(rig.device("pad1"), one);
    EXPECT_EQ(rig.tap("pad1.south").edges("jump", one), "press@20 release@30");
    EXPECT_EQ(rig.edges("jump", two), "");
}

TEST(SwitchedOff, ADeviceStaysOffWhenItReturnsAndInTheNextRun) {
    Rig rig{game(1)};
    rig.plug("pad1", {.id = "x"}).plug("pad2", {.id = "x"}).at(10).down("pad2.south").at(20);
    rig.input.enable(rig.device("pad2"), false);
    rig.unplug("pad2").plug("pad3", {.id = "x"}).at(30).tap("pad3.south").tap("pad1.south");
    EXPECT_EQ(rig.edges("jump"), "press@10 cancel@20 press@40 release@50");
    EXPECT_EQ(count(rig, NoticeType::seat_lost, one), 0);
    EXPECT_THAT(rig.input.disabled_devices(), testing::ElementsAre("x#2"));

    Rig next{game(2)};
    next.input.set_disabled_devices(rig.input.disabled_devices());
    next.plug("pad1", {.id = "x"}).plug("pad2", {.id = "x"}).at(10).tap("pad2.south");
    EXPECT_FALSE(next.input.joined(one));
    EXPECT_FALSE(next.input.device(next.device("pad2"))->enabled);
    next.input.enable(next.device("pad2"), true);
    EXPECT_TRUE(next.tap("pad2.south").input.joined(one));
    EXPECT_THAT(next.input.disabled_devices(), testing::IsEmpty());
}

}  // namespace
}  // namespace tiller::test::players_test
