#include "c_game.hpp"
#include "support/allocations.hpp"

namespace tiller::test {
namespace {

using testing::ElementsAre;

using CInput = CGame;

TEST_F(CInput, GivesEachTypeOfAction) {
    for (const char* key : {"key.space", "key.q", "key.w"}) push(key, 1);
    push("mouse.wheel", 0, 2);
    push("mouse.motion", 8, -4);
    push("mouse.position", 320, 360);
    const TillerStep step = frame();

    const TillerButton jump = tiller_step_button(step, action("jump"));
    EXPECT_TRUE(jump.pressed && jump.held && !jump.released && !jump.cancelled);
    EXPECT_NEAR(tiller_step_held_for(step, action("jump")), 0.01, 1e-6);
    EXPECT_EQ(tiller_step_axis(step, action("steer")), -1);
    EXPECT_EQ(tiller_step_vector(step, action("move")).y, 1);
    EXPECT_NEAR(tiller_step_mean(step, action("move")).y, 1, 1e-3);
    EXPECT_EQ(tiller_step_amount(step, action("zoom")), 2);
    EXPECT_EQ(tiller_step_motion(step, action("look")).x, 4);
    EXPECT_EQ(tiller_step_motion(step, action("look")).y, -2);
    EXPECT_EQ(tiller_step_position(step, action("cursor")).unit.x, 0.25F);
    EXPECT_EQ(tiller_action_type(action("zoom")), TILLER_ACTION_AMOUNT);

    const TillerActionEvent first = items_of(tiller_step_events(step)).at(0);
    EXPECT_STREQ(tiller_action_name(first.action), "jump");
    EXPECT_EQ(first.type, TILLER_EVENT_PRESSED);
}

TEST_F(CInput, FixedStepsPutAPressWhereItWasStamped) {
    const TillerFixedStepsDef def{.rate = 100};
    const TillerFixedSteps physics = tiller_fixed_steps_create(input, &def);
    push("key.space", 1, 0, 0, now + 0.025);
    frame(0.045);
    std::vector<int> presses;
    for (TillerStep step; tiller_fixed_steps_next(physics, &step);) {
        presses.push_back(tiller_step_button(step, action("jump")).presses);
        EXPECT_EQ(tiller_step_seconds(step), 0.01F);
    }
    EXPECT_THAT(presses, ElementsAre(0, 0, 1, 0));
    EXPECT_NEAR(tiller_fixed_steps_fraction(physics), 0.5, 1e-3);
}

TEST_F(CInput, StepsThatALoopLeftComeNextTime) {
    const TillerFixedStepsDef def{.rate = 100};
    const TillerFixedSteps physics = tiller_fixed_steps_create(input, &def);
    frame(0.035);
    TillerStep step{};
    ASSERT_TRUE(tiller_fixed_steps_next(physics, &step));
    frame(0.01);
    std::vector<int64_t> numbers;
    while (tiller_fixed_steps_next(physics, &step)) numbers.push_back(tiller_step_info(step).number);
    EXPECT_THAT(numbers, ElementsAre(2, 3, 4));
}

TEST_F(CInput, PausingCancelsAHoldAndATimeScaleSlowsTheSteps) {
    const TillerFixedSteps physics = tiller_fixed_steps_create(input, nullptr);
    int cancels = 0;
    const auto steps_in = [&](double seconds) {
        int count = 0;
        frame(seconds);
        for (TillerStep step; tiller_fixed_steps_next(physics, &step); ++count)
            cancels += tiller_step_button(step, action("jump")).cancels;
        return count;
    };
    push("key.space", 1);
    EXPECT_NEAR(steps_in(0.2), 12, 1);
    tiller_fixed_steps_set_paused(physics, true);
    EXPECT_EQ(steps_in(0.2), 0);
    tiller_fixed_steps_set_paused(physics, false);
    tiller_fixed_steps_set_time_scale(physics, 0.5F);
    EXPECT_NEAR(steps_in(0.2), 6, 1);
    EXPECT_EQ(cancels, 1);
}

TEST_F(CInput, AContextBlocksAndExplainSaysSo) {
    tiller_input_push_context(input, "menu", TILLER_EVERY_PLAYER);
    EXPECT_TRUE(tiller_input_has_context(input, "menu", 1));
    EXPECT_FALSE(fires("key.space", "jump"));
    EXPECT_THAT(tiller_action_explain(action("jump"), 1), testing::ContainsRegex("^key.space: .*menu"));
    tiller_input_pop_context(input, "menu", 1);
    EXPECT_TRUE(fires("key.space", "jump"));
}

TEST_F(CInput, TheGameScalesLatchesAndMutes) {
    tiller_action_set_scale(action("look"), "mouse", 3, 1);
    tiller_action_set_toggle(action("crouch"), true, 1);
    push("mouse.motion", 2);
    EXPECT_EQ(tiller_step_motion(frame(), action("look")).x, 3);
    EXPECT_TRUE(tiller_step_button(tiller_input_last_frame(input), action("crouch")).held);

    tiller_input_capture_for_ui(input, true, false, false);
    EXPECT_FALSE(fires("key.space", "jump"));
    tiller_input_capture_for_ui(input, false, false, false);
    tiller_input_enable_kind(input, "keyboard", false);
    EXPECT_FALSE(fires("key.space", "jump"));
    tiller_input_enable_kind(input, "keyboard", true);
    tiller_input_mute(input, true, 1);
    EXPECT_TRUE(tiller_input_is_muted(input, 1));
    EXPECT_FALSE(fires("key.space", "jump"));
    tiller_input_mute(input, false, 1);
    EXPECT_TRUE(fires("key.space", "jump"));
}

TEST_F(CInput, AFingerPressesATouchButtonAndLostFocusCancelsAKey) {
    tiller_pump_push_touch(pump, 7, TILLER_TOUCH_DOWN, {1152, 648}, 0);
    tiller_pump_push_touch(pump, 7, TILLER_TOUCH_UP, {1152, 648}, 0);
    EXPECT_TRUE(tiller_step_button(frame(), action("jump")).released);
    const TillerEvent space{.control = tiller_usb_key(44), .x = 1};
    tiller_pump_push(pump, &space);
    frame();
    tiller_pump_set_focused(pump, false);
    EXPECT_TRUE(tiller_step_button(frame(), action("jump")).cancelled);
}

TEST_F(CInput, AFrameAllocatesNothingAndItsTextsAllLast) {
    const TillerControls controls = tiller_controls_create(input, nullptr);
    const TillerFixedSteps physics = tiller_fixed_steps_create(input, nullptr);
    const TillerAction jump = action("jump");
    const TillerAction move = action("move");
    const TillerControl space = tiller_usb_key(44);
    const char* first = "";
    int presses = 0;
    const auto play = [&] {
        for (const float level : {1.0F, 0.0F}) {
            const TillerEvent event{.control = space, .x = level};
            tiller_pump_push(pump, &event);
        }
        tiller_step_events(frame(0.02));
        for (TillerStep step; tiller_fixed_steps_next(physics, &step);)
            presses += tiller_step_button(step, jump).presses;
        tiller_input_push_context(input, "play", 1);
        first = tiller_controls_prompt(controls, jump).text;
        tiller_controls_prompt(controls, move);
        tiller_input_devices(input);
    };
    play();
    play();
    const std::size_t before = allocations();
    for (int count = 0; count < 10; ++count) play();
    EXPECT_EQ(allocations(), before);
    EXPECT_EQ(presses, 12);
    EXPECT_STREQ(first, "Space");
}

struct CPlayers : CGame {
    CPlayers() : CGame("players = 2\n") {
        const TillerDeviceDef def{.name = "Blue pad", .id = "054c", .family = TILLER_PAD_PS5};
        pad = tiller_pump_connect(pump, &def);
        frame();
        tap("key.space");
        frame(0.1);
        tap("pad.south", pad);
    }

    [[nodiscard]] std::vector<TillerNoticeType> notices() const {
        std::vector<TillerNoticeType> types;
        for (const TillerNotice notice : items_of(tiller_input_notices(input))) types.push_back(notice.type);
        return types;
    }

    TillerDevice pad;
};

TEST_F(CPlayers, APadTakesASeatAndDrivesItsPlayerAlone) {
    EXPECT_THAT(notices(), testing::Contains(TILLER_NOTICE_JOINED));
    EXPECT_TRUE(tiller_input_has_joined(input, 2));
    EXPECT_EQ(tiller_input_device_in_use(input, 1), TillerDevice{TILLER_KEYBOARD});
    EXPECT_EQ(tiller_input_device_in_use(input, 2), pad);

    const TillerStep step = tap("pad.south", pad);
    EXPECT_FALSE(tiller_step_button(step, action("jump")).pressed);
    EXPECT_TRUE(tiller_step_button(tiller_step_player(step, 2), action("jump")).pressed);
    EXPECT_TRUE(tiller_step_button(tiller_step_anyone(step), action("jump")).pressed);

    tiller_input_leave(input, 2);
    EXPECT_FALSE(tiller_input_has_joined(input, 2));
    tiller_input_assign(input, pad, 1, false);
    EXPECT_TRUE(tiller_step_button(tap("pad.south", pad), action("jump")).pressed);
    tiller_input_play_solo(input);
    EXPECT_TRUE(tiller_input_is_solo(input));
    tiller_input_allow_joining(input, true);
    EXPECT_FALSE(tiller_input_is_solo(input));
}

TEST_F(CPlayers, ADeviceIsDescribedUntilTheFrameAfterItIsUnplugged) {
    tiller_pump_set_battery(pump, pad, 0.5F, true);
    const TillerDeviceInfo info = items_of(tiller_input_devices(input)).at(3);
    EXPECT_STREQ(info.name, "Blue pad");
    EXPECT_STREQ(info.kind, "pad");
    EXPECT_EQ(std::tuple(info.family, info.players, info.battery, info.charging),
              std::tuple(TILLER_PAD_PS5, 2U, 0.5F, true));

    tiller_pump_disconnect(pump, pad);
    frame();
    EXPECT_THAT(notices(), testing::Contains(TILLER_NOTICE_SEAT_LOST));
    EXPECT_FALSE(tiller_input_device_info(input, pad).connected);
    push("pad.south", 1, 0, pad);
    expect_error(TILLER_ERROR_ID, "unplugged");
    frame();
    EXPECT_STREQ(tiller_input_device_info(input, pad).name, "");
    expect_error(TILLER_ERROR_ID, "there is no device");
}

TEST_F(CPlayers, RumbleAndLightReachThePad) {
    const TillerRumbleDef effect{.low = 0.8F, .high = 0.4F};
    const TillerColor red{255, 0, 0};
    tiller_input_set_rumble_strength(input, 0.5F, TILLER_EVERY_PLAYER);
    tiller_input_rumble(input, &effect, 2);
    tiller_input_set_light(input, &red, 2);
    frame();
    const TillerMotorCommand motors = items_of(tiller_pump_motor_commands(pump)).at(0);
    EXPECT_EQ(std::tuple(motors.device, motors.low, motors.high), std::tuple(pad, 0.4F, 0.2F));
    const TillerLightCommand light = items_of(tiller_pump_light_commands(pump)).at(0);
    EXPECT_EQ(std::tuple(light.player, +light.color.r, +light.color.a), std::tuple(2, 255, 255));

    tiller_input_stop_rumble(input, 2);
    frame();
    EXPECT_EQ(items_of(tiller_pump_motor_commands(pump)).at(0).low, 0);
}

}  // namespace
}  // namespace tiller::test
