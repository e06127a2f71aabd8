#include "lab/tuning_panel.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "shell/theme.hpp"

namespace workbench::lab {
namespace {

using tiller::Vec2;

struct ShapeText {
    const char* name;
    const char* use;
};

// In the order of `DeadzoneShape`.
constexpr std::array<ShapeText, shape_count> shape_texts{{
    {"none", "Every tremor and all drift reach the game."},
    {"axial", "Pulls to the axes, and jumps at its edges."},
    {"scaled axial", "Each axis on its own, without a jump. For steering and menus."},
    {"radial", "Keeps the direction, but loses the slowest speeds."},
    {"scaled radial", "Keeps the direction and every speed. For moving and aiming."},
    {"bow tie", "Pulls to the axes only when pushed far, and jumps at its edges."},
    {"scaled bow tie", "Holds a straight line at speed, without a jump."},
}};

tiller::Deadzone with_shape(tiller::Deadzone zone, std::size_t shape) {
    zone.shape = static_cast<tiller::DeadzoneShape>(shape);
    return zone;
}

void write_length(ImVec2 corner, float align, ImU32 colour, const char* label, Vec2 stick) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.2f", length(stick));
    for (const char* line : {label, static_cast<const char*>(text.data())}) {
        ImGui::GetWindowDrawList()->AddText({corner.x - align * ImGui::CalcTextSize(line).x, corner.y}, colour, line);
        corner.y += ImGui::GetTextLineHeight();
    }
}

void slider(const char* label, float& value, float low, float high, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    ImGui::SliderFloat(label, &value, low, high, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    ImGui::EndDisabled();
}

}  // namespace

ImVec2 item_centre() {
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    return {(low.x + high.x) / 2, (low.y + high.y) / 2};
}

void TuningPanel::retune(const Tuning& tuning) {
    map_ = ZoneMap{[&](Vec2 stick) { return tuning.shape(stick); }};
    if (mapped_zone_ != with_shape(tuning.zone, 0)) {
        mapped_zone_ = with_shape(tuning.zone, 0);
        for (std::size_t shape = 0; shape < shape_maps_.size(); ++shape) {
            shape_maps_[shape] =
                ZoneMap{[&](Vec2 stick) { return apply_deadzone(stick, with_shape(tuning.zone, shape)); }};
        }
    }
    toml_ = tuning.toml();
    copied_ = false;
}

void TuningPanel::show_raw(Vec2 raw, tiller::Time time) {
    raw_ = raw;
    raw_trail_.add(raw, time);
}

void TuningPanel::show_shaped(Vec2 shaped, tiller::Time time) {
    shaped_ = shaped;
    shaped_trail_.add(shaped, time);
}

void TuningPanel::draw_plots(Tuning& tuning, float height) {
    draw_map(height);
    ImGui::SameLine(0, 2 * theme::margin);
    curve_editor_.draw(tuning, {length(raw_), length(shaped_)}, {-1, height});
    places_.first_handle = curve_editor_.first_handle();
}

void TuningPanel::draw_map(float side) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton("stand-in", {side, side});
    const Dial& dial = places_.map = {item_centre(), side / 2 - 8};
    dragged_.reset();
    if (ImGui::IsItemActive()) {
        dragged_ = dial.to_stick(ImGui::GetMousePos());
    }
    map_.draw(dial);
    if (constexpr float with_free_corners = 270; side >= with_free_corners) {
        map_.draw_legend({corner.x, corner.y + side}, side);
    }
    raw_trail_.draw(dial, theme::warm);
    shaped_trail_.draw(dial, theme::good);
    dial.draw_stick(raw_, shaped_, 13);
    write_length(corner, 0, theme::warm, "raw", raw_);
    write_length({corner.x + side, corner.y}, 1, theme::good, "shaped", shaped_);
}

void TuningPanel::draw_shapes(Tuning& tuning, float radius) {
    constexpr float gap = 4;
    constexpr float padding = 6;
    const float width = (ImGui::GetContentRegionAvail().x - (shape_count - 1) * gap) / shape_count;
    ImGui::PushFont(nullptr, std::min(theme::text_size, width / 6.8F));
    for (std::size_t shape = 0; shape < shape_maps_.size(); ++shape) {
        const tiller::Deadzone zone = with_shape(tuning.zone, shape);
        const auto [name, use] = shape_texts[shape];
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (ImGui::InvisibleButton(name, {width, 2 * radius + 3 * padding + theme::text_size})) {
            tuning.zone = zone;
        }
        ImGui::SetItemTooltip("%s", use);

        const bool chosen = zone == tuning.zone;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        if (chosen || ImGui::IsItemHovered()) {
            list.AddRectFilled(corner, ImGui::GetItemRectMax(), theme::well, padding);
            list.AddRect(corner, ImGui::GetItemRectMax(), chosen ? theme::accent : theme::line, padding);
        }
        const Dial dial{{corner.x + width / 2, corner.y + padding + radius}, radius};
        shape_maps_[shape].draw(dial);
        dial.draw_stick(raw_, apply_deadzone(raw_, zone), 7);
        list.AddText({std::round(dial.centre.x - ImGui::CalcTextSize(name).x / 2), dial.centre.y + radius + padding},
                     chosen ? theme::text : theme::faint, name);
        if (shape == 0) {
            places_.first_shape = dial.centre;
        }
        ImGui::SameLine(0, gap);
    }
    ImGui::NewLine();
    ImGui::PopFont();
}

void TuningPanel::draw_settings(Tuning& tuning, float width) {
    constexpr float label_width = 50;
    tiller::Deadzone& zone = tuning.zone;
    ImGui::PushItemWidth(width / 2 - label_width - theme::margin);

    ImGui::BeginGroup();
    slider("inner", zone.inner, 0, tidy(zone.outer - Tuning::least_span), zone.shape != tiller::DeadzoneShape::none);
    slider("outer", zone.outer, tidy(zone.inner + Tuning::least_span), 1, is_scaled(zone.shape));
    slider("slope", zone.slope, 0, 0.6F, is_bow_tie(zone.shape));
    ImGui::EndGroup();

    ImGui::SameLine(0, theme::margin);
    ImGui::BeginGroup();
    float power = tuning.curve.power;
    if (ImGui::SliderFloat("curve", &power, 0.25F, 5, tuning.curve.points.empty() ? "power %.2f" : "points",
                           ImGuiSliderFlags_AlwaysClamp)) {
        tuning.curve = {.power = tidy(power)};
    }
    if (int choice = tuning.snap / 4; ImGui::Combo("snap", &choice,
                                                   "off\0"
                                                   "4 ways\0"
                                                   "8 ways\0")) {
        tuning.snap = 4 * choice;
    }
    ImGui::Checkbox("snapback filter", &tuning.snapback);
    ImGui::EndGroup();
    ImGui::PopItemWidth();
}

void TuningPanel::draw_toml() {
    if (ImGui::Button(copied_ ? "Copied###copy" : "Copy TOML###copy", {100, 0})) {
        ImGui::SetClipboardText(toml_.c_str());
        copied_ = true;
    }
    places_.copy = item_centre();
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputText("##toml", toml_.data(), toml_.size() + 1, ImGuiInputTextFlags_ReadOnly);
}

}  // namespace workbench::lab
