// A game's own triggers and filters.

#include <gmock/gmock.h>

#include <cmath>

#include "../../examples/own_trigger/extras.hpp"
#include "support/allocations.hpp"
#include "support/rig.hpp"
#include "tiller/profile_file.hpp"

namespace tiller::test::own_trigger_test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// Gives every answer that could leave an action down, or keep time from passing.
struct Careless : Trigger {
    static void on_press(Press& press) {
        press.lower();
        press.raise();
        press.raise();
        press.set_timer({});
    }
    static void on_release(Press& press) { press.raise(); }
    static void on_timer(Press& press) { press.set_timer({}); }
    static float progress(const Press& /*press*/) { return 7; }
};

struct Wild : Filter {
    static Vec2 apply(Vec2 value, Shaping& shaping) {
        shaping.wake_at({});
        shaping.travel = {std::nanf(""), 0};
        return value.x == 0 ? Vec2{std::nanf(""), 0} : value * shaping.binding.args.front();
    }
};

const InputOptions options{.triggers = {trigger<Cooldown>("game.cooldown"), trigger<Careless>("game.careless")},
                           .filters = {filter<Smooth>("game.smooth"), filter<Wild>("game.wild")}};

const std::string game = R"(
start = ['play']
[actions]
dash = 'button'
steer = 'axis'
[bindings.play]
dash = { control = 'key.space', on = 'game.cooldown', ms = 100 }
steer = { negative = 'key.a', positive = 'key.d', filter = 'game.smooth', ms = 100, scale = 0.5 }
[contexts.menu]
blocks = 'all'
)";

TEST(OwnTrigger, RemembersAcrossPressesIsCancelledByAMenuAndExplainsItself) {
    Rig rig{game, options};
    EXPECT_EQ(rig.tap("key.space").at(50).down("key.space").why("dash"), "cooling down for 100 ms");
    rig.up("key.space").at(100).down("key.space").at(120).push("menu");
    EXPECT_EQ(rig.edges("dash"), "press@0 release@10 press@100 cancel@120");
}

TEST(OwnFilter, ComesBeforeTheScaleAndRestsWhenBlocked) {
    Rig rig{game, options};
    EXPECT_NEAR(rig.down("key.d").value("steer", 99).x, 0.5 * (1 - std::exp(-1.0)), 0.002);
    EXPECT_THAT(rig.why("steer"), HasSubstr("easing"));
    EXPECT_EQ(rig.at(200).push("menu").value("steer", 200).x, 0);
}

TEST(OwnFilter, GivesTheSameStepsAtAnyFrameRateAndAllocatesNothing) {
    const auto play = [](Time frame) {
        Input input{profile_of(game), options};
        FixedSteps physics = input.fixed_steps(90);
        const Axis steer = input.axis("steer");
        const Control keys[]{input.control("key.d"), input.control("key.space")};
        std::vector<float> means;
        means.reserve(200);
        input.frame({});
        std::size_t before = 0;
        for (int edge = 0; input.now() < 1400ms;) {
            for (; edge * 37ms < input.now() + frame; ++edge) {
                input.push({edge * 37ms, DeviceHandle::keyboard, keys[edge % 2], {static_cast<float>(edge / 2 % 2)}});
            }
            input.frame(input.now() + frame);
            for (const Step& step : physics.due()) means.push_back(step.mean(steer));
            if (before == 0) before = allocations();
        }
        EXPECT_EQ(allocations(), before);
        return means;
    };
    EXPECT_EQ(play(7ms), play(200ms));
    EXPECT_GT(play(7ms).back(), 0.1F);
}

TEST(OwnTrigger, CannotLeaveAnActionDownOrAValueOutOfRange) {
    Rig rig{R"(
[actions]
fire = 'button'
steer = 'axis'
[bindings.play]
fire = { control = 'key.space', on = 'game.careless' }
steer = { control = 'key.d', filter = 'game.wild', args = [30] }
)",
            options};
    rig.down("key.space").down("key.d").at(20).up("key.space").up("key.d");
    EXPECT_EQ(rig.step_at(10)[rig.input.button("fire")].progress(), 1);
    EXPECT_EQ(rig.value("steer", 10).x, 1);
    EXPECT_EQ(rig.value("steer", 20).x, 0);
    EXPECT_EQ(rig.edges("fire"), "press@0 release@20 press@20 release@20");
}

Time asked_at_cancel{};

struct Curious : Trigger {
    static void on_cancel(const Press& press) { asked_at_cancel = press.long_press_at(); }
};

TEST(OwnTrigger, MayAskAboutOtherPressesWhenAReloadCancelsIt) {
    const std::string actions = "[actions]\nopen = 'button'\nuse = 'button'\npeek = 'button'\n[bindings.play]\n";
    const std::string kept = "use = { control = 'key.e', on = 'hold', ms = 300 }\n";
    Rig rig{actions + "open = 'key.e'\n" + kept + "peek = { control = 'key.e', on = 'game.curious' }",
            {.triggers = {trigger<Curious>("game.curious")}}};
    rig.at(10).down("key.e").at(50).command(detail::UseProfile{std::make_shared<Profile>(profile_of(actions + kept))});
    rig.at(400);
    EXPECT_EQ(asked_at_cancel, 310ms);
    EXPECT_EQ(rig.edges("use"), "press@310");
}

TEST(OwnTrigger, ThatIsNotRegisteredIsAnError) {
    Input input{profile_of("actions.dash = 'button'")};
    const std::string errors = to_string(input.use_profile(profile_of(game)));
    EXPECT_THAT(errors, HasSubstr("the trigger 'game.cooldown' of 'dash'"));
    EXPECT_THAT(errors, HasSubstr("the filter 'game.smooth' of 'steer'"));
}

TEST(OwnTrigger, IsToldFromAMisspeltOne) {
    const Result<Profile> profile =
        parse_profile("format = 1\nactions.a = 'button'\nbindings.play.a = { control = 'key.a', on = 'hlod' }", "f");
    EXPECT_THAT(to_string(profile.errors()), HasSubstr("f:3:45: unknown trigger 'hlod'; did you mean 'hold'?"));
}

}  // namespace
}  // namespace tiller::test::own_trigger_test
