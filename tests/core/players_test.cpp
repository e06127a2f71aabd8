// Seats, the device in use, and rumble.

#include <gmock/gmock.h>

#include "support/rig.hpp"

namespace tiller::test {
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
    rig.plug("pad1").plug("pad2").set("pad1.left_stick", 0, -1).tap("pad2.south").down("key.w").at(20);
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
        rig.plug("pad1", first).plug("pad2", second).tap("pad1.start").tap("pad2.start").unplug("pad1").unplug("pad2");
        rig.plug("pad3", second);
        EXPECT_EQ(rig.input.device(rig.device("pad3"))->players, serials ? 2 : 1);
    }
}

TEST(Seats, ANewPadTakesAnUnusedSeatBeforeAnUnpluggedOne) {
    Rig rig{game(2)};
    rig.plug("pad1", {.id = "x"})
        .tap("pad1.start")
        .unplug("pad1")
        .plug("pad2")
        .plug("pad3")
        .tap("pad2.start")
        .tap("pad3.start");
    EXPECT_EQ(rig.input.device_in_use(two), rig.device("pad2"));
    EXPECT_EQ(rig.input.device_in_use(one), rig.device("pad3"));
    EXPECT_EQ(rig.plug("pad4", {.id = "x"}).input.device(rig.device("pad4"))->players, 0);
}

TEST(Seats, LeavingCancelsAndJoiningCanBeClosed) {
    Rig rig{game(2)};
    rig.plug("pad1").tap("pad1.start").down("pad1.south").at(20).input.leave(one);
    rig.input.allow_joining(false);
    EXPECT_EQ(rig.tap("pad1.start").edges("jump"), "press@10 cancel@20");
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
    rig.plug("pad1").plug("pad2").set("pad1.left_stick", 0, 0).set("pad2.left_stick", 1, 0);
    rig.at(10).set("pad1.left_stick", 0.2F, 0.1F).set("pad2.left_stick", 0.97F, 0.05F);
    EXPECT_EQ(rig.input.device_in_use(), DeviceHandle::keyboard) << "noise, and an axis stuck since it connected";
    rig.set("pad1.left_stick", 0.8F, 0);
    EXPECT_EQ(rig.input.device_in_use(), rig.device("pad1"));
    for (int bump = 0; bump < 20; ++bump) rig.at(20 + (bump * 100)).set("mouse.motion", 8, 0);
    EXPECT_EQ(rig.input.device_in_use(), rig.device("pad1"));
    rig.set("mouse.motion", 80, 0).at(2000).set("pad1.left_stick", 0.82F, 0);
    EXPECT_EQ(rig.input.device_in_use(), DeviceHandle::keyboard);
    EXPECT_EQ(count(rig.at(3000), NoticeType::device_in_use, one), 2);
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

class Rumbling : public testing::Test {
protected:
    Rumbling() { rig.plug("pad1").tap("pad1.south"); }

    /// What is written to the pads during some frames of 1 ms.
    std::vector<MotorCommand> run(int frames) {
        std::vector<MotorCommand> written;
        for (int frame = 0; frame < frames; ++frame) {
            rig.input.frame(rig.input.now() + ms(1));
            written.insert(written.end(), rig.input.motor_commands().begin(), rig.input.motor_commands().end());
        }
        return written;
    }

    Rig rig{game(1)};
};

TEST_F(Rumbling, EffectsAreMixedScaledAndEnd) {
    rig.input.set_rumble_strength(0.5F);
    rig.input.rumble({.low = 1, .high = 0.2F, .duration = ms(100)});
    rig.input.rumble({.low = 0.5F, .high = 0.6F, .duration = ms(200)});
    const std::vector<MotorCommand> written = run(400);
    ASSERT_EQ(written.size(), 3U);
    EXPECT_EQ(written[0].device, rig.device("pad1"));
    EXPECT_EQ((Vec2{written[0].low, written[0].high}), (Vec2{0.5F, 0.3F}));
    EXPECT_EQ((Vec2{written[1].low, written[1].high}), (Vec2{0.25F, 0.3F}));
    EXPECT_EQ((Vec2{written[2].low, written[2].high}), Vec2{});
}

TEST_F(Rumbling, AnEnvelopeIsFollowedAtALimitedRate) {
    rig.input.rumble({.low = 1, .duration = ms(1000), .attack = ms(500), .fade = ms(500)});
    const std::vector<MotorCommand> written = run(1100);
    ASSERT_THAT(written.size(), testing::AllOf(testing::Ge(45U), testing::Le(51U)));
    EXPECT_NEAR(written[12].low, 0.5, 0.05);
    EXPECT_NEAR(written[25].low, 1, 0.05);
    EXPECT_EQ(written.back().low, 0);
}

TEST_F(Rumbling, ALongEffectRenewsAShortLease) {
    rig.input.rumble({.low = 1, .duration = ms(5000)});
    const std::vector<MotorCommand> written = run(1000);
    EXPECT_GE(written.size(), 5U);
    EXPECT_THAT(written, testing::Each(testing::Field(&MotorCommand::lease, testing::Le(ms(300)))));
}

TEST_F(Rumbling, ShortEffectsInEveryFrameKeepTheMotorGoing) {
    for (const double frame : {4.0, 16.7, 33.3}) {
        for (const int effects : {1, 16, 40}) {
            Time runs_until{};
            for (int number = 0; number < 30; ++number) {
                for (int effect = 0; effect < effects; ++effect) rig.input.rumble({.low = 0.5F, .duration = ms(10)});
                rig.input.frame(rig.input.now() + ms(frame));
                for (const MotorCommand& command : rig.input.motor_commands())
                    runs_until = command.low > 0 ? rig.input.now() + command.lease : Time{};
                ASSERT_GE(runs_until, rig.input.now() + ms(frame)) << effects << " each " << frame << " ms";
            }
            EXPECT_EQ(run(60).back().low, 0);
        }
    }
}

TEST_F(Rumbling, AFloodOfWeakEffectsPushesOutNeitherAHitNorALongOne) {
    rig.input.rumble({.low = 1, .duration = ms(10)});
    rig.input.rumble({.high = 0.1F, .duration = ms(1000)});
    for (int effect = 0; effect < 50; ++effect) rig.input.rumble({.low = 0.3F, .duration = ms(200)});
    EXPECT_EQ(run(300).front().low, 1);
    EXPECT_EQ(run(300).back().high, 0.1F);
}

TEST_F(Rumbling, TriggersHaveMotorsOfTheirOwn) {
    rig.input.set_rumble_strength(0.5F);
    rig.input.rumble({.duration = ms(50), .left_trigger = 1, .right_trigger = 0.5F});
    const std::vector<MotorCommand> written = run(100);
    ASSERT_EQ(written.size(), 2U);
    EXPECT_EQ((Vec3{written[0].low, written[0].left_trigger, written[0].right_trigger}), (Vec3{0, 0.5F, 0.25F}));
    EXPECT_EQ(written[1].left_trigger, 0);
}

TEST_F(Rumbling, StopsAtOnceOnTypingPauseOrLostFocus) {
    const std::vector<std::function<void()>> causes{[this] { rig.tap("key.w", 0); }, [this] { rig.steps.pause(); },
                                                    [this] { rig.change(Focus{false}); }};
    for (const auto& cause : causes) {
        rig.tap("pad1.south", 0).input.rumble({.low = 1, .duration = ms(5000)});
        EXPECT_EQ(run(30).back().low, 1);
        cause();
        EXPECT_THAT(run(1), testing::ElementsAre(testing::Field(&MotorCommand::low, 0)));
        EXPECT_THAT(run(30), testing::IsEmpty());
    }
}

}  // namespace
}  // namespace tiller::test
