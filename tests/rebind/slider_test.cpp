// Dragging a slider: what it costs, what it leaves behind, and what it leaves alone.

#include <functional>
#include <string>

#include "rebind/game.hpp"
#include "support/allocations.hpp"
#include "tiller/trace.hpp"

namespace tiller::test::slider_test {
namespace {

using namespace std::chrono_literals;

/// `look` and buttons, eight to a context.
Profile profile_with_buttons(int buttons, int players = 1) {
    Profile profile{.actions = {{"look", ActionType::motion}},
                    .contexts = {{"play", {{"look", {{"mouse.motion"}}}}}},
                    .start = {"play"},
                    .players = players};
    for (int index = 0; index < buttons; ++index) {
        const std::string name = "b" + std::to_string(index);
        if (index % 8 == 0) profile.contexts.push_back({name});
        profile.actions.push_back({name});
        profile.contexts.back().bindings.push_back({name, {{"key.f" + std::to_string(1 + (index % 8))}}});
    }
    return profile;
}

void slide(PlayerControls& controls, int frame) {
    const float sensitivity = 2 + (static_cast<float>(frame) / 100);
    ASSERT_THAT(controls.tune({.action = "look", .device = "keyboard", .sensitivity = sensitivity}),
                testing::IsEmpty());
}

TEST(Slider, MemoryStaysFlatWhateverTheReadersDo) {
    for (const std::string reader : {"read", "paused", "unread"}) {
        Input input{profile_with_buttons(8, 2)};
        PlayerControls first{input};
        PlayerControls second{input, {}, Player{2}};
        FixedSteps steps = input.fixed_steps(100);
        if (reader == "paused") steps.pause();
        const auto drag = [&](int from, int to) {
            for (int frame = from; frame < to; ++frame) {
                slide(first, frame);
                slide(second, frame);
                input.frame(input.now() + 100ms);
                if (reader != "read") continue;
                for (const Step& step : steps.due()) EXPECT_TRUE(step.events().empty());
            }
            return live_allocations();
        };
        const std::size_t early = drag(0, 15);  // By then an unread reader counts as paused.
        EXPECT_EQ(drag(15, 60), early) << reader;
        EXPECT_EQ(input.counters().overflows, 0U) << reader;
    }
}

TEST(Slider, AReaderThatIsBehindGetsEachTuningAtItsTime) {
    Input input{profile_with_buttons(0)};
    PlayerControls controls{input};
    FixedSteps steps = input.fixed_steps(100, never);
    for (int frame = 0; frame < 15; ++frame) {
        slide(controls, 100 * frame);
        input.push({input.now() + 1ms, DeviceHandle::mouse, mouse::motion, {1, 0}});
        input.frame(input.now() + 10ms);
    }
    float wanted = 2;
    for (const Step& step : steps.due()) EXPECT_FLOAT_EQ(step[input.motion("look")].x, wanted++);
    EXPECT_EQ(wanted, 17);
}

TEST(Slider, WorkGrowsNoFasterThanTheProfile) {
    using Call = std::function<void(PlayerControls&)>;
    const std::pair<const char*, Call> calls[]{
        {"tune", [](PlayerControls& controls) { slide(controls, 0); }},
        {"tunings", [](PlayerControls& controls) { EXPECT_FALSE(controls.tunings().empty()); }},
        {"slots", [](PlayerControls& controls) { EXPECT_FALSE(controls.slots("keyboard").empty()); }},
        {"bind", [](PlayerControls& controls) { EXPECT_TRUE(controls.bind({"b0"}, "key.a").empty()); }},
    };
    const auto allocations_of = [](const Call& call, int buttons) {
        Input input{profile_with_buttons(buttons)};
        PlayerControls controls{input};
        const std::size_t before = allocations();
        call(controls);
        return allocations() - before;
    };
    for (const auto& [name, call] : calls) EXPECT_LE(allocations_of(call, 320), 11 * allocations_of(call, 32)) << name;
    EXPECT_LT(allocations_of(calls[0].second, 64), 1500U);
}

TEST(Slider, LeavesWhatIsHeldAlone) {
    Game game{R"(
[actions]
look = "motion"
move = "vector"
steer = "axis"
run = "axis"
fire = "button"
use = "button"
crouch = "button"
dash = "button"
[bindings.play]
look = "mouse.motion"
move = "pad.left_stick"
steer = { negative = "key.a", positive = "key.d", ramp_ms = 200 }
run = { positive = "key.w", toggle = true }
fire = "mouse.left"
use = { control = "key.f", on = "hold", ms = 100 }
crouch = { control = "key.c", on = "toggle" }
dash = { control = "key.x", on = "double_tap" }
)"};
    game.plug("pad1").at(10).set("pad1.left_stick", 1).down("mouse.left").down("key.f").down("key.d");
    game.tap("key.c").tap("key.w").tap("key.x");
    for (int frame = 0; frame < 4; ++frame) {
        game.at(50 + (10 * frame));
        slide(game.controls, frame);
    }
    game.at(100).down("key.x");

    EXPECT_TRUE(is_near(game.value("move", 105), {1, 0}));
    EXPECT_NEAR(game.value("steer", 105).x, 0.5F, 0.01F);
    EXPECT_EQ(game.value("run", 105).x, 1);
    game.at(200);
    EXPECT_EQ(game.edges("fire"), "press@10");
    EXPECT_EQ(game.edges("use"), "press@110");
    EXPECT_EQ(game.edges("crouch"), "press@10");
    EXPECT_EQ(game.edges("dash"), "press@100");
}

TEST(Slider, ALatchEndsWhenItsOwnBindingChanges) {
    Game game{"actions.run = 'axis'\nbindings.play.run = { positive = 'key.w', toggle = true }"};
    game.at(10).tap("key.w").at(50);
    ASSERT_THAT(game.controls.tune({.action = "run", .device = "keyboard", .toggle = false}), testing::IsEmpty());
    EXPECT_EQ(game.value("run", 45).x, 1);
    EXPECT_EQ(game.value("run", 65).x, 0);
}

TEST(Slider, ALateTraceHasALatchFromBeforeTheTuning) {
    const std::string toml = R"(
actions = { look = "motion", run = "axis" }
bindings.play = { look = "mouse.motion", run = { positive = "key.w", toggle = true } }
)";
    Game game{toml};
    game.at(10).tap("key.w").at(50);
    slide(game.controls, 0);
    game.at(100);
    const TraceRecorder recorder{game.input};
    game.at(200);

    Input other{profile_of(toml)};
    TraceReplay replay = TraceReplay::from_text(other, recorder.text());
    EXPECT_EQ(replay.frame(200ms)[other.axis("run")], 1);
}

}  // namespace
}  // namespace tiller::test::slider_test
