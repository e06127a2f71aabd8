#include "shell/hints.hpp"

#include <string>
#include <vector>

#include "shell/theme.hpp"
#include "tiller/imgui/glyphs.hpp"

namespace workbench {
namespace {

constexpr float hint_height = 32;
constexpr float glyph_height = 22;
constexpr ImVec2 off_screen{0, -1000};  // Where glyphs are drawn to be measured.
constexpr float padding = 7;
constexpr float gap = 6;

struct Hint {
    tiller::Prompt prompt{};
    std::string label{};
    float prompt_width = 0;
    float width = 0;
};

struct Row {
    std::vector<Hint> hints{};
    float width = -gap;
};

void draw_plate(ImVec2 corner, ImVec2 size, float opacity) {
    ImGui::GetBackgroundDrawList()->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y},
                                                  ImGui::GetColorU32(theme::backdrop, 0.72F * opacity), 8);
}

}  // namespace

void draw_hints(const tiller::PlayerControls& controls, const Viewport& view,
                std::initializer_list<tiller::ActionId> actions) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    std::vector<Row> rows(1);
    for (const tiller::ActionId id : actions) {
        const tiller::Action& action = controls.input().profile().actions[id.index];
        Hint hint{.prompt = controls.prompt(id), .label = controls.label({action.name})};
        if (hint.prompt.glyphs.empty()) continue;
        hint.prompt_width = tiller::imgui::draw_glyphs(canvas, off_screen, glyph_height, hint.prompt);
        hint.width = hint.prompt_width + ImGui::CalcTextSize(hint.label.c_str()).x + gap + (2 * padding);
        if (rows.back().width + gap + hint.width > view.size.x - (2 * theme::margin)) rows.emplace_back();
        rows.back().width += gap + hint.width;
        rows.back().hints.push_back(std::move(hint));
    }

    float y =
        view.corner.y + view.size.y - theme::margin + gap - (static_cast<float>(rows.size()) * (hint_height + gap));
    for (const Row& row : rows) {
        float x = std::round(view.centre().x - (row.width / 2));
        const float text_y = y + ((hint_height - ImGui::GetFontSize()) / 2);
        for (const Hint& hint : row.hints) {
            draw_plate({x, y}, {hint.width, hint_height}, 1);
            tiller::imgui::draw_glyphs(canvas, {x + padding, y + ((hint_height - glyph_height) / 2)}, glyph_height,
                                       hint.prompt, theme::for_players);
            canvas.AddText({x + padding + hint.prompt_width + gap, text_y}, theme::text, hint.label.c_str());
            x += hint.width + gap;
        }
        y += hint_height + gap;
    }
}

void draw_caption(const Viewport& view, std::string_view caption, float opacity) {
    const std::string text{caption};
    ImGui::PushFont(theme::bold(), 20);
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    const ImVec2 corner{view.centre().x - (size.x / 2), view.corner.y + 28};
    draw_plate({corner.x - 16, corner.y - 8}, {size.x + 32, size.y + 16}, opacity);
    ImGui::GetBackgroundDrawList()->AddText(corner, ImGui::GetColorU32(theme::text, opacity), text.c_str());
    ImGui::PopFont();
}

}  // namespace workbench
