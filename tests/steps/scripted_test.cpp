#include <limits>

#include "game.hpp"
#include "tiller/handover.hpp"
#include "tiller/step_hash.hpp"

namespace tiller::test::scripted_test {
namespace {

struct Scripted : ::testing::Test, Game {
    ScriptedSteps script{input, rate};
};

TEST_F(Scripted, ItEqualsAPlayersStepForTheSameDeeds) {
    const DeviceHandle pad = input.connect({}, {});
    input.push(Event{now, pad, pad::left_stick, {0, 1}});
    key("key.space", true);
    script.set(move, {0, 1});
    script.set(jump, true);
    for (int i = 0; i < 200; ++i) {
        if (i == 70) {
            key("key.space", false);
            script.set(jump, false);
        }
        const Step live = step();
        script.add(look, live[look]);
        ASSERT_TRUE(script.next() == live) << i;
    }
}

TEST_F(Scripted, SettingAHeldButtonAgainIsNoEdge) {
    script.set(jump, true);
    EXPECT_EQ(script.next()[jump].presses(), 1);
    script.set(jump, true);
    const Step& second = script.next();
    EXPECT_EQ(second[jump].presses(), 0);
    EXPECT_TRUE(second[jump].held());
    EXPECT_EQ(second.held_for(jump), 33'333'333ns);
    EXPECT_TRUE(second.events().empty());
}

TEST_F(Scripted, EdgesKeepTheirOrder) {
    script.tap(fire);
    script.set(jump, true);
    script.cancel(jump);
    std::vector<std::pair<ActionId, ActionEventType>> heard;
    for (const ActionEvent& event : script.next().events()) heard.emplace_back(event.action, event.type);
    using enum ActionEventType;
    EXPECT_EQ(heard, (decltype(heard){{fire, pressed}, {fire, released}, {jump, pressed}, {jump, cancelled}}));
}

TEST_F(Scripted, ValuesAreKeptInRange) {
    script.set(rise, 7);
    script.set(move, {30, -40});
    script.add(zoom, std::numeric_limits<float>::quiet_NaN());
    script.add(look, {std::numeric_limits<float>::infinity(), 2});
    const Step& step = script.next();
    EXPECT_EQ(step[rise], 1);
    EXPECT_EQ(step[move], (Vec2{0.6F, -0.8F}));
    EXPECT_EQ(step[zoom], 0);
    EXPECT_EQ(step[look], (Vec2{0, 2}));
}

TEST_F(Scripted, LevelsLastAndDistancesDoNot) {
    script.set(rise, 0.5F);
    script.add(zoom, 1);
    script.add(zoom, 2);
    EXPECT_EQ(script.next()[zoom], 3);
    const Step& second = script.next();
    EXPECT_EQ(second[zoom], 0);
    EXPECT_EQ(second.mean(rise), 0.5F);
}

TEST_F(Scripted, APressCarriesThePointerOfItsMoment) {
    const Pointer there{{200, 150}, {0.25F, 0.25F}};
    script.set(cursor, there);
    script.tap(fire);
    script.set(cursor, {});
    EXPECT_EQ(script.next()[fire].pointer(), there);
}

TEST_F(Scripted, RestCancelsAndCentres) {
    script.set(fire, true);
    script.set(move, {1, 0});
    script.next();
    script.rest();
    const Step& step = script.next();
    EXPECT_TRUE(step[fire].cancelled() && !step[fire].released() && !step[fire].held());
    EXPECT_EQ(step[move], Vec2{});
}

// The manual's example of a game's own test.
struct Hero {
    void update(const tiller::Step& step) {
        if (on_ground && jump.take(step)) ++jumps;
    }

    tiller::PressBuffer jump;
    bool on_ground = false;
    int jumps = 0;
};

TEST_F(Scripted, AJumpPressedJustBeforeLandingCounts) {
    tiller::ScriptedSteps player{input, 60};
    Hero hero{.jump = {jump, 100ms}};

    player.tap(jump);
    for (int i = 0; i < 3; ++i) hero.update(player.next());
    hero.on_ground = true;
    hero.update(player.next());
    EXPECT_EQ(hero.jumps, 1);

    hero.update(player.next());
    EXPECT_EQ(hero.jumps, 1);
}

TEST_F(Scripted, AnyScriptKeepsTheRules) {
    std::mt19937 dice{1};
    const auto number = [&] { return (static_cast<float>(dice() % 400) / 100) - 2; };
    Rules rules{*this};
    for (int i = 0; i < 5000 && !HasFailure(); ++i) {
        switch (dice() % 10) {
            case 0: script.set(jump, dice() % 2 == 0); break;
            case 1: script.tap(jump); break;
            case 2: script.cancel(jump); break;
            case 3: script.set(rise, number()); break;
            case 4: script.set(move, {number(), number()}); break;
            case 5: script.add(look, {number(), number()}); break;
            case 6: script.set(cursor, {{number(), number()}, {}}); break;
            case 7: script.rest(); break;
            default: rules.check(script.next());
        }
    }
}

using HandingOver = Scripted;

TEST_F(HandingOver, OneSourcePassesUnchanged) {
    Handover handover{input};
    for (const Step& step : played_steps(1, 2000)) ASSERT_TRUE(handover.pass(step) == step) << step.number();
}

TEST_F(HandingOver, AHoldThatTheNewSourceLacksIsCancelled) {
    Handover handover{input};
    key("key.space", true);
    handover.pass(step());
    const ButtonState button = handover.pass(script.next(step()))[jump];
    EXPECT_TRUE(button.cancelled() && !button.released() && !button.held());
}

TEST_F(HandingOver, AHoldThatOnlyTheNewSourceHasWaitsForAFreshPress) {
    Handover handover{input};
    PressBuffer buffer{jump, 1s};
    key("key.space", true);
    handover.pass(script.next(step()));

    const Step& taken_back = handover.pass(step());
    EXPECT_FALSE(taken_back[jump].held() || buffer.ready(taken_back));
    key("key.space", false);
    EXPECT_FALSE(handover.pass(step())[jump].released());
    key("key.space", true);
    EXPECT_TRUE(handover.pass(step())[jump].pressed());
}

TEST_F(HandingOver, SwitchingAtAnyTimeKeepsTheRules) {
    std::mt19937 dice{2};
    Handover handover{input};
    Rules rules{*this};
    bool scripted = false;
    for (const Step& live : played_steps(2, 3000, true)) {
        if (dice() % 6 == 0) scripted = !scripted;
        script.set(fire, dice() % 3 != 0);
        script.set(rise, static_cast<float>(dice() % 2));
        const Step& bot = script.next(live);
        rules.check(handover.pass(scripted ? bot : live));
        if (HasFailure()) return;
    }
}

struct Hash : Scripted {
    template <class Deed>
    std::uint64_t of(int quiet_steps, Deed deed) {
        ScriptedSteps steps{input, rate};
        StepHash hash{input};
        for (int i = 0; i < quiet_steps; ++i) hash.add(steps.next());
        deed(steps);
        hash.add(steps.next());
        return hash.value();
    }
};

TEST_F(Hash, EveryDifferenceShows) {
    std::vector<std::uint64_t> hashes{
        of(0, [](ScriptedSteps&) {}),
        of(0, [&](ScriptedSteps& steps) { steps.tap(jump); }),
        of(1, [&](ScriptedSteps& steps) { steps.tap(jump); }),
        of(0, [&](ScriptedSteps& steps) { steps.tap(fire); }),
        of(0, [&](ScriptedSteps& steps) { steps.set(jump, true); }),
        of(0, [&](ScriptedSteps& steps) { steps.set(rise, 0.5F); }),
        of(0, [&](ScriptedSteps& steps) { steps.set(rise, std::nextafter(0.5F, 1.0F)); }),
        of(0, [&](ScriptedSteps& steps) { steps.add(look, {1, 0}); }),
        of(0, [&](ScriptedSteps& steps) { steps.add(look, {0, 1}); }),
        of(0, [&](ScriptedSteps& steps) { steps.set(cursor, {{1, 1}, {}}); }),
    };
    std::sort(hashes.begin(), hashes.end());
    EXPECT_EQ(std::adjacent_find(hashes.begin(), hashes.end()), hashes.end());
}

TEST_F(Hash, StepsWithoutEventsMayBeLeftOut) {
    StepHash all{input};
    StepHash some{input};
    int left_out = 0;
    for (const Step& step : played_steps(3, 2000)) {
        all.add(step);
        if (step.events().empty() && step.mean(rise) == step[rise]) {
            ++left_out;
        } else {
            some.add(step);
        }
    }
    EXPECT_GT(left_out, 50);
    EXPECT_EQ(all.text(), some.text());
}

}  // namespace
}  // namespace tiller::test::scripted_test
