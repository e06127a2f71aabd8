#pragma once

#include <gtest/gtest.h>

#include <chrono>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "input/input_access.hpp"
#include "tiller/input.hpp"
#include "tiller/profile_file.hpp"
#include "tiller/scripted_steps.hpp"
#include "tiller/shape/math.hpp"

namespace tiller::test {

using namespace std::chrono_literals;

inline constexpr int rate = 60;

inline constexpr std::string_view controls = R"(
format = 1
start = ["play"]
[actions]
jump = "button"
fire = "button"
rise = "axis"
move = "vector"
zoom = "amount"
look = "motion"
cursor = "position"
[bindings.play]
jump = ["key.space", "mouse.wheel.up"]
fire = { control = "key.f", on = "hold", ms = 40 }
rise = { negative = "key.q", positive = "key.e", ramp_ms = 70 }
move = "pad.left_stick"
zoom = "mouse.wheel.y"
look = [{ control = "mouse.motion", scale = 0.1 }, { control = "pad.left_stick", scale = 100 }]
cursor = "mouse.position"
[contexts.menu]
blocks = "all"
)";

/// An action of each type.
struct Game {
    explicit Game(const Profile& profile = parse_profile(controls).value()) : input(profile) {}

    void key(const char* name, bool down) {
        input.push(Event{now, DeviceHandle::keyboard, input.control(name), {down ? 1.0F : 0.0F}});
    }

    /// Lets time pass to the end of the next fixed step.
    Step step() {
        now = detail::InputAccess::clock(physics).start_of(detail::InputAccess::next_number(physics) + 1);
        input.frame(now);
        Step last;
        for (const Step& each : physics.due()) last = each;
        return last;
    }

    Input input;
    Button jump = input.button("jump");
    Button fire = input.button("fire");
    Axis rise = input.axis("rise");
    Vector move = input.vector("move");
    Amount zoom = input.amount("zoom");
    Motion look = input.motion("look");
    Position cursor = input.position("cursor");
    FixedSteps physics = input.fixed_steps(rate);
    Time now{};
};

/// The real engine's steps for a restless player, with menus that cancel and stalls that skip. With `scaled`,
/// the time scale keeps changing too.
inline std::vector<Step> played_steps(unsigned seed, std::size_t count, bool scaled = false) {
    Game game;
    std::mt19937 dice{seed};
    const auto lean = [&] { return (static_cast<float>(dice() % 2001) / 1000) - 1; };
    const DeviceHandle pad = game.input.connect({}, {});
    game.input.push({}, Resize{{800, 600}});

    std::vector<Step> steps;
    while (steps.size() < count) {
        const auto push = [&](DeviceHandle device, Control control, Vec3 value) {
            game.input.push(Event{game.now, device, control, value});
        };
        const auto what = dice() % 200;
        constexpr std::array keys{"key.space", "key.f", "key.q", "key.e"};
        if (what < 80) game.key(keys[what % keys.size()], dice() % 2 == 0);
        if (what / 20 == 4) push(pad, pad::left_stick, {lean(), lean()});
        if (what / 10 == 10) push(pad, pad::left_stick, {});
        if (what / 20 == 6) push(DeviceHandle::mouse, mouse::motion, {30 * lean(), 30 * lean()});
        if (what / 10 == 14) push(DeviceHandle::mouse, mouse::position, {400 + (400 * lean()), 300 + (300 * lean())});
        if (what / 5 == 30) push(DeviceHandle::mouse, mouse::wheel, {0, 1});
        if (what / 3 == 55) game.input.push_context(game.input.context("menu"));
        if (what / 20 == 9) game.input.pop_context(game.input.context("menu"));
        constexpr std::array scales{0.0F, 0.1F, 0.5F, 1.0F, 3.0F};
        if (scaled && what % 16 == 0) game.physics.set_time_scale(scales[dice() % scales.size()]);
        game.now += what == 170 && dice() % 4 == 0 ? Time{400ms} : Time{dice() % 9'000'000};
        game.input.frame(game.now);
        for (const Step& step : game.physics.due()) steps.push_back(step);
    }
    steps.resize(count);
    return steps;
}

/// Checks what a game may rely on in any run of steps, whatever made them.
class Rules {
public:
    explicit Rules(const Game& game) : game_(game) {}

    void check(const Step& step) {
        SCOPED_TRACE("step " + std::to_string(step.number()));
        std::map<std::uint32_t, Heard> heard;
        Time time = step.start_time();
        for (const ActionEvent& event : step.events()) {
            EXPECT_TRUE(time <= event.time && event.time <= step.end_time());
            time = event.time;
            hear(event, heard[event.action.index]);
        }
        for (const Button action : {game_.jump, game_.fire}) {
            const ButtonState button = step[action];
            const Heard& edges = heard[action.index];
            EXPECT_EQ(std::tuple(button.presses(), button.releases(), button.cancels()),
                      std::tuple(edges.presses, edges.releases, edges.cancels));
            EXPECT_EQ(button.held(), known_[action.index].held);
            EXPECT_EQ(step.held_for(action), button.held() ? step.end_time() - known_[action.index].since : Time{});
        }
        EXPECT_EQ((Vec2{step[game_.rise], 0}), known_[game_.rise.index].level);
        EXPECT_EQ(step[game_.move], known_[game_.move.index].level);
        EXPECT_EQ(step[game_.cursor].window, known_[game_.cursor.index].level);
        EXPECT_EQ(step[game_.zoom], heard[game_.zoom.index].distance.x);
        EXPECT_EQ(step[game_.look], heard[game_.look.index].distance);
        EXPECT_LE(std::max(length(step[game_.move]), length(step.mean(game_.move))), 1);
        EXPECT_LE(std::max(std::fabs(step[game_.rise]), std::fabs(step.mean(game_.rise))), 1);
    }

private:
    struct Heard {
        int presses = 0;
        int releases = 0;
        int cancels = 0;
        Vec2 distance{};
    };
    struct Known {
        bool held = false;
        Time since{};
        Vec2 level{};
    };

    void hear(const ActionEvent& event, Heard& heard) {
        Known& known = known_[event.action.index];
        switch (event.type) {
            case ActionEventType::changed: known.level = event.value; return;
            case ActionEventType::moved: heard.distance = event.value; return;
            case ActionEventType::pressed: ++heard.presses; break;
            case ActionEventType::released: ++heard.releases; break;
            case ActionEventType::cancelled: ++heard.cancels; break;
        }
        EXPECT_NE(known.held, event.type == ActionEventType::pressed) << "edges must alternate";
        known = {event.type == ActionEventType::pressed, event.time};
    }

    const Game& game_;
    std::map<std::uint32_t, Known> known_;  // What a game that only listens to events believes.
};

}  // namespace tiller::test
