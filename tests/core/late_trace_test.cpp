// A trace that begins in the middle of a gesture.

#include "../../examples/own_trigger/extras.hpp"
#include "support/rig.hpp"
#include "tiller/trace.hpp"

namespace tiller::test::late_trace_test {
namespace {

const InputOptions options{.triggers = {trigger<Cooldown>("game.cooldown")},
                           .filters = {filter<Smooth>("game.smooth")}};

const std::string game = R"(
[actions]
steer = 'axis'
lean = 'axis'
turn = 'amount'
dash = 'button'
peek = 'button'
crouch = 'button'
special = 'button'
next = 'button'
blink = 'button'
[bindings.play]
steer = { negative = 'key.a', positive = 'key.d', ramp_ms = 300 }
lean = { control = 'key.l', filter = 'game.smooth', ms = 200 }
turn = { control = 'pad.right_stick', flick = true, flick_ms = 200 }
dash = { control = 'key.q', on = 'double_tap' }
peek = { control = 'key.e', on = 'single_tap' }
crouch = { control = 'key.q', on = 'toggle' }
special = { sequence = ['key.1', 'key.2', 'key.3'] }
next = 'mouse.wheel.up'
blink = { control = 'key.b', on = 'game.cooldown' }
)";

TEST(LateTrace, CarriesWhateverIsUnderWay) {
    Rig rig{game, options};
    rig.plug("pad1").at(10).tap("key.q").at(500).down("key.d").down("key.l").tap("key.b").at(700).up("key.d").up(
        "key.l");
    rig.tap("key.1").tap("key.2").tap("key.e").tap("key.q").set("mouse.wheel", 0, 0.6F).set("pad1.right_stick", 1, 0);
    rig.at(760).set("pad1.right_stick", 0.8F, -0.6F).at(780).set("pad1.right_stick", 0, 0).at(800);
    const TraceRecorder recorder{rig.input};
    rig.at(810).tap("key.q").tap("key.3").tap("key.b").set("mouse.wheel", 0, 0.6F).at(1500);
    for (const char* action : {"dash", "special", "next", "peek"}) EXPECT_NE(rig.edges(action), "") << action;
    EXPECT_GT(rig.value("turn", 810).x, 1);
    EXPECT_GT(rig.value("steer", 810).x, 0.1F);

    Input other{profile_of(game), options};
    FixedSteps steps = other.fixed_steps(100, never);
    TraceReplay replay = TraceReplay::from_text(other, recorder.text());
    int compared = 0;
    replay.frame(ms(1500), steps, [&](const Step& step) {
        const Step& live = rig.step_at(static_cast<double>(step.number()) * 10);
        EXPECT_TRUE(std::ranges::equal(step.events(), live.events())) << "step " << step.number();
        ++compared;
    });
    EXPECT_EQ(to_string(replay.errors()), "");
    EXPECT_EQ(compared, 70);
}

}  // namespace
}  // namespace tiller::test::late_trace_test
