#pragma once

#include <gtest/gtest.h>

#include <string_view>

#include "tiller/input.hpp"
#include "tiller/moves.hpp"
#include "tiller/profile_file.hpp"

namespace tiller::test {

inline constexpr std::string_view fighter_controls = R"(
format = 1
[actions]
move = "vector"
light_punch = "button"
heavy_punch = "button"
light_kick = "button"
heavy_kick = "button"
[bindings.fight]
move = [
  { up = "key.space", down = "key.s", left = "key.a", right = "key.d" },
  "pad.dpad",
  "pad.left_stick",
]
light_punch = ["key.u", "pad.west"]
heavy_punch = ["key.i", "pad.north"]
light_kick = ["key.j", "pad.south"]
heavy_kick = ["key.k", "pad.east"]
)";

/// The manual's move list.
inline tiller::MoveListDefinition karate(const tiller::Input& input) {
    const tiller::Button lp = input.button("light_punch");
    const tiller::Button hp = input.button("heavy_punch");
    const tiller::Button lk = input.button("light_kick");
    const tiller::Button hk = input.button("heavy_kick");
    tiller::MoveListDefinition definition{
        .direction = input.vector("move"),
        .buttons = {{"LP", {lp}}, {"HP", {hp}}, {"LK", {lk}}, {"HK", {hk}}, {"P", {lp, hp}}, {"K", {lk, hk}}},
        .moves = {{"super", "236236P"},
                  {"uppercut", "623P"},
                  {"fireball", "236P"},
                  {"ex_fireball", "236PP"},
                  {"flash_kick", "[2]8K"},
                  {"sonic", "[4]6K"},
                  {"piledriver", "360P"},
                  {"command_grab", "63214K"},
                  {"throw", "LP+LK"},
                  {"sweep", "2HK"},
                  {"dash", "66"},
                  {"punch", "P"},
                  {"kick", "K"}}};
    return definition;
}

}  // namespace tiller::test
