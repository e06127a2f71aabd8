// The game itself: a dot that walks, turns and jumps. It knows nothing of input.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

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

    void draw() const {
        const float radius = 20 + (400 * airborne_ * (0.4F - airborne_));
        const ImVec2 nose{place_.x + (radius * std::sin(heading_)), place_.y - (radius * std::cos(heading_))};
        ImGui::GetBackgroundDrawList()->AddCircleFilled(place_, radius, IM_COL32(255, 184, 77, 255));
        ImGui::GetBackgroundDrawList()->AddCircleFilled(nose, radius / 3, IM_COL32_WHITE);
    }

private:
    ImVec2 place_{640, 360};
    float heading_ = 0;
    float airborne_ = 0;
};
