#pragma once

#include <cstdint>
#include <functional>
#include <variant>
#include <vector>

#include "log/command.hpp"
#include "tiller/input.hpp"

namespace tiller::test {

/// A profile with a few contexts in which every kind of binding competes for the same few controls, and a few
/// seconds of play on it: presses, sticks, motion, fingers, context changes, lost focus, hot-plugging and rebinding.
struct RandomGame {
    struct Line {
        Time time{};
        std::variant<Event, Change, detail::Command> what{};
    };

    explicit RandomGame(std::uint32_t seed);

    Profile profile;
    std::vector<Line> lines;  ///< By their end, every control has been let go.
    Time end{};               ///< By then every timer has run out.
};

/// Every fixed step of every player, and every frame.
struct Playthrough {
    std::vector<std::vector<Step>> steps;
    std::vector<std::vector<Step>> frames;
    bool motors_on = false;  ///< At the end.
};

/// How a game is played through.
struct Schedule {
    std::uint32_t seed = 0;  ///< Of the frames' lengths.
    Time longest_frame{};
    InputOptions options{};
    std::function<void(Input&, FixedSteps&, const Step&)> in_each_step{};
    Observer* observer = nullptr;
    int unread_frames = 0;  ///< The most frames in a row in which the fixed reader is left alone.
};

[[nodiscard]] Playthrough play(const RandomGame& game, const Schedule& schedule);

}  // namespace tiller::test
