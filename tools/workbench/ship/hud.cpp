#include "ship/hud.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>

#include "shell/theme.hpp"

namespace workbench::ship {
namespace {

constexpr ImU32 smoke = IM_COL32(10, 14, 24, 170);
constexpr ImU32 track = IM_COL32(255, 255, 255, 36);
constexpr float margin = theme::margin;
constexpr float above_hints = 86;  // They may take two rows.

ImVec2 point(glm::vec2 at) {
    return {at.x, at.y};
}

ImU32 faded(ImU32 colour, float opacity) {
    return (colour & ~IM_COL32_A_MASK) | (static_cast<ImU32>(255 * opacity) << IM_COL32_A_SHIFT);
}

std::string number(float value, int decimals = 0) {
    char text[32];
    std::snprintf(text, sizeof text, "%.*f", decimals, value);
    return text;
}

class Hud {
public:
    Hud(const World& world, const Picture& picture, const Viewport& view)
        : world_(world), picture_(picture), view_(view), ship_(drawn(world.player(), picture.fraction())) {
        canvas_.PushClipRect(point(view.corner), point(view.corner + view.size));
    }
    Hud(const Hud&) = delete;
    Hud& operator=(const Hud&) = delete;
    ~Hud() { canvas_.PopClipRect(); }

    void sights() {
        const auto at = project(ship_.position + ship_.forward() * 200.0F);
        if (!at) return;
        const ImU32 colour = faded(theme::text, 0.85F);
        canvas_.AddCircleFilled(point(*at), 1.6F, colour);
        for (const glm::vec2 out : {glm::vec2{1, 0}, glm::vec2{-1, 0}, glm::vec2{0, 1}}) {
            canvas_.AddLine(point(*at + out * 9.0F), point(*at + out * 18.0F), colour, 2);
        }
    }

    void ring_marker() {
        const glm::vec3 centre = world_.course.rings[world_.player().next_ring].centre;
        const auto at = mark(centre, theme::good);
        const float distance = glm::distance(centre, ship_.position);
        if (!at || distance < 130) return;
        canvas_.AddNgon(point(*at), 7, theme::good, 4, 2);
        text(*at + glm::vec2{0, 10}, 0.5F, 13, theme::good, number(distance) + " m");
    }

    void rival_marker(const Fighter& rival, std::string_view name) {
        const Ship target = drawn(rival, picture_.fraction());
        const ImU32 colour = world_.hostile ? theme::bad : theme::warm;
        const auto at = world_.hostile ? mark(target.position, colour) : project(target.position);
        if (!at) return;
        const float distance = glm::distance(target.position, ship_.position);
        const float half = std::clamp(3000 / distance, 10.0F, 60.0F);
        for (const glm::vec2 corner : {glm::vec2{1, 1}, glm::vec2{1, -1}, glm::vec2{-1, 1}, glm::vec2{-1, -1}}) {
            const glm::vec2 tip = *at + corner * half;
            const std::array line{point(tip - glm::vec2{corner.x * 6, 0}), point(tip),
                                  point(tip - glm::vec2{0, corner.y * 6})};
            canvas_.AddPolyline(line.data(), 3, colour, ImDrawFlags_None, 1.5F);
        }
        if (distance > gun_range) return;
        text(*at - glm::vec2{0, half + 17}, 0.5F, 13, colour, std::string{name});
        if (rival.shield < 1) bar(*at + glm::vec2{-half, half + 5}, {2 * half, 3}, 0, rival.shield, colour);

        // Put the sights on this pip to hit it.
        const glm::vec3 aim = glm::normalize(aim_point(ship_, target) - ship_.position);
        const auto pip = project(ship_.position + aim * 200.0F);
        if (pip && world_.hostile) canvas_.AddCircle(point(*pip), 5, colour, 0, 1.5F);
    }

    void gauges() {
        const glm::vec2 size{196, 108};
        const glm::vec2 at = panel({margin, view_.size.y - size.y - above_hints}, size);
        const float width = text(at, 0, 36, theme::text, number(glm::length(ship_.velocity)));
        text(at + glm::vec2{width + 6, 17}, 0, 14, theme::faint, "m/s");
        const float shield = world_.player().shield;
        gauge(at + glm::vec2{0, 48}, "Shield", 0, shield, shield < 0.35F ? theme::bad : theme::good);
        gauge(at + glm::vec2{0, 68}, "Boost", 0, ship_.charge, ship_.boosting ? theme::text : theme::accent);
    }

    void axes(const Deflections& deflections, bool autopilot) {
        const glm::vec2 size{196, 156};
        glm::vec2 at = panel(view_.size - size - glm::vec2{margin, above_hints}, size);
        const ImU32 colour = autopilot ? theme::warm : theme::accent;
        text(at, 0, 13, colour, autopilot ? "AUTOPILOT" : "MANUAL");
        constexpr std::array names{"Thrust", "Strafe", "Lift", "Yaw", "Pitch", "Roll"};
        at.y += 4;
        for (std::size_t axis = 0; axis < names.size(); ++axis) {
            at.y += 19;
            gauge(at, names[axis], 0.5F, (deflections[axis] + 1) / 2, colour);
        }
    }

    void score() {
        const Score& score = world_.score;
        const std::size_t rings = world_.course.rings.size();
        const std::array<std::array<std::string, 2>, 4> columns{
            {{"RING", std::to_string(world_.player().next_ring + 1) + "/" + std::to_string(rings)},
             {"LAP", number(score.lap, 1)},
             {"BEST", score.best_lap > 0 ? number(score.best_lap, 1) : "-"},
             {"KILLS", std::to_string(score.kills)}}};
        glm::vec2 at = panel({margin, margin}, {264, 60});
        for (const auto& [title, value] : columns) {
            text(at, 0, 12, theme::faint, title);
            text(at + glm::vec2{0, 15}, 0, 22, theme::text, value);
            at.x += 68;
        }
    }

    void damage() {
        const float opacity = 0.35F * (1 - (world_.player().since_hit / 0.35F));
        if (opacity <= 0 || !world_.player().flying()) return;
        const ImU32 red = faded(theme::bad, opacity);
        const ImU32 clear = faded(theme::bad, 0);
        const glm::vec2 side{90, view_.size.y};
        const glm::vec2 end = view_.corner + view_.size;
        canvas_.AddRectFilledMultiColor(point(view_.corner), point(view_.corner + side), red, clear, clear, red);
        canvas_.AddRectFilledMultiColor(point(end - side), point(end), clear, red, red, clear);
    }

    /// A line in the middle, `height` of the way down.
    void banner(float height, float size, ImU32 colour, const std::string& words) {
        const float widest = view_.size.x - (8 * margin);
        const ImVec2 extent = theme::bold()->CalcTextSizeA(size, FLT_MAX, widest, words.c_str());
        const glm::vec2 box = glm::vec2{extent.x, extent.y} + glm::vec2{2 * margin, 20};
        const glm::vec2 at = panel({(view_.size.x - box.x) / 2, view_.size.y * height}, box);
        canvas_.AddText(theme::bold(), size, point(glm::round(at)), colour, words.c_str(), nullptr, widest);
    }

private:
    [[nodiscard]] std::optional<glm::vec2> project(glm::vec3 place) const {
        return picture_.camera().project(place, view_);
    }

    /// Where a place shows. If that is far from the middle, it draws an arrow that points the way.
    std::optional<glm::vec2> mark(glm::vec3 place, ImU32 colour) {
        const auto at = project(place);
        if (at && glm::all(glm::lessThan(glm::abs(*at - view_.centre()), view_.size * 0.48F))) return at;
        const glm::vec3 seen = glm::conjugate(picture_.camera().orientation) * (place - picture_.camera().position);
        const glm::vec2 way = glm::normalize(glm::vec2{seen.x, -seen.y} + glm::vec2{0, 1e-3F});
        const glm::vec2 across{-way.y, way.x};
        const glm::vec2 base = view_.centre() + way * (0.3F * view_.size.y);
        canvas_.AddTriangleFilled(point(base + way * 16.0F), point(base + across * 8.0F), point(base - across * 8.0F),
                                  colour);
        return std::nullopt;
    }

    /// `align` is 0 for the left end at `at`, and 0.5 for the middle. Returns the width.
    float text(glm::vec2 at, float align, float size, ImU32 colour, const std::string& words) {
        const float width = theme::bold()->CalcTextSizeA(size, FLT_MAX, 0, words.c_str()).x;
        canvas_.AddText(theme::bold(), size, point(glm::round(at - glm::vec2{align * width, 0})), colour,
                        words.c_str());
        return width;
    }

    /// Returns where its contents start.
    glm::vec2 panel(glm::vec2 in_view, glm::vec2 size) {
        const glm::vec2 at = view_.corner + in_view;
        canvas_.AddRectFilled(point(at), point(at + size), smoke, 8);
        return at + glm::vec2{margin, 10};
    }

    void bar(glm::vec2 at, glm::vec2 size, float from, float to, ImU32 colour) {
        canvas_.AddRectFilled(point(at), point(at + size), track, 2);
        canvas_.AddRectFilled(point(at + glm::vec2{(std::min(from, to) * size.x) - 0.5F, 0}),
                              point(at + glm::vec2{(std::max(from, to) * size.x) + 0.5F, size.y}), colour, 2);
    }

    void gauge(glm::vec2 at, const char* name, float from, float to, ImU32 colour) {
        text(at, 0, 13, theme::faint, name);
        bar(at + glm::vec2{52, 4}, {120, 7}, from, to, colour);
    }

    ImDrawList& canvas_ = *ImGui::GetBackgroundDrawList();
    const World& world_;
    const Picture& picture_;
    Viewport view_;
    Ship ship_;
};

}  // namespace

void draw_hud(const Deck& deck, const Picture& picture, const Deflections& deflections, const Viewport& view) {
    const World& world = deck.flight().world();
    Hud hud{world, picture, view};
    hud.damage();
    if (world.player().flying()) {
        hud.sights();
        hud.ring_marker();
        for (std::size_t rival = 0; rival < skills.size(); ++rival) {
            if (world.fighters[rival + 1].flying()) hud.rival_marker(world.fighters[rival + 1], skills[rival].name);
        }
    } else {
        hud.banner(0.3F, 30, theme::bad, "Ship lost");
    }
    hud.gauges();
    hud.axes(deflections, deck.flight().on_autopilot());
    hud.score();

    const std::string clock = number(static_cast<float>(deck.flight().steps()) / step_rate, 1) + " s";
    constexpr float under_the_score = 0.135F;
    switch (deck.mode()) {
        case Deck::Mode::recording: hud.banner(under_the_score, 15, theme::bad, "Recording  " + clock); break;
        case Deck::Mode::replaying_steps:
            hud.banner(under_the_score, 15, theme::warm, "Replaying steps  " + clock);
            break;
        case Deck::Mode::replaying_trace:
            hud.banner(under_the_score, 15, theme::warm, "Replaying device events  " + clock);
            break;
        case Deck::Mode::live:
            if (!deck.news().empty())
                hud.banner(under_the_score, 15, deck.failed() ? theme::bad : theme::text, deck.news());
    }
}

}  // namespace workbench::ship
