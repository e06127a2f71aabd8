#include "shell/bars.hpp"

#include <algorithm>
#include <span>

#include "paths.hpp"
#include "shell/stage.hpp"
#include "shell/theme.hpp"

namespace workbench {
namespace {

constexpr float top_height = 44;
constexpr float status_height = 28;
constexpr float inspector_width = 360;
constexpr float slider_width = 150;
constexpr tiller::Time news_life = std::chrono::seconds{5};
constexpr std::size_t errors_shown = 6;

void place_next_window(ImVec2 corner, ImVec2 size) {
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize(size);
}

void begin_bar(const char* id, float top, float height, float content_height) {
    place_next_window({0, top}, {ImGui::GetIO().DisplaySize.x, height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {theme::margin, (height - content_height) / 2});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    // With navigation, Tab would put the keyboard into the slider.
    ImGui::Begin(id, nullptr,
                 theme::fixed_window | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar(2);
}

/// Puts what `draw` draws against the right edge, by the width that it had a frame ago.
template <class Draw>
void align_right(const char* id, Draw draw) {
    const float width = ImGui::GetStateStorage()->GetFloat(ImGui::GetID(id));
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - theme::margin - width));
    ImGui::BeginGroup();
    draw();
    ImGui::EndGroup();
    ImGui::GetStateStorage()->SetFloat(ImGui::GetID(id), ImGui::GetItemRectSize().x);
}

/// A button with the name of its key beside its title.
bool key_button(const std::string& title, const std::string& key, bool on) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float title_width = ImGui::CalcTextSize(title.c_str()).x + (key.empty() ? 0 : padding.x * 0.7F);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushStyleColor(ImGuiCol_Button, on ? ImGui::GetColorU32(ImGuiCol_ButtonActive) : 0);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetColorU32(on ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    const bool clicked =
        ImGui::Button(("##" + title).c_str(), {title_width + ImGui::CalcTextSize(key.c_str()).x + (2 * padding.x), 0});
    ImGui::PopStyleColor(2);

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 text{corner.x + padding.x, corner.y + padding.y};
    canvas.AddText(text, theme::text, title.c_str());
    canvas.AddText({text.x + title_width, text.y}, ImGui::GetColorU32(theme::text, 0.5F), key.c_str());
    ImGui::SameLine(0, 4);
    return clicked;
}

bool key_button(const std::string& title, ImGuiKey key, bool on) {
    return key_button(title, ImGui::GetKeyName(key), on) || ImGui::IsKeyPressed(key, false);
}

/// A stick pushed to one side, and the name.
void draw_logo() {
    const float side = ImGui::GetFrameHeight();
    const ImVec2 centre{ImGui::GetCursorScreenPos().x + (side / 2), ImGui::GetCursorScreenPos().y + (side / 2)};
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddCircle(centre, 10, theme::accent, 0, 2);
    canvas.AddCircleFilled({centre.x + 2.5F, centre.y - 2.5F}, 4.5F, theme::warm);
    canvas.AddText(theme::bold(), 20, {centre.x + 18, centre.y - 11}, theme::text, "Tiller");
    ImGui::Dummy({96, side});
    ImGui::SameLine();
}

void draw_top(Bars& bars, Stage& stage) {
    begin_bar("##top", 0, top_height, ImGui::GetFrameHeight());
    draw_logo();
    int key = ImGuiKey_F5;
    for (const SceneEntry& entry : scenes()) {
        if (key_button(std::string{entry.title}, static_cast<ImGuiKey>(key++), &entry == &stage.entry)) {
            bars.scene = &entry;
        }
    }
    align_right("tools", [&] {
        ImGui::SetNextItemWidth(slider_width);
        ImGui::SliderInt("##cap", &bars.frame_cap, lowest_frame_cap, highest_frame_cap, "at most %d fps",
                         ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
        ImGui::SetItemTooltip("Drag it down: the picture stutters, but the controls answer just the same.");
        ImGui::SameLine(0, theme::margin);
        if (key_button("Inspector", ImGuiKey_F1, bars.inspector)) bars.inspector = !bars.inspector;
        if (key_button("Help", "F2", stage.help.page() != tiller::imgui::HelpPage::off)) stage.help.cycle();
        bars.controls_clicked = key_button("Controls", stage.controls.prompt(stage.menu).text, false);
    });
    ImGui::End();
}

void draw_status(const Bars& bars, const Stage& stage, bool mouse_held) {
    begin_bar("##status", ImGui::GetIO().DisplaySize.y - status_height, status_height, ImGui::GetTextLineHeight());
    if (bars.news_age < news_life) {
        ImGui::TextColored(ImColor{theme::good}, "%s", bars.news.c_str());
    } else if (stage.entry.mouse_look) {
        ImGui::TextDisabled(mouse_held ? "Escape frees the mouse" : "Click the view to use the mouse");
    } else {
        ImGui::NewLine();
    }
    align_right("readings", [&] {
        for (const Reading& reading : stage.scene->readings()) {
            if (reading.format == nullptr) continue;
            ImGui::TextDisabled(reading.format, reading.value);
            ImGui::SameLine(0, 18);
        }
        ImGui::TextDisabled("%.0f fps", ImGui::GetIO().Framerate);
    });
    ImGui::End();
}

}  // namespace

Viewport Bars::draw(Stage& stage, bool mouse_held) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    draw_top(*this, stage);
    draw_status(*this, stage, mouse_held);

    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const glm::vec2 room{window.x - (inspector ? inspector_width : 0), window.y - top_height - status_height};
    const Viewport view{.corner = {0, top_height}, .size = glm::max(room, 1.0F)};
    if (inspector) place_next_window({view.size.x, top_height}, {inspector_width, view.size.y});
    stage.inspector.show(&inspector, theme::fixed_window);
    ImGui::PopStyleVar();
    return view;
}

void Bars::draw_errors(const Viewport& view) {
    if (errors.empty()) return;
    ImGui::SetNextWindowPos({view.centre().x, view.corner.y + theme::margin}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSize({std::min(720.0F, view.size.x - (2 * theme::margin)), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1.5F);
    ImGui::PushStyleColor(ImGuiCol_Border, theme::bad);
    ImGui::Begin("##errors", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PushFont(theme::bold(), 0);
    ImGui::TextColored(ImColor{theme::bad}, "%s", trouble.c_str());
    ImGui::PopFont();
    for (tiller::Error error : std::span{errors}.first(std::min(errors.size(), errors_shown))) {
        error.file = text_of(path_of(error.file).filename());
        ImGui::TextWrapped("%s", tiller::to_string(error).c_str());
    }
    if (errors.size() > errors_shown)
        ImGui::TextDisabled("and %zu more, on standard error", errors.size() - errors_shown);
    if (ImGui::Button("Dismiss")) errors.clear();
    ImGui::End();
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
}

}  // namespace workbench
