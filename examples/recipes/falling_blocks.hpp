// A piece that moves at once, waits, and then slides.
#pragma once

#include <algorithm>
#include <tiller/tiller.hpp>

struct FallingBlocks {
    tiller::Input& input;
    tiller::FixedSteps ticks = input.fixed_steps(60);
    tiller::Amount shift = input.amount("shift");
    tiller::Amount soft_drop = input.amount("soft_drop");
    tiller::Button rotate = input.button("rotate");

    int column = 0;
    int row = 0;
    int turns = 0;

    void update(const tiller::Step& /*frame*/) {
        for (const tiller::Step& step : ticks.due()) {
            column = std::clamp(column + static_cast<int>(step[shift]), 0, 9);
            row += static_cast<int>(step[soft_drop]);
            turns += step[rotate].presses();
        }
    }
};
