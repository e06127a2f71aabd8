// Through SDL3 and SDL2, the hardware that players have: families of pad, handhelds, wheels and phones.

#include <gmock/gmock.h>

#include <chrono>
#include <numbers>
#include <optional>
#include <string>
#include <thread>

#include "sdl_fixture.hpp"
#include "tiller/player_controls.hpp"

namespace conformance::sdl_hardware_test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using tiller::PadFamily;

TEST_F(Sdl, EachFamilyHasItsLabelsAndItsConfirmButton) {
    constexpr int south = 0;
    constexpr int east = 1;
    struct Known {
        sdl::Model model;
        PadFamily family;
        int confirm;
        std::string labels;  // Of `pad.confirm`, `pad.back` if it has one, and `pad.left_shoulder`.
    };
    const std::array pads{
        Known{{0x045e, 0x02ea}, PadFamily::xbox, south, "A,View,LB"},
        Known{{0x054c, 0x0268}, PadFamily::ps3, south, "Cross,Select,L1"},
        Known{{0x054c, 0x09cc}, PadFamily::playstation, south, "Cross,Share,L1"},
        Known{{0x054c, 0x0ce6}, PadFamily::ps5, south, "Cross,Create,L1"},
        Known{{0x057e, 0x2009}, PadFamily::nintendo, east, "A,Minus,L"},
        Known{{0x057e, 0x2006}, PadFamily::joycon_left, east, "Right button,.*,SL"},
        Known{{0x057e, 0x2007}, PadFamily::joycon_right, east, "X,.*,SL"},
        Known{{0x057e, 0x0337}, PadFamily::gamecube, south, "A,.*,ZL"},
        Known{{0x28de, 0x1205}, PadFamily::steam_deck, south, "A,View,L1"},
        Known{{0x28de, 0x11ff}, PadFamily::steam, south, "A,View,LB"},
    };
    for (const Known& known : pads) {
        SCOPED_TRACE(known.labels);
        restart(R"(actions = { accept = "button", map = "button", block = "button" }
                   bindings.play = { accept = "pad.confirm", map = "pad.back", block = "pad.left_shoulder" })");
        sdl::VirtualPad pad{known.model};
        expect("devices pads=1");
        EXPECT_EQ(input->devices().back().family, known.family);
        pad.press(known.confirm, true);
        expect("accept presses=1");

        tiller::PlayerControls controls{*input};
        const auto label = [&](const char* action) { return controls.prompt(input->button(action)).text; };
        EXPECT_THAT(label("accept") + ',' + label("map") + ',' + label("block"), testing::MatchesRegex(known.labels));
    }
}

// A Deck sends its trackpads as a mouse.
TEST_F(Sdl, APadAndAMouseAtOnceKeepThePromptsTheRumbleAndThePause) {
    std::optional<sdl::VirtualPad> pad{sdl::Model{0x28de, 0x1205}};
    const tiller::DeviceHandle device = pick_up(*pad);
    input->rumble({.low = 1, .duration = 60s});
    wait_for_motors(*pad, true);

    for (int i = 0; i < 120; ++i) {
        pad->move(0, static_cast<std::int16_t>(20000 + (i * 50)));
        pad->press_south(i % 30 < 15);
        sdl::push_motion(40);
        frame();
        ASSERT_EQ(input->device_in_use(), device);
        for (const tiller::MotorCommand& command : input->motor_commands()) EXPECT_EQ(command.low, 1);
    }
    expect("look total=4800,0");
    wait_for_motors(*pad, true);
    pad.reset();
    wait_for(tiller::NoticeType::seat_lost);
}

TEST_F(Sdl, TheMotorsStopInAGameThatHasStoppedPumping) {
    sdl::VirtualPad pad;
    pick_up(pad);
    // A loaded machine can only make it later, so the quickest of a few counts.
    tiller::Time quickest = 20s;
    for (int tries = 0; tries < 10 && quickest > 300ms; ++tries) {
        input->rumble({.low = 1, .duration = 60s, .right_trigger = 0.25F});
        wait_for_motors(pad, true);
        const auto stalled = std::chrono::steady_clock::now();
        const auto waited = [&] { return tiller::Time{std::chrono::steady_clock::now() - stalled}; };
        while (pad.motors.load() != sdl::Speeds{} || pad.triggers.load() != sdl::Speeds{}) {
            ASSERT_LT(waited(), 20s);
            std::this_thread::sleep_for(1ms);
        }
        quickest = std::min(quickest, waited());
    }
    EXPECT_LE(quickest, 300ms);
    RecordProperty("stopped_after_ms", static_cast<int>(quickest / 1ms));
    wait_for_motors(pad, true);  // The effect goes on with the game.
}

TEST_F(Sdl, AWheelGetsNoRumble) {
    restart("actions.launch = 'button'\nbindings.play.launch = 'joy.button0'");
    sdl::VirtualPad wheel{{.name = "Wheel", .wheel = true}};
    expect("devices joys=1");
    wheel.press(0, true);
    expect("launch held=1");
    input->rumble({.low = 1, .high = 1, .duration = 60s});
    const tiller::Time until = input->now() + 60ms;
    wait_until([&] { return input->now() > until || wheel.motors.load() != sdl::Speeds{}; }, [] { return ""; });
    EXPECT_EQ(wheel.motors.load(), sdl::Speeds{});
    EXPECT_THAT(sdl::joysticks_behind(input->devices().back().handle), ElementsAre(wheel.joystick(), nullptr));
}

TEST_F(Sdl, AHandleLeadsToSdlsOwnPadWhileItIsConnected) {
    std::optional<sdl::VirtualPad> pad{std::in_place};
    const tiller::DeviceHandle device = pick_up(*pad);
    EXPECT_THAT(sdl::joysticks_behind(device), ElementsAre(pad->joystick(), pad->joystick()));
    EXPECT_THAT(sdl::joysticks_behind(tiller::DeviceHandle::keyboard), ElementsAre(nullptr, nullptr));
    pad.reset();
    expect("devices pads=0");
    EXPECT_THAT(sdl::joysticks_behind(device), ElementsAre(nullptr, nullptr));
}

TEST_F(Sdl, TriggersRumble) {
    sdl::VirtualPad pad;
    pick_up(pad);
    input->rumble({.duration = 60s, .left_trigger = 1, .right_trigger = 0.25F});
    wait_until([&] { return pad.triggers.load() == sdl::Speeds{{0xFFFF, 0x4000}}; },
               [] { return "no trigger rumbled"; });
    EXPECT_EQ(pad.motors.load(), sdl::Speeds{});
    platform.reset();
    EXPECT_EQ(pad.triggers.load(), sdl::Speeds{});
}

TEST_F(Sdl, ASeatsPadShowsItsNumberAndItsColour) {
    restart("players = 3\nactions.jump = 'button'\nbindings.play.jump = 'pad.south'");
    sdl::VirtualPad pad;
    expect("devices pads=1");
    input->assign(input->devices().back().handle, tiller::Player{3});
    input->set_light(tiller::Color{255, 128, 1}, tiller::Player{3});
    frame();
    EXPECT_EQ(pad.player_index, 2);
    EXPECT_THAT(pad.light, ElementsAre(255, 128, 1));
}

TEST_F(Sdl, ABatteryThatRunsLowIsANotice) {
    sdl::VirtualPad pad;
    const tiller::DeviceHandle device = pick_up(pad);
    EXPECT_EQ(input->device(device)->battery.level, std::nullopt);
    pad.send_battery(100);
    frame();
    EXPECT_EQ(input->device(device)->battery.level, 1);
    pad.send_battery(20);
    wait_for(tiller::NoticeType::battery_low);
}

TEST_F(Sdl, TwoSticksOfOneModelDifferByTheirPort) {
    play("plug stick\nplug unsigned_stick\nexpect devices joys=2");
    const auto sticks = input->devices().last(2);
    EXPECT_EQ(sticks[0].id, sticks[1].id);
    EXPECT_THAT(sticks[0].port, testing::MatchesRegex("usb-0000:00:14.0-[0-9]+/input0"));
    EXPECT_NE(sticks[0].port, sticks[1].port);
}

constexpr const char* phone_profile = R"(
    start = ["menu"]
    actions = { jump = "button", aim = "motion", lean = "axis" }
    bindings.menu = { jump = "key.space" }
    bindings.play = { aim = "pad.gyro", lean = { control = "pad.tilt.x", deadzone = 0 } })";

TEST_F(Sdl, APhonesSensorsRunOnlyWhileABindingNeedsThem) {
    sdl::phone.present = true;
    restart(phone_profile);
    frame();
    EXPECT_EQ(sdl::phone.open_sensors, 0);
    input->push_context(input->context("play"));
    frame();
    EXPECT_EQ(sdl::phone.open_sensors, 2);
    input->pop_context(input->context("play"));
    frame();
    EXPECT_EQ(sdl::phone.open_sensors, 0);

    input->push_context(input->context("play"));
    frame();
    platform.reset();
    EXPECT_EQ(sdl::phone.open_sensors, 0);
}

TEST_F(Sdl, APhonesSensorsAreTurnedWithItsScreenAndChangeNoPrompt) {
    // The picture's right and up, in the axes of the case.
    constexpr std::array<std::array<tiller::Vec2, 2>, 4> axes{
        {{{{1, 0}, {0, 1}}}, {{{0, -1}, {1, 0}}}, {{{-1, 0}, {0, -1}}}, {{{0, 1}, {-1, 0}}}}};
    sdl::phone.present = true;
    for (sdl::phone.quarters = 0; sdl::phone.quarters < 4; ++sdl::phone.quarters) {
        SCOPED_TRACE(sdl::phone.quarters);
        const auto [right, up] = axes.at(sdl::phone.quarters);
        restart(phone_profile);
        input->push_context(input->context("play"));
        input->calibrate(input->devices().back().handle, {.gyro_bias = tiller::Vec3{}});
        frame();

        // For a tenth of a second it turns right at 90 degrees a second, and up at 30. It leans 45 to the right.
        const tiller::Vec2 turn = ((up * -90) + (right * 30)) * (std::numbers::pi_v<float> / 180);
        const tiller::Vec2 against_gravity = (up - right) * 6.93F;
        sdl::push_phone_accel({against_gravity.x, against_gravity.y, 0}, 1s);
        sdl::push_phone_gyro({0, 0, 0}, 1s);
        for (int i = 1; i <= 10; ++i) sdl::push_phone_gyro({turn.x, turn.y, 0}, 1s + (i * 10ms));
        expect("aim total=9,3");
        EXPECT_GT(input->last_frame()[input->axis("lean")], 0.8F);
        EXPECT_EQ(input->device_in_use(), tiller::DeviceHandle::keyboard);
    }
    sdl::phone.quarters = 0;
}

}  // namespace
}  // namespace conformance::sdl_hardware_test
