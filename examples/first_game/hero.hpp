// The game itself: an arrow that walks, turns and jumps. It knows nothing of input.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <tiller/ui/draw_list.hpp>

class Hero {
public:
    void turn(float degrees) { heading_ += degrees / 57.29578F; }

    void jump() {
        airborne_ = 0.4F;
        std::puts("jump");
        std::fflush(stdout);
    }

    void walk(float right, float forward, float seconds) {
        const float distance = 200 * seconds;
        place_.x += distance * ((right * std::cos(heading_)) + (forward * std::sin(heading_)));
        place_.y += distance * ((right * std::sin(heading_)) - (forward * std::cos(heading_)));
        airborne_ = std::max(0.0F, airborne_ - seconds);
    }

    void draw(tiller::ui::DrawList& list) const {
        const float radius = 24 + (400 * airborne_ * (0.4F - airborne_));
        const auto corner = [&](float angle) {
            return place_ + (tiller::Vec2{std::sin(heading_ + angle), -std::cos(heading_ + angle)} * radius);
        };
        list.add(tiller::ui::Fill{std::array{corner(0), corner(2.5F), corner(-2.5F)}, {255, 184, 77}});
    }

private:
    tiller::Vec2 place_{640, 360};
    float heading_ = 0;
    float airborne_ = 0;
};
