// What changing a setting costs, and how that grows with the profile.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>

#include "tiller/tiller.hpp"

namespace {

/// `look`, `move` and buttons, 16 to a context, each bound on the keyboard and on a pad.
tiller::Profile profile_of(int actions) {
    using tiller::ActionType;
    tiller::Profile profile{.actions = {{"look", ActionType::motion}, {"move", ActionType::vector}}, .start = {"c0"}};
    profile.contexts.push_back(
        {"c0",
         {{"look", {{.control = "mouse.motion", .scale = 0.1F}, {.control = "pad.right_stick", .scale = 120}}},
          {"move",
           {{.up = {"key.up"}, .down = {"key.down"}, .left = {"key.left"}, .right = {"key.right"}},
            {"pad.left_stick"}}}}});
    constexpr const char* buttons[]{"south",         "east",           "west",       "north",
                                    "left_shoulder", "right_shoulder", "left_thumb", "right_thumb",
                                    "dpad.up",       "dpad.down",      "dpad.left",  "dpad.right",
                                    "left_trigger",  "right_trigger",  "back",       "touchpad"};
    for (int index = 2; index < actions; ++index) {
        const int place = index % 16;
        if (place == 0) profile.contexts.push_back({"c" + std::to_string(index / 16)});
        const std::string name = "action" + std::to_string(index);
        profile.actions.push_back({name});
        profile.contexts.back().bindings.push_back(
            {name, {{std::string{"key."} + static_cast<char>('a' + place)}, {std::string{"pad."} + buttons[place]}}});
    }
    return profile;
}

void require(bool holds) {
    if (!holds) std::abort();
}

/// Microseconds of processor time for one call: the least of five means, as other programs only add to it.
template <class Call>
double cost(int calls, Call call) {
    double least = 1e30;
    for (int round = 0; round < 5; ++round) {
        const std::clock_t start = std::clock();
        for (int index = 0; index < calls; ++index) call((round * calls) + index);
        least = std::min(least, static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC / calls);
    }
    return least;
}

void measure(int actions) {
    const tiller::Profile profile = profile_of(actions);
    tiller::Input input{profile};
    tiller::PlayerControls controls{input};
    tiller::FixedSteps physics = input.fixed_steps(120);
    const int calls = std::max(2, 2560 / actions);
    const auto frame = [&] {
        input.frame(input.now() + std::chrono::milliseconds{16});
        for (const tiller::Step& step : physics.due()) require(step.seconds() > 0);
    };
    const auto tune = [&](int call) {
        require(
            controls
                .tune({.action = "look", .device = "keyboard", .sensitivity = 2 + (0.01F * static_cast<float>(call))})
                .empty());
        frame();
    };
    const auto bind = [&](int call) {
        require(controls.bind({"action2"}, call % 2 == 0 ? "key.f1" : "key.f2").empty());
        frame();
    };

    std::printf("%7d", actions);
    std::printf("%9.0f", cost(calls, tune));
    std::printf("%9.0f", cost(calls, [&](int) { require(!controls.tunings().empty()); }));
    std::printf("%9.0f", cost(calls, [&](int) { require(!controls.slots("pad").empty()); }));
    std::printf("%9.0f", cost(calls, bind));
    std::printf("%9.0f", cost(calls, [&](int) { require(tiller::Input{profile}.player_count() == 1); }));
    for (int index = 3; index < 13; ++index) {
        const std::string name = "action" + std::to_string(index);
        require(controls.bind({name}, "key.f" + std::to_string(index)).empty());
        require(controls.tune({.action = name, .device = "pad", .toggle = true}).empty());
    }
    std::printf("%29.0f\n", cost(calls, tune));
}

}  // namespace

int main(int argc, char** argv) {
    std::puts("microseconds a call; tune and bind with the frame and the fixed steps that follow");
    std::puts("actions     tune  tunings    slots     bind    Input  tune after 20 other changes");
    if (argc > 1) {
        measure(std::max(16, static_cast<int>(std::strtol(argv[1], nullptr, 10))));
        return 0;
    }
    for (const int actions : {64, 640, 4000}) measure(actions);
    return 0;
}
