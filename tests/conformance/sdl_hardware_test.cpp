// Through SDL3 and SDL2, the hardware that players have: families of pad, handhelds, wheels and phones.

#include <gmock/gmock.h>

#include <chrono>
#include <numbers>
#include <optional>
#include <string>
#include <thread>

#include "sdl_fixture.hpp"
#include "tiller/player_controls.hpp"

namespace conformance {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

// A Deck sends its trackpads as a mouse.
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

TEST_F(Sdl, TwoSticksOfOneModelDifferByTheirPort) {
    play("plug stick\nplug unsigned_stick\nexpect devices joys=2");
    const auto sticks = input->devices().last(2);
    EXPECT_EQ(sticks[0].id, sticks[1].id);
    EXPECT_THAT(sticks[0].port, testing::MatchesRegex("usb-0000:00:14.0-[0-9]+/input0"));
    EXPECT_NE(sticks[0].port, sticks[1].port);
}

}  // namespace
}  // namespace conformance
