// A list that keys, a d-pad and a stick step through, and that a mouse, a finger or a pad's cursor points at.
#pragma once

#include <algorithm>
#include <tiller/tiller.hpp>
#include <vector>

struct Menu {
    static constexpr int rows = 10;
    static constexpr float row_height = 60;

    tiller::Input& input;
    tiller::Motion navigate = input.motion("navigate");
    tiller::Position cursor = input.position("cursor");
    tiller::Button click = input.button("click");

    tiller::Pointer pointer{};
    int row = 0;
    std::vector<int> chosen{};

    void update(const tiller::Step& frame) {
        const bool pointed = pointer.known && frame[cursor].inside && frame[cursor].window != pointer.window;
        pointer = frame[cursor];
        if (pointed) row = static_cast<int>(pointer.window.y / row_height);
        row = std::clamp(row - static_cast<int>(frame[navigate].y), 0, rows - 1);
        if (frame[click].pressed()) chosen.push_back(row);
    }
};
