// Click, double click, drag a box, and scroll at the window's edge.
#pragma once

#include <tiller/tiller.hpp>
#include <utility>
#include <vector>

struct Rts {
    tiller::Input& input;
    tiller::Position cursor = input.position("cursor");
    tiller::Button select = input.button("select");
    tiller::Button select_alike = input.button("select_alike");
    tiller::Button box = input.button("box");
    tiller::Button order = input.button("order");
    tiller::Vector pan = input.vector("pan");

    std::vector<tiller::Vec2> clicks{};
    std::vector<tiller::Vec2> double_clicks{};
    std::vector<tiller::Vec2> orders{};
    std::vector<std::pair<tiller::Vec2, tiller::Vec2>> boxes{};
    float camera_x = 0;

    void update(const tiller::Step& frame) {
        const tiller::Pointer pointer = frame[cursor];
        if (frame[select].pressed()) clicks.push_back(frame[select].pointer().window);
        if (frame[select_alike].pressed()) double_clicks.push_back(frame[select_alike].pointer().window);
        if (frame[order].pressed()) orders.push_back(frame[order].pointer().window);
        if (frame[box].released()) boxes.emplace_back(frame[box].pointer().window, pointer.window);

        const float edge = !pointer.inside ? 0 : pointer.unit.x > 0.98F ? 1 : pointer.unit.x < 0.02F ? -1 : 0;
        camera_x += (frame[pan].x + edge) * frame.seconds();
    }
};
