#pragma once

#include <string>
#include <utility>

namespace workbench {

inline constexpr int lowest_frame_cap = 10;
inline constexpr int highest_frame_cap = 360;

/// The command line. `main` describes each.
struct Options {
    std::string scene = "fly";
    std::string profile{};
    std::string record{};
    std::string play{};
    std::string user_folder{};
    std::string mappings{};
    std::pair<int, int> size{1280, 720};
    float scale = 1;
    int frame_cap = highest_frame_cap;
    int samples = 4;
    bool remote = false;
};

}  // namespace workbench
