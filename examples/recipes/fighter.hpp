// Special moves, read from fixed steps.
#pragma once

#include <string>
#include <tiller/moves.hpp>
#include <tiller/tiller.hpp>
#include <vector>

struct Fighter {
    tiller::Input& input;
    tiller::FixedSteps ticks = input.fixed_steps(60);
    tiller::MoveList moves =
        tiller::parse_moves({
                                .direction = input.vector("move"),
                                .buttons = {{"P", {input.button("punch")}}, {"K", {input.button("kick")}}},
                                .moves = {{"uppercut", "623P"}, {"fireball", "236P"}, {"sonic", "[4]6K"}, {"jab", "P"}},
                            })
            .value();
    tiller::MoveBuffer inputs{};
    tiller::Facing facing = tiller::Facing::right;
    std::vector<std::string> done{};

    void update(const tiller::Step& /*frame*/) {
        for (const tiller::Step& step : ticks.due()) {
            inputs.update(moves, step, facing);
            if (const auto move = inputs.take(moves)) done.emplace_back(move->name);
        }
    }
};
