#include "lab/stick_view.hpp"

#include <chrono>

#include "shell/theme.hpp"

namespace workbench::lab {
namespace {

constexpr tiller::Time trail_life = std::chrono::milliseconds{1500};
constexpr ImU32 dead_colour = IM_COL32(6, 8, 12, 255);
constexpr ImU32 held_colour = IM_COL32(104, 84, 160, 255);

/// A fan from the centre fills any outline of a stick map, convex or not.
void fill(const Dial& dial, const tiller::stick_map::Outline& outline, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImDrawListFlags flags = list.Flags;
    list.Flags &= ~ImDrawListFlags_AntiAliasedFill;  // which would show the fan's seams
    list.PathLineTo(dial.centre);
    for (const tiller::Vec2 point : outline) {
        list.PathLineTo(dial.to_screen(point));
    }
    list.PathLineTo(dial.to_screen(outline.front()));
    list.PathFillConvex(colour);
    list.Flags = flags;

    for (const tiller::Vec2 point : outline) {
        list.PathLineToMergeDuplicate(dial.to_screen(point));
    }
    list.PathStroke(colour, ImDrawFlags_Closed, 1.0F);
}

}  // namespace

void Dial::draw_stick(tiller::Vec2 raw, tiller::Vec2 shaped, float size) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircle(to_screen(raw), size * 0.7F, theme::warm, 0, size / 6);
    list.AddCircleFilled(to_screen(shaped), size * 0.45F, theme::good);
}

ZoneMap::ZoneMap(const tiller::stick_map::Shaping& shaping)
    : dead_{tiller::stick_map::up_to(shaping, 0)},
      quarters_{tiller::stick_map::quarters(shaping)},
      held_{tiller::stick_map::held_to_an_axis(shaping)} {}

void ZoneMap::draw(const Dial& dial) const {
    constexpr std::array shades{IM_COL32(29, 44, 66, 255), IM_COL32(34, 58, 90, 255), IM_COL32(39, 73, 116, 255),
                                IM_COL32(45, 90, 144, 255)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(dial.centre, dial.radius, IM_COL32(62, 126, 196, 255));
    for (std::size_t quarter = quarters_.size(); quarter-- > 0;) {
        fill(dial, quarters_[quarter], shades[quarter]);
    }
    for (const tiller::stick_map::Outline& outline : held_) {
        fill(dial, outline, held_colour);
    }
    fill(dial, dead_, dead_colour);
    list.AddCircle(dial.centre, dial.radius, theme::line);
}

void ZoneMap::draw_legend(ImVec2 bottom_left, float width) const {
    constexpr float swatch = 10;
    constexpr float indent = swatch + 5;
    const float top = bottom_left.y - ImGui::GetTextLineHeight();
    const auto entry = [&](float left, ImU32 colour, const char* label) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled({left, top + 3}, {left + swatch, top + 3 + swatch}, colour);
        list.AddRect({left, top + 3}, {left + swatch, top + 3 + swatch}, theme::line);
        list.AddText({left + indent, top}, theme::faint, label);
    };
    entry(bottom_left.x, dead_colour, "zero");
    if (!held_.empty()) {
        entry(bottom_left.x + width - indent - ImGui::CalcTextSize("one axis").x, held_colour, "one axis");
    }
}

void Trail::add(tiller::Vec2 position, tiller::Time now) {
    marks_.push_back({position, now});
    while (now - marks_.front().time > trail_life) {
        marks_.pop_front();
    }
}

void Trail::draw(const Dial& dial, ImU32 colour) const {
    for (std::size_t i = 1; i < marks_.size(); ++i) {
        const double age = tiller::to_seconds(marks_.back().time - marks_[i].time) / tiller::to_seconds(trail_life);
        ImGui::GetWindowDrawList()->AddLine(dial.to_screen(marks_[i - 1].position), dial.to_screen(marks_[i].position),
                                            ImGui::GetColorU32(colour, static_cast<float>(1 - age)), 2);
    }
}

}  // namespace workbench::lab
