// The game that every platform's example runs: a square that walks and jumps. It knows nothing of the platform.
#pragma once

#include <algorithm>
#include <cstdio>

#include "tiller/input.hpp"

class Game {
public:
    static constexpr int width = 640;
    static constexpr int height = 480;

    /// A square in the window, from the top left.
    struct Square {
        int x = 0;
        int y = 0;
        int side = 0;
    };

    explicit Game(tiller::Input& input)
        : input_(input),
          move_(input.vector("move")),
          jump_(input.button("jump")),
          quit_(input.button("quit")),
          physics_(input.fixed_steps(120)) {}

    /// Call it once a frame.
    void update(const tiller::Step& frame) {
        if (frame[quit_].pressed()) quit();
        for (const tiller::Step& step : physics_.due()) simulate(step);
    }

    void quit() { running_ = false; }
    [[nodiscard]] bool running() const { return running_; }

    /// It grows as it jumps towards the viewer.
    [[nodiscard]] Square hero() const {
        const float side = 40 + (altitude_ / 2);
        return {static_cast<int>(place_.x - (side / 2)), static_cast<int>(height - place_.y - (side / 2)),
                static_cast<int>(side)};
    }

private:
    void simulate(const tiller::Step& step) {
        place_ = place_ + step[move_] * (300 * step.seconds());
        place_ = {std::clamp<float>(place_.x, 0, width), std::clamp<float>(place_.y, 0, height)};

        if (step[jump_].pressed() && altitude_ == 0) {
            climb_ = 400;
            input_.rumble({.low = 0.4F});
            std::puts("jump");
            std::fflush(stdout);
        }
        altitude_ = std::max(0.0F, altitude_ + (climb_ * step.seconds()));
        climb_ = altitude_ > 0 ? climb_ - (1600 * step.seconds()) : 0;
    }

    tiller::Input& input_;
    tiller::Vector move_;
    tiller::Button jump_;
    tiller::Button quit_;
    tiller::FixedSteps physics_;

    tiller::Vec2 place_{width / 2.0F, height / 2.0F};
    float altitude_ = 0;
    float climb_ = 0;
    bool running_ = true;
};
