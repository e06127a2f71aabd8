#pragma once

// Two sumo wrestlers push each other out of a ring. Nothing here knows of the network.

#include <array>
#include <cstdint>
#include <random>

#include "tiller/input.hpp"
#include "tiller/scripted_steps.hpp"
#include "tiller/shape/math.hpp"

inline constexpr int rate = 60;

struct Actions {
    static tiller::Profile profile() {
        return {.actions = {{"move", tiller::ActionType::vector}, {"dash", tiller::ActionType::button}},
                .contexts = {{"play"}}};
    }

    explicit Actions(const tiller::Input& input) : move(input.vector("move")), dash(input.button("dash")) {}

    tiller::Vector move;
    tiller::Button dash;
};

struct Wrestler {
    tiller::Vec2 position{};
    tiller::Vec2 velocity{};
    tiller::PressBuffer dash{};
    int winded = 0;  // Steps until the next dash.
    int dashes = 0;
    int falls = 0;
};

// Plain data, so that saving and restoring it is an assignment.
struct Game {
    explicit Game(const Actions& actions) {
        for (Wrestler& wrestler : wrestlers) wrestler.dash = {actions.dash, std::chrono::milliseconds{100}};
    }

    void advance(const Actions& actions, const std::array<const tiller::Step*, 2>& steps) {
        const tiller::Vec2 apart = wrestlers[0].position - wrestlers[1].position;
        const tiller::Vec2 shove = length(apart) < 1 ? with_length(apart, 2) : tiller::Vec2{};
        move(wrestlers[0], *steps[0], actions, shove);
        move(wrestlers[1], *steps[1], actions, shove * -1);
    }

    static void move(Wrestler& wrestler, const tiller::Step& step, const Actions& actions, tiller::Vec2 shove) {
        wrestler.velocity = wrestler.velocity * 0.9F + step.mean(actions.move) * 0.4F + shove;
        if (wrestler.winded > 0) {
            --wrestler.winded;
        } else if (wrestler.dash.take(step)) {
            wrestler.velocity = wrestler.velocity + step[actions.move] * 8;
            wrestler.winded = rate / 3;
            ++wrestler.dashes;
        }
        wrestler.position = wrestler.position + wrestler.velocity * step.seconds();
        if (length(wrestler.position) > 3) {
            wrestler.position = wrestler.position * 0.25F;
            ++wrestler.falls;
        }
    }

    std::array<Wrestler, 2> wrestlers{{{.position = {-1, 0}}, {.position = {1, 0}}}};
};

// Stands in for a person. A real game takes these steps from `input.fixed_steps(rate)`.
class Masher {
public:
    Masher(const tiller::Input& input, std::uint32_t seed) : actions_(input), controls_(input, rate), dice_(seed) {}

    const tiller::Step& next() {
        if (dice_() % 10 == 0) controls_.set(actions_.move, {lean(), lean()});
        if (dice_() % 25 == 0) controls_.tap(actions_.dash);
        return controls_.next();
    }

private:
    float lean() { return (static_cast<float>(dice_() % 2001) / 1000) - 1; }

    Actions actions_;
    tiller::ScriptedSteps controls_;
    std::minstd_rand dice_;
};
