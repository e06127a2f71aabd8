// What SDL3 and SDL2 offer beyond GLFW: rumble, sensors and touch.

#include <gmock/gmock.h>

#include <numbers>

#include "sdl_fixture.hpp"

namespace conformance::sdl_test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using tiller::TouchPhase;

TEST_F(Sdl, RumbleReachesThePadAndEnds) {
    sdl::VirtualPad pad;
    pick_up(pad);
    input->rumble({.low = 1, .high = 0.25F, .duration = 1500ms});
    wait_for_motors(pad, true);
    EXPECT_THAT(pad.motors.load(), ElementsAre(0xFFFF, 0x4000));
    wait_for_motors(pad, false);
}

TEST_F(Sdl, LostFocusStopsTheMotors) {
    sdl::VirtualPad pad;
    pick_up(pad);
    input->rumble({.low = 1, .duration = 60s});
    wait_for_motors(pad, true);
    play("focus away\nexpect devices focused=0");
    EXPECT_THAT(pad.motors.load(), ElementsAre(0, 0));
}

TEST_F(Sdl, ShutdownStopsTheMotors) {
    sdl::VirtualPad pad;
    pick_up(pad);
    input->rumble({.high = 1, .duration = 60s});
    wait_for_motors(pad, true);
    platform.reset();
    EXPECT_THAT(pad.motors.load(), ElementsAre(0, 0));
}

TEST_F(Sdl, DetachingAVirtualPadCancels) {
    {
        sdl::VirtualPad pad;
        pick_up(pad);
    }
    expect("jump presses=1 releases=0 cancels=1");
}

TEST_F(Sdl, APadsTapBetweenTwoFramesIsNotLost) {
    play("plug pad\nexpect devices pads=1\nbutton pad south 1\nbutton pad south 0\nexpect jump presses=1 releases=1");
}

TEST_F(Sdl, GyroSamplesCountByTheSensorsClock) {
    restart("actions.aim = 'motion'\nbindings.play.aim = 'pad.gyro'");
    sdl::VirtualPad pad;
    expect("devices pads=1");
    const tiller::DeviceHandle device = input->devices().back().handle;
    input->calibrate(device, {.gyro_bias = tiller::Vec3{}});

    // A quarter turn to the right and an eighth upwards in one second, of uneven samples that arrive at once.
    constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
    tiller::Time taken = 5s;
    pad.send_gyro({0, 0, 0}, taken);
    for (int i = 0; i < 100; ++i) pad.send_gyro({quarter_turn / 2, -quarter_turn, 0}, taken += i % 2 == 0 ? 4ms : 16ms);
    pad.send_accel({0, 9.80665F, 0}, taken);

    expect("aim total=90,45");
    EXPECT_NEAR(input->raw_level(device, tiller::pad::accel).y, 1, 1e-5);
}

constexpr const char* touch_profile = R"(
    actions = { jump = "button", move = "vector", fire = "button", look = "motion" }
    touch.jump = { type = "button", at = [0.8, 0.5], radius = 0.1 }
    touch.move = { type = "stick", at = [0.25, 0.5], radius = 0.2 }
    bindings.play = { jump = "touch.jump", move = "touch.move", fire = "mouse.left", look = "touch.drag" })";

TEST_F(Sdl, FingersWorkOnScreenControlsAtOnce) {
    restart(touch_profile);
    sdl::push_finger(1, TouchPhase::down, {0.25F, 0.5F});
    sdl::push_finger(2, TouchPhase::down, {0.8F, 0.5F});
    sdl::push_finger(3, TouchPhase::down, {0.5F, 0.1F});
    sdl::push_finger(1, TouchPhase::move, {0.25F, 0.2F});
    sdl::push_finger(3, TouchPhase::move, {0.6F, 0.2F});
    play("expect jump held=1\nexpect move value=0,1\nexpect look total=64,-48");

    sdl::push_finger(1, TouchPhase::up, {0.25F, 0.2F});
    sdl::push_finger(2, TouchPhase::up, {0.8F, 0.5F});
    play("expect jump presses=1 releases=1\nexpect move value=0,0");
}

TEST_F(Sdl, OneTouchOrClickActsOnce) {
    restart(touch_profile);
    sdl::push_click_made_from_touch();
    sdl::push_finger_made_from_mouse();
    sdl::push_finger(1, TouchPhase::down, {0.8F, 0.5F});
    play("expect jump presses=1\nexpect fire presses=0");
    EXPECT_EQ(input->contacts().size(), 1U);
}

TEST_F(Sdl, AndroidsBackIsAKey) {
    restart("actions.leave = 'button'\nbindings.play.leave = 'key.back'");
    sdl::push_back_key();
    expect("leave presses=1 releases=1");
}

TEST_F(Sdl, TextInputIsOnExactlyWhileAFieldHasTheFocus) {
    TextField field{*input};
    field.answer = tiller::TextInput{};
    frame();
    EXPECT_FALSE(sdl::text_input_is_on());
    field.answer = tiller::TextInput{true, {10, 10}, {200, 20}};
    frame();
    EXPECT_TRUE(sdl::text_input_is_on());
    field.answer.reset();
    frame();
    EXPECT_FALSE(sdl::text_input_is_on());

    field.answer = tiller::TextInput{true};
    frame();
    platform.reset();
    EXPECT_FALSE(sdl::text_input_is_on());
}

TEST_F(Sdl, TextInputThatTheGameStartedIsLeftAlone) {
    sdl::set_text_input(true);
    frame();
    EXPECT_TRUE(sdl::text_input_is_on());

    TextField field{*input};
    field.answer = tiller::TextInput{true};
    frame();
    field.answer.reset();
    frame();
    EXPECT_TRUE(sdl::text_input_is_on());
    sdl::set_text_input(false);
}

TEST_F(Sdl, TwoSecondsOfAnEightKilohertzMouseLoseNothing) {
    for (int i = 0; i < 16000; ++i) sdl::push_motion(1 + (i % 2));
    play("key down space\nkey up space\nexpect jump presses=1 releases=1\nexpect look total=24000,0");
}

}  // namespace
}  // namespace conformance::sdl_test
