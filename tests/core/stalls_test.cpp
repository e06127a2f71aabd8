// What the default capacities hold when a frame is very long.

#include <gtest/gtest.h>

#include <algorithm>

#include "support/allocations.hpp"
#include "support/rig.hpp"

namespace tiller::test::stalls_test {
namespace {

using namespace std::chrono_literals;

const std::string game = R"(
[actions]
jump = 'button'
move = 'vector'
[bindings.play]
jump = 'pad.south'
move = { control = 'pad.left_stick', deadzone = 'none' }
)";

Vec3 wobble(int report) {
    return {static_cast<float>(report % 100) / 128, 0.25F};
}

TEST(Stall, ListsEveryPressThoughAStickOverfillsTheList) {
    Input input{profile_of(game)};
    const DeviceHandle device = input.connect({}, {});
    input.frame(1ms);
    const std::size_t before = allocations();
    for (int report = 1; report <= 10'000; ++report) {
        input.push({report * 1ms, device, pad::left_stick, wobble(report)});
        if (report % 50 == 0) input.push({report * 1ms, device, pad::south, {report % 100 == 0 ? 0.0F : 1.0F}});
    }
    const Step& step = input.frame(11s);
    EXPECT_EQ(allocations(), before);
    EXPECT_TRUE(step.events_dropped());
    EXPECT_EQ(std::ranges::count(step.events(), ActionEventType::pressed, &ActionEvent::type), 100);
    EXPECT_EQ(std::ranges::count(step.events(), ActionEventType::released, &ActionEvent::type), 100);
    EXPECT_TRUE(std::ranges::is_sorted(step.events(), {}, &ActionEvent::time));
    EXPECT_EQ(step.events().back().value, (Vec2{0, 0.25F}));
    EXPECT_FALSE(input.frame(12s).events_dropped());
}

TEST(Stall, ListsAsManyEdgesAsItHasRoomFor) {
    Input input{profile_of(game), {.event_capacity = 64}};
    const DeviceHandle device = input.connect({}, {});
    Time time = 1ms;
    for (int tap = 0; tap < 32; ++tap) {
        for (const float level : {1.0F, 0.0F}) input.push({time += 1ms, device, pad::south, {level}});
        for (int report = 0; tap >= 28 && report < 40; ++report)
            input.push({time += 1ms, device, pad::left_stick, wobble(report)});
    }
    EXPECT_EQ(std::ranges::count(input.frame(1s).events(), ActionEventType::released, &ActionEvent::type), 32);
}

TEST(Stall, FindsRoomInTheLogForEachPlayersFastPad) {
    for (const int players : {1, 4}) {
        Input input{profile_of("players = " + std::to_string(players) + game)};
        FixedSteps steps = input.fixed_steps(120);
        std::vector<DeviceHandle> pads;
        for (int number = 1; number <= players; ++number)
            input.assign(pads.emplace_back(input.connect({}, {})), Player{number});
        for (int report = 1; report < 250; ++report) {
            for (const DeviceHandle device : pads) {
                for (const Control control : {pad::left_stick, pad::right_stick, pad::left_trigger, pad::right_trigger,
                                              pad::gyro, pad::accel}) {
                    input.push({report * 1ms, device, control, wobble(report)});
                }
            }
        }
        input.frame(250ms);
        int count = 0;
        for (const Step& step : steps.due()) count += step.skipped() == 0 ? 1 : 0;
        EXPECT_EQ(count, 30) << players;
        EXPECT_EQ(input.counters().overflows, 0U) << players;
    }
}

}  // namespace
}  // namespace tiller::test::stalls_test
