// Names, focus, hot-plugging, joysticks, touch, declared devices and bad events.

#include <gmock/gmock.h>

#include <cmath>
#include <limits>

#include "support/rig.hpp"
#include "tiller/limits.hpp"
#include "tiller/pump.hpp"

namespace tiller::test::devices_test {
namespace {

const std::string game = R"(
[devices.tracker]
yaw = 'axis'
blink = 'button'
[touch]
stick = { type = 'floating_stick', at = [0.25, 0.5], radius = 0.1, area = [0.5, 1] }
a = { type = 'button', at = [0.1, 0.1], radius = 0.05 }
[actions]
jump = 'button'
move = 'vector'
gas = 'axis'
roll = 'axis'
look = 'motion'
zoom = 'amount'
[bindings.play]
jump = ['key.space', 'pad.south', 'pad.right_trigger', 'touch.a', 'tracker.blink']
move = ['pad.left_stick', { control = 'touch.stick', deadzone = { shape = 'none' } }]
gas = 'joy[Throttle].axis0'
roll = ['joy[044f:b10a].axis0', 'tracker.yaw']
look = ['mouse.motion', 'touch.drag']
zoom = 'touch.pinch'
)";

TEST(Names, EveryControlReadsBackFromItsNameInAnyCase) {
    const ControlCatalog catalog;
    int count = 0;
    for (std::size_t kind = 0; kind < catalog.kind_count(); ++kind) {
        for (const Control control : catalog.controls(static_cast<DeviceKind>(kind))) {
            for (const Part part : {Part::whole, Part::up, Part::left, Part::y}) {
                if (!catalog.contains(control[part])) continue;
                std::string name = catalog.name(control[part]);
                name[0] = static_cast<char>(name[0] - 'a' + 'A');
                EXPECT_EQ(catalog.parse(name)->control, control[part]) << name;
                ++count;
            }
        }
    }
    EXPECT_GT(count, 400);
}

TEST(Names, KeysAreAtTheirUsbUsages) {
    const ControlCatalog catalog;
    for (const auto& [name, usage] : {std::pair{"key.a", 0x04},
                                      {"key.space", 0x2C},
                                      {"key.f12", 0x45},
                                      {"key.up", 0x52},
                                      {"key.keypad_0", 0x62},
                                      {"key.volume_down", 0x81},
                                      {"key.ex_sel", 0xA4},
                                      {"key.keypad_hexadecimal", 0xDD},
                                      {"key.right_meta", 0xE7}}) {
        EXPECT_EQ(catalog.parse(name)->control, key::from_usb(usage)) << name;
    }
}

TEST(Names, AMistakeGetsTheNearestName) {
    const ControlCatalog catalog;
    for (const auto& [wrong, right] : {std::pair{"key.spcae", "key.space"},
                                       {"space", "key.space"},
                                       {"gamepad.south", "pad.south"},
                                       {"pad.left_stik.x", "pad.left_stick.x"},
                                       {"pad.south.x", "pad.south"}}) {
        EXPECT_THAT(to_string(catalog.parse(wrong).errors()), testing::HasSubstr(std::string{"mean '"} + right + "'"));
    }
    for (const char* chord : {"", "key.a +", "+ key.a", "char.ab", "char.\xC3", "key.", "key.a."}) {
        EXPECT_FALSE(catalog.parse_chord(chord)) << chord;
    }
}

TEST(Names, APlusIsTextInACharacterOrAJoysticksName) {
    const ControlCatalog catalog;
    const auto chord = catalog.parse_chord(" joy[X52 + pedals].button1+CHAR.\xC3\x89 + char.+ ").value();
    ASSERT_EQ(chord.size(), 3U);
    EXPECT_EQ(catalog.name(chord[0]), "joy[X52 + pedals].button1");
    EXPECT_EQ(catalog.name(chord[1]), "char.\xC3\xA9");
    EXPECT_EQ(chord[2].character, U'+');
}

TEST(Focus, LosingItCancelsAndInputIsIgnoredUntilItReturns) {
    Rig rig{game};
    rig.plug("pad1").down("key.space").set("pad1.left_stick", 1, 0).at(10).change(Focus{false}).tap("pad1.south");
    rig.at(30).change(Focus{true}).up("key.space").at(40).set("pad1.left_stick", 1, 0).down("key.space");
    EXPECT_EQ(rig.edges("jump"), "press@0 cancel@10 press@40");
    EXPECT_EQ(rig.value("move", 30), Vec2{});
    EXPECT_EQ(rig.value("move", 40), (Vec2{1, 0}));
}

TEST(Focus, WhatIsFoundHeldOnItsReturnSteersButDoesNotPress) {
    Rig rig{game};
    rig.plug("pad1")
        .change(Focus{false})
        .at(10)
        .change(Focus{true})
        .set("pad1.left_stick", 1, 0)
        .set("pad1.right_trigger", 1);
    rig.at(20).set("pad1.right_trigger", 0.9F).set("pad1.right_trigger", 0).set("pad1.right_trigger", 1);
    EXPECT_EQ(rig.value("move", 10), (Vec2{1, 0}));
    EXPECT_EQ(rig.edges("jump"), "press@20");
}

TEST(Focus, AGameMayKeepItsPadsInTheBackground) {
    Rig rig{game};
    rig.input.allow_background(true);
    rig.plug("pad1").down("pad1.south").at(10).change(Focus{false}).down("key.space").at(20).up("pad1.south");
    EXPECT_EQ(rig.edges("jump"), "press@0 release@20");
}

const std::string resuming = R"(
    actions = { jump = 'button', run = 'button' }
    [bindings.play]
    jump = ['pad.south', 'pad.right_trigger']
    run = [{ control = 'pad.south', resume = true }, { control = 'pad.right_trigger', resume = true }])";

TEST(Resuming, WhatIsStillDownPressesAgainAfterAMuteOrLostFocus) {
    for (const char* control : {"pad1.south", "pad1.right_trigger"}) {
        for (const bool by_focus : {false, true}) {
            Rig rig{resuming};
            const auto block = [&](bool on) { by_focus ? rig.change(Focus{!on}) : rig.command(detail::Mute{on}); };
            rig.plug("pad1").at(10).down(control).at(20);
            block(true);
            rig.at(30);
            block(false);
            rig.at(40).up(control).at(50).down(control).at(60);
            block(true);
            rig.at(70).up(control);
            block(false);
            EXPECT_EQ(rig.edges("run"), "press@10 cancel@20 press@30 release@40 press@50 cancel@60")
                << control << by_focus;
            EXPECT_EQ(rig.edges("jump"), "press@10 cancel@20 press@50 cancel@60") << control << by_focus;
        }
    }
}

TEST(Resuming, ThroughAPumpAPadDoesButAKeyWhoseReleaseWentElsewhereDoesNot) {
    Input input{profile_of(R"(
        actions = { jump = 'button', run = 'button' }
        [bindings.play]
        jump = { control = 'key.space', resume = true }
        run = { control = 'pad.right_trigger', resume = true })")};
    Time clock{};
    Pump pump{input, [&clock] { return clock += ms(1); }};
    const DeviceHandle device = pump.connect({});
    pump.push({unstamped, DeviceHandle::keyboard, input.control("key.space"), {1}});
    pump.push({unstamped, device, pad::right_trigger, {1}});
    EXPECT_TRUE(pump.frame()[input.button("jump")].held());
    pump.push(Focus{false});
    EXPECT_FALSE(pump.frame()[input.button("run")].held());
    pump.push(Focus{true});
    pump.push({unstamped, device, pad::right_trigger, {1}});
    const Step& step = pump.frame();
    EXPECT_FALSE(step[input.button("jump")].pressed());
    EXPECT_EQ(step[input.button("run")].presses(), 1);
    EXPECT_TRUE(step[input.button("run")].held());
}

TEST(HotPlug, AnUnpluggedPadLetsGoAndIsStillNamedInItsNotice) {
    Rig rig{game};
    rig.plug("pad1", {.name = "Blue pad"}).down("pad1.south").set("pad1.left_stick", 1, 0).at(10).unplug("pad1");
    rig.set("pad1.left_stick", 0.9F, 0).plug("pad2").at(20);
    ASSERT_THAT(rig.input.notices(), testing::Contains(testing::Field(&Notice::type, NoticeType::disconnected)));
    EXPECT_EQ(rig.input.device(rig.device("pad1"))->name, "Blue pad");
    EXPECT_NE(rig.device("pad1"), rig.device("pad2"));
    EXPECT_EQ(rig.edges("jump"), "press@0 cancel@10");
    EXPECT_EQ(rig.value("move", 10), Vec2{});
    EXPECT_EQ(rig.input.device(rig.device("pad1")), nullptr);
}

TEST(HotPlug, StopsAtTheLimit) {
    Rig rig{game};
    for (std::size_t count = 0; count < limits::devices; ++count) rig.plug("pad" + std::to_string(count));
    EXPECT_EQ(rig.plug("pad99").device("pad99"), DeviceHandle::none);
    EXPECT_EQ(rig.down("pad31.south").edges("jump"), "press@0");
}

TEST(Switching, AKindOffCancelsAndOnTakesTheCurrentLevels) {
    Rig rig{game};
    rig.plug("pad1").down("pad1.south").at(10).input.enable(DeviceKind::pad, false);
    rig.set("pad1.left_stick", 1, 0).at(20).input.enable(DeviceKind::pad, true);
    EXPECT_EQ(rig.edges("jump"), "press@0 cancel@10");
    EXPECT_EQ(rig.value("move", 10), Vec2{});
    EXPECT_EQ(rig.value("move", 20), (Vec2{1, 0}));
}

TEST(Joysticks, KeepTheirRolesAndAnAxisThatRestsAtAnEndRunsFromZero) {
    Rig rig{game};
    rig.change(Focus{false}).plug("joy1", {.name = "TWCS throttle"}).set("joy1.axis0", -1).change(Focus{true});
    rig.plug("joy2", {.id = "044F:B10A"}).set("joy2.axis0", 0).at(10).set("joy1.axis0", 0.02F).set("joy2.axis0", -1);
    EXPECT_EQ(rig.value("gas", 0), Vec2{});
    EXPECT_TRUE(is_near(rig.value("gas", 10), {0.5F, 0}));
    EXPECT_EQ(rig.value("roll", 10), (Vec2{-1, 0}));
}

TEST(Joysticks, APedalReadsZeroWhereItRestsAndIsGuessedOnce) {
    Rig rig{game};
    const DeviceInfo pedal{.name = "Throttle", .id = "x"};
    rig.plug("joy1", pedal).set("joy1.axis0", 0.85F).at(10).set("joy1.axis0", 1).at(20).set("joy1.axis0", -1);
    rig.at(30).unplug("joy1").at(40).plug("joy2", pedal).set("joy2.axis0", -1).at(50).set("joy2.axis0", 0.85F);
    for (const int time : {0, 10, 30, 50}) EXPECT_EQ(rig.value("gas", time).x, 0) << time;
    for (const int time : {20, 40}) EXPECT_EQ(rig.value("gas", time).x, 1) << time;
}

TEST(Joysticks, AreGuessedAgainIfTheyHadNotReportedYet) {
    Rig rig{game};
    const DeviceInfo stick{.id = "044f:b10a"};
    rig.plug("joy1", stick).set("joy1.axis0", -1).set("joy1.axis1", -1).at(10).unplug("joy1");
    rig.plug("joy2", stick).set("joy2.axis0", 0).set("joy2.axis1", 0);
    EXPECT_EQ(rig.value("roll", 10).x, 0);
}

TEST(Joysticks, AThrottleCountsWhereItIsAfterAMute) {
    Rig rig{game};
    rig.plug("joy1", {.name = "Throttle"}).set("joy1.axis0", -1).at(10).input.mute(true);
    rig.set("joy1.axis0", 1).at(20).input.mute(false);
    EXPECT_EQ(rig.value("gas", 10).x, 0);
    EXPECT_EQ(rig.value("gas", 20).x, 1);
}

TEST(Joysticks, OfOneModelAreToldApartByPortOrElseByOrder) {
    for (const bool ports : {false, true}) {
        Rig rig{"actions.roll = 'axis'\nbindings.play.roll = 'joy[X#2].axis0'"};
        const DeviceInfo early{.id = "x", .port = ports ? "usb-4" : ""};
        const DeviceInfo late{.id = "x", .port = ports ? "usb-1" : ""};
        rig.plug("joy1", early).plug("joy2", late).at(10).set("joy1.axis0", 1).set("joy2.axis0", -1);
        EXPECT_EQ(rig.value("roll", 10).x, ports ? 1 : -1);
        rig.unplug("joy1").plug("joy3", early).at(30).set("joy3.axis0", 1);
        EXPECT_EQ(rig.value("roll", 30).x, ports ? 1 : -1) << "after a cable dropped out";
        EXPECT_EQ(rig.unplug("joy2").unplug("joy3").plug("joy4", early).input.device(rig.device("joy4"))->ordinal,
                  ports ? 2 : 1);
    }
}

TEST(DeclaredDevices, BindLikeAnyOther) {
    Rig rig{game};
    rig.plug("tracker1").set("tracker1.yaw", 0.51F).down("tracker1.blink").at(10).unplug("tracker1");
    EXPECT_TRUE(is_near(rig.value("roll", 0), {0.5F, 0}));
    EXPECT_EQ(rig.edges("jump"), "press@0 cancel@10");
}

TEST(Touches, EachFingerKeepsWhatItLandedOn) {
    Rig rig{game};
    rig.change(Resize{{1000, 500}})
        .change(Touch{1, TouchPhase::down, {300, 300}})
        .change(Touch{2, TouchPhase::down, {100, 50}});
    rig.change(Touch{1, TouchPhase::move, {300, 275}}).change(Touch{3, TouchPhase::down, {800, 200}});
    rig.at(10).change(Touch{1, TouchPhase::move, {900, 300}}).change(Touch{3, TouchPhase::up, {810, 180}});
    rig.change(Touch{2, TouchPhase::up, {700, 50}}).at(20).change(Touch{1, TouchPhase::cancel});
    rig.change(Touch{4, TouchPhase::down, {100, 50}}).at(30).change(Touch{4, TouchPhase::cancel});
    EXPECT_TRUE(is_near(rig.value("move", 0), {0, 0.5F}));
    EXPECT_TRUE(is_near(rig.value("move", 10), {1, 0}));
    EXPECT_EQ(rig.value("move", 20), Vec2{});
    EXPECT_EQ(rig.edges("jump"), "press@0 release@10 press@20 cancel@30");
    EXPECT_EQ(rig.total("look"), (Vec2{10, 20}));
    EXPECT_THAT(rig.input.contacts(), testing::IsEmpty());
}

TEST(Touches, APinchZoomsWithoutPanning) {
    Rig rig{game};
    rig.change(Resize{{1000, 500}})
        .change(Touch{1, TouchPhase::down, {700, 200}})
        .change(Touch{2, TouchPhase::down, {800, 200}});
    rig.change(Touch{1, TouchPhase::move, {650, 200}}).change(Touch{2, TouchPhase::move, {850, 200}});
    EXPECT_TRUE(is_near(rig.total("zoom"), {1, 0}));
    EXPECT_EQ(rig.total("look"), Vec2{});
}

TEST(BadEvents, AreDroppedAndCounted) {
    Rig rig{game};
    rig.plug("pad1").set("mouse.motion", 1, 0).set("mouse.motion", std::nanf(""), 0);
    rig.set("pad1.left_stick", 0, std::numeric_limits<float>::infinity()).set("pad1.tilt", 1, 0).down("key.shift");
    rig.input.push({{}, DeviceHandle{77}, pad::south, {1}});
    rig.input.push({{}, DeviceHandle::keyboard, pad::south, {1}});
    rig.input.push({{}, DeviceHandle::keyboard, key::from_usb(9999), {1}});
    rig.command(detail::PushContext{{9}}).change(Disconnect{DeviceHandle::mouse}).change(Resize{{-1, std::nanf("")}});
    EXPECT_EQ(rig.input.counters().dropped, 10U);
    EXPECT_EQ(rig.total("look"), (Vec2{1, 0}));
    EXPECT_EQ(rig.edges("jump"), "");
}

TEST(BadEvents, WildTimesLandInTheirFrameAndHarmNothingLater) {
    Rig rig{game};
    const Control space = rig.input.control("key.space");
    rig.at(10).input.push({Time::min(), DeviceHandle::keyboard, space, {1}});
    rig.input.push({Time::max(), DeviceHandle::keyboard, space, {0}});
    EXPECT_EQ(rig.at(25).tap("key.space").edges("jump"), "press@10 release@20 press@25 release@35");
    EXPECT_GE(rig.input.counters().clamped_times, 2U);
}

}  // namespace
}  // namespace tiller::test::devices_test
