#include "widgets.hpp"

#include <algorithm>

namespace tiller::imgui::inspect {

void paragraph(const std::string& text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextWrapped("%s", text.c_str());
    ImGui::PopStyleColor();
}

void follow(float width) {
    ImGui::SameLine(0, em(0.4F));
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

void chip(const std::string& text, ImU32 color, bool follows) {
    const ImVec2 size{ImGui::CalcTextSize(text.c_str()).x + em(0.8F), ImGui::GetTextLineHeight()};
    if (follows) follow(size.x);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled({corner.x, corner.y - em(0.05F)},
                                              {corner.x + size.x, corner.y + size.y + em(0.12F)},
                                              ImGui::GetColorU32(color, 0.18F), em(0.3F));
    ImGui::SetCursorScreenPos({corner.x + em(0.4F), corner.y});
    ImGui::TextColored(ImColor{color}, "%s", text.c_str());
    ImGui::SameLine(0, 0);
    ImGui::Dummy({em(0.4F), size.y});
}

void meter(float from, float to, float width, ImU32 color) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({width, ImGui::GetTextLineHeight()});
    const float top = corner.y + em(0.2F);
    const float bottom = corner.y + em(0.85F);
    const auto x = [&](float share) { return corner.x + (width * std::clamp(share, 0.0F, 1.0F)); };
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled({x(0), top}, {x(1), bottom}, ImGui::GetColorU32(ImGuiCol_FrameBg), em(0.15F));
    if (from > 0) canvas.AddLine({x(from), top}, {x(from), bottom}, ImGui::GetColorU32(ImGuiCol_TextDisabled, 0.5F));
    if (from != to) {
        canvas.AddRectFilled({x((std::min)(from, to)), top}, {x((std::max)(from, to)), bottom}, color, em(0.15F));
    }
}

void gauge(float level, float lowest, float width, ImU32 color) {
    meter(-lowest / (1 - lowest), (level - lowest) / (1 - lowest), width - em(figures_width), color);
    ImGui::SameLine(0, em(0.3F));
    if (level == 0) {
        ImGui::TextDisabled("0");
    } else {
        ImGui::Text("%+.2f", level);
    }
}

void gauge(Vec2 levels, float width, ImU32 color) {
    const float middle = ImGui::GetCursorPosX() + (width / 2);
    gauge(levels.x, -1, width / 2, color);
    ImGui::SameLine(middle);
    gauge(levels.y, -1, width / 2, color);
}

float begin_row(const std::string& name, ImU32 color) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x * name_share, ImGui::GetTextLineHeight()};
    ImGui::PushClipRect(corner, {corner.x + size.x - em(0.3F), corner.y + (2 * size.y)}, true);
    ImGui::TextColored(ImColor{color}, "%s", name.c_str());
    if (ImGui::GetItemRectSize().x > size.x - em(0.3F)) ImGui::SetItemTooltip("%s", name.c_str());
    ImGui::PopClipRect();
    ImGui::SameLine();
    ImGui::SetCursorScreenPos({corner.x + size.x, corner.y});
    return ImGui::GetContentRegionAvail().x;
}

}  // namespace tiller::imgui::inspect
