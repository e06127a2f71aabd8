#include "shell/theme.hpp"

#include <filesystem>
#include <initializer_list>
#include <stdexcept>

#include "paths.hpp"

namespace workbench::theme {
namespace {

void load_font(const char* path) {
    if (!std::filesystem::exists(path_of(path))) throw std::runtime_error{std::string{path} + ": this font is missing"};
    ImGui::GetIO().Fonts->AddFontFromFileTTF(path, text_size);
}

void paint(std::initializer_list<ImGuiCol> parts, ImU32 colour, float alpha = 1) {
    for (const ImGuiCol part : parts) {
        ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
        ImGui::GetStyle().Colors[part].w = alpha;
    }
}

}  // namespace

void apply() {
    load_font(WORKBENCH_REGULAR_FONT);
    load_font(WORKBENCH_BOLD_FONT);

    ImGuiStyle& style = ImGui::GetStyle();
    style.FontSizeBase = text_size;
    style.WindowPadding = {margin, 10};
    style.FramePadding = {9, 5};
    style.ItemSpacing = {8, 6};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {5, 2};
    style.ScrollbarSize = 11;
    style.GrabMinSize = 10;
    style.WindowBorderSize = 0;
    style.SeparatorTextBorderSize = 1;
    style.SeparatorTextPadding = {0, 4};
    style.WindowRounding = style.PopupRounding = style.ChildRounding = 8;
    style.FrameRounding = style.TabRounding = style.GrabRounding = 5;

    constexpr ImU32 hovered = IM_COL32(48, 62, 84, 255);
    constexpr ImU32 chosen = IM_COL32(38, 92, 146, 255);
    paint({ImGuiCol_Text}, text);
    paint({ImGuiCol_TextDisabled}, faint);
    paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_Tab}, panel);
    paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TitleBgActive, ImGuiCol_TableHeaderBg}, well);
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
           ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ResizeGrip},
          hovered);
    paint({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabSelected, ImGuiCol_TextSelectedBg,
           ImGuiCol_ScrollbarGrabActive},
          chosen);
    paint({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderStrong,
           ImGuiCol_TableBorderLight},
          line);
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_NavCursor, ImGuiCol_PlotLines, ImGuiCol_TextLink},
          accent);
    paint({ImGuiCol_SliderGrab}, accent, 0.55F);
    paint({ImGuiCol_PlotHistogram}, warm);
    paint({ImGuiCol_ScrollbarBg}, panel, 0);
    paint({ImGuiCol_TableRowBgAlt}, text, 0.03F);
    paint({ImGuiCol_ModalWindowDimBg}, backdrop, 0.7F);
}

ImFont* bold() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

}  // namespace workbench::theme
