#pragma once

#include <imgui.h>

#include <array>
#include <deque>
#include <vector>

#include "../../common/stick_map.hpp"
#include "tiller/time.hpp"

namespace workbench::lab {

/// A circle on the screen that stands for a stick's travel.
struct Dial {
    ImVec2 centre;
    float radius = 1;

    [[nodiscard]] ImVec2 to_screen(tiller::Vec2 stick) const {
        return {centre.x + stick.x * radius, centre.y - stick.y * radius};
    }
    [[nodiscard]] tiller::Vec2 to_stick(ImVec2 place) const {
        return tiller::clamp_length({(place.x - centre.x) / radius, (centre.y - place.y) / radius});
    }

    /// The raw stick as a ring and the shaped one as a dot, `size` across.
    void draw_stick(tiller::Vec2 raw, tiller::Vec2 shaped, float size) const;
};

/// Where a shaping gives nothing, where it gives one axis only, and how its output grows elsewhere.
class ZoneMap {
public:
    ZoneMap() = default;
    explicit ZoneMap(const tiller::stick_map::Shaping& shaping);

    void draw(const Dial& dial) const;
    /// In the lower corners of the square around the dial.
    void draw_legend(ImVec2 bottom_left, float width) const;

private:
    tiller::stick_map::Outline dead_;
    std::array<tiller::stick_map::Outline, 4> quarters_;
    std::vector<tiller::stick_map::Outline> held_;
};

/// Where a stick has lately been.
class Trail {
public:
    void add(tiller::Vec2 position, tiller::Time now);
    void draw(const Dial& dial, ImU32 colour) const;

private:
    struct Mark {
        tiller::Vec2 position;
        tiller::Time time;
    };

    std::deque<Mark> marks_;
};

}  // namespace workbench::lab
