// The manual's samples of the core.

#include <gmock/gmock.h>

#include <functional>

#include "support/rig.hpp"

namespace tiller::test::samples_test {
namespace {

using namespace std::chrono_literals;

const std::string game = R"(
start = ['play']
[actions]
jump = 'button'
move = 'vector'
shoot = 'button'
[bindings.play]
jump = 'key.space'
move = { up = 'key.w' }
shoot = 'mouse.left'
[contexts.menu]
blocks = 'all'
)";

class Samples : public testing::Test {
protected:
    void press(Time time, const char* name, float level = 1) {
        const Control control = input.control(name);
        input.push({time, static_cast<DeviceHandle>(control.kind), control, {level}});
    }

    Input input{profile_of(game)};
    Button jump = input.button("jump");
    Button shoot = input.button("shoot");
    Vector move = input.vector("move");
};

TEST_F(Samples, Callbacks) {
    std::string heard;
    const auto on_jump = [&](const ActionEvent& /*event*/) { heard += "jump "; };
    const auto on_move = [&](const ActionEvent& event) {
        heard += "move " + std::to_string(static_cast<int>(event.value.y));
    };
    press(1ms, "key.space");
    press(2ms, "key.space", 0);
    press(3ms, "key.w");
    const Step& step = input.frame(10ms);

    struct Listener {
        tiller::ActionId action;
        tiller::ActionEventType type;
        std::function<void(const tiller::ActionEvent&)> call;
    };
    const std::vector<Listener> listeners{{jump, tiller::ActionEventType::pressed, on_jump},
                                          {move, tiller::ActionEventType::changed, on_move}};

    for (const tiller::ActionEvent& event : step.events()) {
        for (const Listener& listener : listeners) {
            if (listener.action == event.action && listener.type == event.type) listener.call(event);
        }
    }
    EXPECT_EQ(heard, "jump move 1");
}

TEST_F(Samples, Interpolation) {
    float before = 0;
    float height = 0;
    auto physics = input.fixed_steps(100);
    press(0ms, "key.w");
    input.frame(25ms);

    for (const tiller::Step& step : physics.due()) {
        before = height;
        height += step[move].y * step.seconds();
    }
    const float drawn = before + ((height - before) * physics.fraction());
    EXPECT_FLOAT_EQ(drawn, 0.015F);
}

TEST_F(Samples, HitStop) {
    auto physics = input.fixed_steps(100);
    Time frozen_until{};
    press(15ms, "key.space");
    for (int frame = 1; frame <= 20; ++frame) {
        input.frame(frame * 20ms);
        for (const tiller::Step& step : physics.due()) {
            if (step[jump].pressed()) {
                frozen_until = input.now() + 300ms;
                physics.set_time_scale(0);
            }
        }
        if (input.now() >= frozen_until) physics.set_time_scale(1);
    }
    input.frame(410ms);
    int steps = 0;
    for (const tiller::Step& step : physics.due()) {
        EXPECT_EQ(step.number(), 10);
        EXPECT_TRUE(step[jump].held());
        ++steps;
    }
    EXPECT_EQ(steps, 1);
}

TEST_F(Samples, OwnAccumulator) {
    constexpr Time tick = 10ms;
    Time accumulator = 25ms;
    int jumps = 0;
    auto reader = input.manual_steps();
    press(12ms, "key.space");
    press(22ms, "key.space", 0);
    press(23ms, "key.space");
    input.frame(25ms);

    while (accumulator >= tick) {
        accumulator -= tick;
        const tiller::Step& step = reader.advance_to(input.now() - accumulator);
        jumps += step[jump].presses();
    }
    EXPECT_EQ(jumps, 1);
}

TEST_F(Samples, JumpBuffer) {
    auto physics = input.fixed_steps(100);
    std::vector<std::int64_t> jumps;
    press(15ms, "key.space");
    input.frame(200ms);

    tiller::PressBuffer early_jump{jump, 100ms};
    for (const tiller::Step& step : physics.due()) {
        const bool on_ground = step.number() >= 6;
        if (on_ground && early_jump.take(step)) jumps.push_back(step.number());
    }
    EXPECT_THAT(jumps, testing::ElementsAre(6));
}

TEST_F(Samples, Explaining) {
    std::string text;
    input.push_context(input.context("menu"));
    press(1ms, "key.space");
    input.frame(10ms);

    for (const tiller::Explanation& why : input.explain(jump)) text += why.control + ": " + why.reason + "\n";
    EXPECT_EQ(text, "key.space: blocked by 'menu'\n");
}

TEST_F(Samples, Rumble) {
    input.push({0ms, input.connect(0ms, {}), pad::south, {1}});

    input.rumble({.low = 0.8F, .high = 0.3F, .duration = 400ms, .fade = 300ms});
    input.frame(10ms);
    EXPECT_THAT(input.motor_commands(), testing::ElementsAre(testing::Field(&MotorCommand::low, 0.8F)));
}

}  // namespace
}  // namespace tiller::test::samples_test
