#include "plot_picture.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "svg.hpp"
#include "tiller/detail/utf8.hpp"

namespace tiller::cli {
namespace {

constexpr std::string_view style_sheet = R"(
text { font: 12px "Segoe UI", Helvetica, Arial, "DejaVu Sans", sans-serif; fill: #57606a }
.title { font-size: 15px; font-weight: 600; fill: #1f2328 }
.heading { fill: #1f2328; text-anchor: middle }
.small { font-size: 11px } .middle { text-anchor: middle } .end { text-anchor: end }
path, circle { fill: none; stroke-linecap: round; stroke-linejoin: round }
.dead { fill: #39424e } .held { fill: #ffb02e; fill-opacity: 0.7 }
.band0 { fill: #e4f0fc } .band1 { fill: #c2ddf7 } .band2 { fill: #9bc5f0 } .band3 { fill: #6ea8e4 }
.full { fill: #2f76c4 } .paper { fill: #f6f8fa } .dead-span { fill: #dde1e6 }
.rim { stroke: #afb8c1 } .grid { stroke: #d8dee4 }
.dots { stroke: #2f76c4; stroke-width: 2.2 }
.straight { stroke: #2f76c4; stroke-width: 2.4 }
.diagonal { stroke: #e0780b; stroke-width: 1.6; stroke-dasharray: 4 4 }
)";

constexpr float margin = 20;
constexpr float radius = 100;
constexpr float column_width = 255;
constexpr float row_height = 330;
constexpr float page_width = 2 * margin + 3 * column_width;

/// A square on the page that shows -1..1 or 0..1, with up as +y.
struct Panel {
    Vec2 corner;

    [[nodiscard]] Vec2 unit(Vec2 point) const { return corner + Vec2{point.x, 1 - point.y} * (2 * radius); }
    [[nodiscard]] Vec2 stick(Vec2 point) const { return unit((point + Vec2{1, 1}) * 0.5F); }

    [[nodiscard]] std::vector<Vec2> sticks(std::vector<Vec2> points) const {
        std::ranges::transform(points, points.begin(), [&](Vec2 point) { return stick(point); });
        return points;
    }

    [[nodiscard]] Vec2 heading() const { return corner + Vec2{radius, -11}; }
    [[nodiscard]] Vec2 legend(float x) const { return corner + Vec2{x, 2 * radius + 33}; }
};

void draw_swatch(Svg& svg, Vec2 baseline, std::string_view look, std::string_view label) {
    svg.box(look, baseline + Vec2{0, -9}, {10, 10});
    svg.text("small", baseline + Vec2{14, 0}, label);
}

void draw_map(Svg& svg, const Panel& panel, const PlotRow& row) {
    svg.text("heading", panel.heading(), "Where the stick is");
    svg.circle("full", panel.stick({}), radius);
    const auto band = [](std::size_t quarter) { return "band" + std::to_string(quarter); };
    const auto quarters = stick_map::quarters(row.shaping);
    for (std::size_t quarter = quarters.size(); quarter-- > 0;) {
        svg.line(band(quarter), panel.sticks(quarters[quarter]));
    }
    const auto held =
        row.part == Part::whole ? stick_map::held_to_an_axis(row.shaping) : std::vector<stick_map::Outline>{};
    for (const stick_map::Outline& outline : held) {
        svg.line("held", panel.sticks(outline));
    }
    svg.line("dead", panel.sticks(stick_map::up_to(row.shaping, 0)));
    svg.circle("rim", panel.stick({}), radius);

    draw_swatch(svg, panel.legend(-5), "dead", "zero");
    for (std::size_t quarter = 0; quarter < quarters.size(); ++quarter) {
        svg.box(band(quarter), panel.legend(48 + 10 * static_cast<float>(quarter)) + Vec2{0, -9}, {10, 10});
    }
    draw_swatch(svg, panel.legend(88), "full", "full");
    if (!held.empty()) {
        draw_swatch(svg, panel.legend(135), "held", "one axis only");
    }
}

void draw_outputs(Svg& svg, const Panel& panel, const PlotRow& row) {
    constexpr int rings = 16;
    constexpr int spokes = 48;
    std::vector<Vec2> outputs;
    for (int ring = 0; ring <= rings; ++ring) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Vec2 ray = stick_map::direction(static_cast<float>(spoke) / spokes);
            outputs.push_back(row.shaping(ray * (static_cast<float>(ring) / rings)));
        }
    }
    svg.text("heading", panel.heading(), "What the game gets");
    svg.circle("paper rim", panel.stick({}), radius);
    svg.dots("dots", panel.sticks(outputs));
    svg.text("small middle", panel.legend(radius), "from even rings and spokes");
}

/// The way that the control is pushed to act in full.
Vec2 straight_way(Part part) {
    switch (part) {
        case Part::up:
        case Part::y: return {0, 1};
        case Part::down: return {0, -1};
        case Part::left: return {-1, 0};
        default: return {1, 0};
    }
}

std::vector<Vec2> response(const Panel& panel, const PlotRow& row, Vec2 way) {
    constexpr int steps = 200;
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) {
        const float travel = (static_cast<float>(step) + 0.01F) / steps;  // off the round numbers that edges lie on
        points.push_back(panel.unit({travel, length(row.shaping(way * travel))}));
    }
    return points;
}

void draw_response(Svg& svg, const Panel& panel, const PlotRow& row) {
    const Vec2 way = straight_way(row.part);
    const float dead = stick_map::first_where(1, [&](float travel) { return row.shaping(way * travel) != Vec2{}; });
    svg.text("heading", panel.heading(), "Output against travel");
    svg.box("paper", panel.corner, {2 * radius, 2 * radius});
    svg.box("dead-span", panel.corner, {2 * radius * dead, 2 * radius});
    for (const float at : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        svg.line("grid", panel.unit({at, 0}), panel.unit({at, 1}));
        svg.line("grid", panel.unit({0, at}), panel.unit({1, at}));
    }
    for (const auto& [at, label] : {std::pair{0.0F, "0"}, {0.5F, "0.5"}, {1.0F, "1"}}) {
        svg.text("small middle", panel.unit({at, 0}) + Vec2{0, 14}, label);
        svg.text("small end", panel.unit({0, at}) + Vec2{-6, 4}, label);
    }
    const std::vector<Vec2> straight = response(panel, row, way);
    svg.line("straight", straight);
    if (!row.on_stick) {
        return;
    }
    const std::vector<Vec2> diagonal = response(panel, row, with_length(way + Vec2{-way.y, way.x}, 1));
    if (std::ranges::equal(straight, diagonal, [](Vec2 a, Vec2 b) { return length(a - b) < 0.5F; })) {
        svg.text("small middle", panel.legend(radius), "the same on diagonals");
        return;
    }
    svg.line("diagonal", diagonal);
    for (const auto& [x, look] : {std::pair{10.0F, "straight"}, {105.0F, "diagonal"}}) {
        svg.line(look, panel.legend(x) + Vec2{0, -4}, panel.legend(x) + Vec2{20, -4});
        svg.text("small", panel.legend(x + 26), look);
    }
}

/// Cuts a line that would run off the page, between two characters.
std::string shortened(std::string text, std::size_t room) {
    if (text.size() > room) {
        while (detail::continues_character(text[room])) {
            --room;
        }
        text.replace(room, std::string::npos, "...");
    }
    return text;
}

}  // namespace

std::string draw_plot(std::string_view title, std::span<const PlotRow> rows) {
    Svg svg;
    float top = 0;
    for (const PlotRow& row : rows) {
        if (top > 0) {
            svg.line("grid", {margin, top}, {page_width - margin, top});
        }
        svg.text("title", {margin, top + 27}, shortened(row.title, 85));
        svg.text("settings", {margin, top + 46}, shortened(row.settings, 120));

        float left = margin + 25;
        const auto next_panel = [&] { return Panel{{std::exchange(left, left + column_width), top + 84}}; };
        if (row.on_stick) {
            draw_map(svg, next_panel(), row);
        }
        if (row.on_stick && row.part == Part::whole) {
            draw_outputs(svg, next_panel(), row);
        }
        draw_response(svg, next_panel(), row);
        top += row_height;
    }
    return svg.document({page_width, top}, title, style_sheet);
}

}  // namespace tiller::cli
