#include <gtest/gtest.h>

#include <algorithm>
#include <cstdio>
#include <random>

#include "ship/deck.hpp"
#include "tiller/packed_steps.hpp"
#include "tiller/player_controls.hpp"
#include "tiller/profile_file.hpp"

namespace workbench::ship {
namespace {

using namespace std::chrono_literals;

constexpr const char* profile_path = "../../tools/workbench/ship/controls.toml";
constexpr float step_seconds = 1.0F / step_rate;

float angle_between(glm::vec3 a, glm::vec3 b) {
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

Ship at_rest_anyhow(Dice& dice) {
    const glm::vec3 axis = dice.direction();
    return {.orientation = glm::angleAxis(dice.between(0, glm::pi<float>()), axis)};
}

struct Ships : ::testing::Test {
    void fly(Ship& ship, Pilot& pilot) { ship.fly(pilot.next(person.next()), actions); }

    void fly(Flight& flight, float seconds) {
        for (int i = 0; i < static_cast<int>(seconds * step_rate); ++i) flight.advance(person.next());
    }

    tiller::Input input{tiller::load_profile(profile_path).value()};
    ShipActions actions{input};
    tiller::ScriptedSteps person{input, step_rate};
};

struct Arrival {
    float overshoot = 0;  // As a share of the distance.
    float lateness = 0;   // When it settled for good, as a share of the time allowed.
};

struct Pilots : Ships, ::testing::WithParamInterface<Skill> {
    Arrival arrive(Ship ship, glm::vec3 goal) {
        const float distance = glm::length(goal);
        const float turning_time = angle_between(ship.forward(), goal) / Ship::turn_rate.y;
        const float allowed = (1.5F * 2 * std::sqrt(distance / Ship::thrust)) + turning_time;

        Arrival arrival;
        float peak_speed = 0;
        const auto steps = static_cast<int>((allowed + 1) / step_seconds);
        for (int step = 1; step <= steps; ++step) {
            pilot.arrive(ship, goal);
            fly(ship, pilot);
            const float speed = glm::length(ship.velocity);
            peak_speed = std::max(peak_speed, speed);
            arrival.overshoot =
                std::max(arrival.overshoot, (glm::dot(ship.position, goal) / (distance * distance)) - 1);
            const bool settled = glm::distance(ship.position, goal) <= 0.01F * distance && speed <= 0.01F * peak_speed;
            if (!settled) arrival.lateness = static_cast<float>(step + 1) * step_seconds / allowed;
        }
        return arrival;
    }

    Pilot pilot{input, GetParam()};
    Dice dice{1};
};

// Each of the three pilots starts at rest, facing any way, d = 160 to 1,800 m from its goal. It may overshoot by 2% of
// d. To settle within 1% of d and of its peak speed it has 1.5 times the 2 sqrt(d / thrust) of a flight at full thrust,
// plus the time to turn. The worst case of each is printed.
TEST_P(Pilots, ArriveWithoutOvershootingAndInTimeFromAThousandStarts) {
    Arrival worst;
    for (int start = 0; start < 1000; ++start) {
        // From 20 lengths to the width of the whole ground, with most of them near, where there is least time.
        const float share = dice.between(0, 1);
        const float distance = glm::mix(20 * Ship::length, 2 * Course::radius, share * share * share);
        const glm::vec3 goal = dice.direction() * distance;
        const Arrival arrival = arrive(at_rest_anyhow(dice), goal);
        ASSERT_LT(arrival.overshoot, 0.02F) << "start " << start;
        ASSERT_LE(arrival.lateness, 1) << "start " << start;
        worst = {std::max(worst.overshoot, arrival.overshoot), std::max(worst.lateness, arrival.lateness)};
    }
    std::printf("worst overshoot %.4f%%, latest at %.0f%% of the time allowed\n", 100 * worst.overshoot,
                100 * worst.lateness);
}

TEST_P(Pilots, TurnToAHeadingWithoutSwinging) {
    for (int start = 0; start < 100; ++start) {
        Ship ship = at_rest_anyhow(dice);
        const glm::vec3 heading = start == 0 ? -ship.forward() : dice.direction();
        float nearest = angle_between(ship.forward(), heading);
        for (int i = 0; i < 4 * step_rate; ++i) {
            pilot.turn_to(ship, heading);
            fly(ship, pilot);
            const float off = angle_between(ship.forward(), heading);
            ASSERT_LT(off, nearest + glm::radians(0.5F)) << "start " << start;
            nearest = std::min(nearest, off);
        }
        ASSERT_LT(angle_between(ship.forward(), heading), glm::radians(0.1F)) << "start " << start;
    }
}

TEST_P(Pilots, CloseOnAMovingTargetAndStayOnIt) {
    constexpr float standoff = 70;
    for (int start = 0; start < 30; ++start) {
        Ship ship = at_rest_anyhow(dice);
        Ship target{.position = dice.direction() * 400.0F, .velocity = dice.direction() * 20.0F};
        for (int i = 0; i < 14 * step_rate; ++i) {
            pilot.pursue(ship, target, standoff);
            fly(ship, pilot);
            target.position += target.velocity * step_seconds;
            ASSERT_GT(glm::distance(ship.position, target.position), 0.95F * standoff) << "start " << start;
        }
        EXPECT_NEAR(glm::distance(ship.position, target.position), standoff, 3);
        EXPECT_LT(angle_between(ship.forward(), target.position - ship.position), glm::radians(2.0F));
    }
}

INSTANTIATE_TEST_SUITE_P(EverySkill, Pilots, ::testing::ValuesIn(skills),
                         [](const auto& each) { return std::string{each.param.name}; });

TEST_F(Ships, EachAxisMovesItTheWayItsNameSays) {
    const auto after = [&](tiller::Axis axis) {
        Ship ship;
        person.rest();
        person.set(axis, 1);
        for (int i = 0; i < step_rate / 2; ++i) ship.fly(person.next(), actions);
        return ship;
    };
    EXPECT_LT(after(actions.thrust).position.z, -1);
    EXPECT_GT(after(actions.strafe).position.x, 1);
    EXPECT_GT(after(actions.lift).position.y, 1);
    EXPECT_GT(after(actions.yaw).forward().x, 0.3F);
    EXPECT_GT(after(actions.pitch).forward().y, 0.3F);
    EXPECT_LT((after(actions.roll).orientation * glm::vec3{1, 0, 0}).y, -0.3F);
}

TEST_F(Ships, ItsControlsPackIntoTwentyTwoBytes) {
    const auto& [thrust, strafe, lift, yaw, pitch, roll, boost, fire] = actions;
    const tiller::PackFormat format{
        input, step_rate, {.actions = {thrust, strafe, lift, yaw, pitch, roll, boost, fire}}};
    EXPECT_LE(format.size(), 22U);
}

TEST_F(Ships, TheAutopilotFliesALapUnharmed) {
    Flight flight{input};
    person.tap(input.button("autopilot"));
    for (int second = 0; second < 50 && flight.world().score.best_lap == 0; ++second) {
        fly(flight, 1);
        ASSERT_EQ(flight.world().player().shield, 1);
    }
    EXPECT_GT(flight.world().score.best_lap, 0);
}

TEST_F(Ships, AShotStartsAFightInWhichBothSidesScore) {
    Flight flight{input};
    person.tap(actions.fire);
    fly(flight, 0.1F);
    person.tap(input.button("autopilot"));
    bool hit = false;
    for (int i = 0; i < 60 * step_rate && !(hit && flight.world().score.kills >= 2); ++i) {
        flight.advance(person.next());
        hit = hit || flight.world().feedback.hit;
    }
    EXPECT_TRUE(hit);
    EXPECT_GE(flight.world().score.kills, 2);
}

TEST_F(Ships, HandingOverLeavesNothingHeld) {
    Flight flight{input};
    person.set(actions.boost, true);
    fly(flight, 0.1F);
    EXPECT_TRUE(flight.world().player().ship.boosting);
    person.tap(input.button("autopilot"));
    EXPECT_TRUE(flight.advance(person.next())[actions.boost].cancelled());
    EXPECT_FALSE(flight.world().player().ship.boosting);
}

struct Presets : Ships {
    void set(tiller::DeviceHandle device, const char* control, float level) {
        input.push(tiller::Event{input.now(), device, input.control(control), {level}});
    }

    /// The ship's axes that are at full deflection while these controls are.
    std::string driven_by(tiller::DeviceHandle device, std::initializer_list<const char*> controls) {
        for (const char* control : controls) set(device, control, 1);
        const tiller::Step& frame = input.frame(input.now() + 240ms);
        std::string driven;
        for (const char* name : {"thrust", "strafe", "lift", "yaw", "pitch", "roll"}) {
            const float value = frame[input.axis(name)];
            if (value != 0) driven += (value == 1 ? "+" : (value == -1 ? "-" : "~")) + std::string{name};
        }
        for (const char* control : controls) set(device, control, 0);
        input.frame(input.now() + 240ms);
        return driven;
    }

    std::string survey(const char* preset, tiller::DeviceHandle device, std::initializer_list<const char*> controls) {
        EXPECT_EQ(to_string(settings.use_preset(preset)), "");
        std::string driven;
        for (const char* control : controls) driven += driven_by(device, {control});
        return driven;
    }

    tiller::PlayerControls settings{input};
};

TEST_F(Presets, EachReachesAllSixAxes) {
    const tiller::DeviceHandle pad = input.connect({}, {});
    const tiller::DeviceHandle joy = input.connect({}, {.kind = tiller::DeviceKind::joy});
    input.frame(1ms);
    const auto on_pad = [&](const char* preset) {
        return survey(preset, pad,
                      {"pad.left_stick.x", "pad.left_stick.y", "pad.right_stick.x", "pad.right_stick.y",
                       "pad.right_trigger", "pad.right_shoulder", "pad.dpad.up", "pad.dpad.right"});
    };
    EXPECT_EQ(on_pad(""), "+strafe+thrust+yaw+pitch+roll+lift");
    EXPECT_EQ(on_pad("aircraft"), "+yaw+lift+roll-pitch+thrust+strafe");
    EXPECT_EQ(on_pad("lander"), "+strafe+lift+yaw+pitch+thrust+roll");
    EXPECT_EQ(on_pad("modifier"), "+strafe+thrust+yaw+pitch");
    EXPECT_EQ(driven_by(pad, {"pad.left_shoulder", "pad.right_stick.x"}), "+roll");
    EXPECT_EQ(driven_by(pad, {"pad.left_shoulder", "pad.right_stick.y"}), "+lift");
    EXPECT_EQ(survey("flight_stick", joy,
                     {"joy.axis0", "joy.axis1", "joy.axis2", "joy.axis3", "joy.hat0.up", "joy.hat0.right"}),
              "+roll+pitch+yaw-thrust+lift+strafe");
    EXPECT_EQ(survey("", tiller::DeviceHandle::keyboard, {"key.w", "key.d", "key.r", "key.right", "key.up", "key.e"}),
              "+thrust+strafe+lift+yaw+pitch+roll");
}

struct Replays : Presets {
    ~Replays() override {
        for (const char* extension : {".steps", ".trace"}) std::filesystem::remove(path + extension);
    }

    void frame(tiller::Time length) { deck.update(input.frame(input.now() + length)); }

    std::string path = ::testing::TempDir() + "ship " + std::to_string(std::random_device{}());
    Deck deck{input, tiller::load_profile(profile_path).value(), [](const tiller::Step&) {}};
};

TEST_F(Replays, BothLevelsSurviveAStallAPauseAndAChangeOfPreset) {
    const tiller::DeviceHandle pad = input.connect({}, {});
    set(tiller::DeviceHandle::keyboard, "key.w", 1);
    frame(53ms);
    deck.record(path);
    Dice dice{2};
    for (int i = 0; i < 60; ++i) {
        set(pad, "pad.right_stick.x", dice.between(-1, 1));
        set(pad, "pad.right_trigger", dice.between(0, 1));
        if (i == 20) {
            EXPECT_EQ(to_string(settings.use_preset("aircraft")), "");
        }
        for (int paused = 0; i == 40 && paused < 9; ++paused) input.frame(input.now() + 50ms);
        frame(i == 30 ? 700ms : 13ms);
    }
    deck.stop();
    const Ending recorded = deck.ending().value();
    ASSERT_GT(recorded.steps, 100);

    EXPECT_EQ(to_string(settings.use_preset("lander")), "");
    for (const char* extension : {".steps", ".trace"}) {
        for (const int frames_a_second : {10, 60, 240}) {
            deck.replay(path + extension);
            while (deck.mode() != Deck::Mode::live) frame(tiller::Time{1s} / frames_a_second);
            EXPECT_FALSE(deck.failed()) << deck.news();
            EXPECT_EQ(deck.ending().value().steps, recorded.steps) << extension << frames_a_second;
            EXPECT_TRUE(deck.ending() == recorded) << extension << frames_a_second;
        }
    }
}

TEST_F(Replays, AMissingFileIsReportedAndTheFlightGoesOn) {
    for (const char* extension : {".steps", ".trace"}) {
        deck.replay(path + extension);
        EXPECT_TRUE(deck.failed() && deck.mode() == Deck::Mode::live) << extension;
    }
}

}  // namespace
}  // namespace workbench::ship
