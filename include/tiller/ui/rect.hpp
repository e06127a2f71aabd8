#pragma once

#include "tiller/vec.hpp"

namespace tiller::ui {

/// A rectangle by its top left corner, with y running down.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] static Rect around(Vec2 middle, float wide, float high) {
        return {middle.x - (wide / 2), middle.y - (high / 2), wide, high};
    }

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] Vec2 centre() const { return {x + (width / 2), y + (height / 2)}; }
    [[nodiscard]] bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    [[nodiscard]] Rect inset(float dx, float dy) const { return {x + dx, y + dy, width - (2 * dx), height - (2 * dy)}; }

    // These cut a strip off one side and give it. What is left is smaller by the strip and the gap.

    Rect take_left(float size, float gap = 0) {
        const Rect strip{x, y, size, height};
        *this = {x + size + gap, y, width - size - gap, height};
        return strip;
    }
    Rect take_right(float size, float gap = 0) {
        const Rect strip{right() - size, y, size, height};
        width -= size + gap;
        return strip;
    }
    Rect take_top(float size, float gap = 0) {
        const Rect strip{x, y, width, size};
        *this = {x, y + size + gap, width, height - size - gap};
        return strip;
    }
    Rect take_bottom(float size, float gap = 0) {
        const Rect strip{x, bottom() - size, width, size};
        height -= size + gap;
        return strip;
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

}  // namespace tiller::ui
