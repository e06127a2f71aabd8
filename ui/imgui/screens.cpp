// The controls screen, the help overlay and glyphs, each joined to the painter.

#include <imgui.h>
#include <imgui_internal.h>

#include <string>

#include "tiller/imgui/controls_screen.hpp"
#include "tiller/imgui/glyphs.hpp"
#include "tiller/imgui/help_overlay.hpp"
#include "tiller/ui/glyphs.hpp"

namespace tiller::imgui {
namespace {

/// What glyphs are drawn with. One lives as long as each ImGui context, so that a HUD does not allocate in each frame.
struct GlyphTools {
    Painter painter;
    ui::DrawList list{painter};

    static void destroy(ImGuiContext* /*context*/, ImGuiContextHook* hook) {
        delete static_cast<GlyphTools*>(hook->UserData);
    }

    static GlyphTools& of_context() {
        for (const ImGuiContextHook& hook : GImGui->Hooks) {
            if (hook.Callback == destroy) return *static_cast<GlyphTools*>(hook.UserData);
        }
        ImGuiContextHook hook;
        hook.Type = ImGuiContextHookType_Shutdown;
        hook.Callback = destroy;
        hook.UserData = new GlyphTools;
        ImGui::AddContextHook(GImGui, &hook);
        return *static_cast<GlyphTools*>(hook.UserData);
    }
};

}  // namespace

ControlsScreen::ControlsScreen(PlayerControls& controls, const Theme& theme)
    : ui::ControlsScreen(controls, to_ui(theme)), controls_(controls), painter_(theme.pictures) {}

void ControlsScreen::draw(std::optional<ui::Rect> area) {
    const ImGuiViewport& viewport = *ImGui::GetMainViewport();
    painter_.fit(controls_.input().window_size());
    const ui::Rect whole = painter_.to_window(viewport.Pos, viewport.Size);
    const ui::Rect rect = area.value_or(whole);
    list_.clear();
    ui::ControlsScreen::draw(list_, rect);
    if (list_.commands().empty()) return;

    // A window of its own keeps clicks and keys from the game's windows beneath it.
    const float scale = viewport.Size.x / whole.width;
    if (!area) ImGui::SetNextWindowFocus();
    ImGui::SetNextWindowPos({viewport.Pos.x + (rect.x * scale), viewport.Pos.y + (rect.y * scale)});
    ImGui::SetNextWindowSize({rect.width * scale, rect.height * scale});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(("##tiller controls " + std::to_string(controls_.player().number())).c_str(), nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(2);
    painter_.paint(list_, *ImGui::GetWindowDrawList());
    ImGui::End();
}

HelpOverlay::HelpOverlay(PlayerControls& controls, std::string_view key, const Theme& theme)
    : ui::HelpOverlay(controls, key, to_ui(theme)), input_(controls.input()), painter_(theme.pictures) {}

void HelpOverlay::draw() {
    const ImGuiViewport& viewport = *ImGui::GetMainViewport();
    painter_.fit(input_.window_size());
    list_.clear();
    ui::HelpOverlay::draw(list_, painter_.to_window(viewport.WorkPos, viewport.WorkSize));
    // In no window, so that the mouse still plays the game.
    if (!list_.commands().empty()) painter_.paint(list_, *ImGui::GetForegroundDrawList());
}

float draw_glyphs(ImDrawList& list, ImVec2 corner, float height, const Prompt& prompt, const Theme& theme) {
    auto& [painter, shapes] = GlyphTools::of_context();
    painter.set_pictures(theme.pictures);
    shapes.clear();
    const float width = ui::draw_glyphs(shapes, {corner.x, corner.y}, height, prompt, to_ui(theme));
    painter.paint(shapes, list);
    return width;
}

void glyphs(const Prompt& prompt, const Theme& theme) {
    const float height = ImGui::GetFrameHeight();
    ImGui::AlignTextToFramePadding();
    ImGui::Dummy(
        {draw_glyphs(*ImGui::GetWindowDrawList(), ImGui::GetCursorScreenPos(), height, prompt, theme), height});
}

}  // namespace tiller::imgui
