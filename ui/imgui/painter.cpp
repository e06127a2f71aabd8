#include "tiller/imgui/painter.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>
#include <variant>

namespace tiller::imgui {
namespace {

ImU32 packed(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

Color unpacked(ImU32 color) {
    const auto part = [color](int shift) { return static_cast<std::uint8_t>(color >> shift); };
    return {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT), part(IM_COL32_A_SHIFT)};
}

}  // namespace

ui::Theme to_ui(const Theme& theme) {
    return {unpacked(theme.backdrop), unpacked(theme.panel),  unpacked(theme.control),
            unpacked(theme.outline),  unpacked(theme.text),   unpacked(theme.faint_text),
            unpacked(theme.accent),   unpacked(theme.active), unpacked(theme.warning),
            theme.text_scale};
}

void Painter::fit(Vec2 window_size) {
    const ImGuiViewport& viewport = *ImGui::GetMainViewport();
    origin_ = {viewport.Pos.x, viewport.Pos.y};
    scale_ = window_size.x > 0 && viewport.Size.x > 0 ? viewport.Size.x / window_size.x : 1;
}

ui::Rect Painter::to_window(ImVec2 corner, ImVec2 size) const {
    return {(corner.x - origin_.x) / scale_, (corner.y - origin_.y) / scale_, size.x / scale_, size.y / scale_};
}

ImVec2 Painter::to_imgui(Vec2 point) const {
    return (origin_ + (point * scale_)).as<ImVec2>();
}

float Painter::font_size(float size) const {
    return (std::max)(1.0F, std::round(size * scale_));  // ImGui bakes a font for each size that it is asked for.
}

float Painter::text_width(std::string_view text, float size) const {
    return ImGui::GetFont()->CalcTextSizeA(font_size(size), FLT_MAX, 0, text.data(), text.data() + text.size()).x /
           scale_;
}

float Painter::image_aspect(std::string_view id) const {
    return pictures_ != nullptr && pictures_->contains(id) ? pictures_->find(id)->second.aspect : 0;
}

void Painter::paint_mesh(ImDrawList& target) {
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    target.PrimReserve(static_cast<int>(mesh_.indices.size()), static_cast<int>(mesh_.vertices.size()));
    for (const int index : mesh_.indices)
        target.PrimWriteIdx(static_cast<ImDrawIdx>(target._VtxCurrentIdx + static_cast<unsigned>(index)));
    for (const ui::Vertex& vertex : mesh_.vertices)
        target.PrimWriteVtx(to_imgui(vertex.position), white, packed(vertex.color));
    mesh_.clear();
}

void Painter::paint(const ui::DrawList& list, ImDrawList& target) {
    const float pixel = 1 / (scale_ * (std::max)(0.01F, ImGui::GetIO().DisplayFramebufferScale.x));
    bool clipped = false;
    for (const ui::DrawCommand& command : list.commands()) {
        if (const auto* fill = std::get_if<ui::Fill>(&command)) {
            mesh_.add(*fill, pixel);
            paint_mesh(target);
        } else if (const auto* stroke = std::get_if<ui::Stroke>(&command)) {
            mesh_.add(*stroke, pixel);
            paint_mesh(target);
        } else if (const auto* text = std::get_if<ui::Text>(&command)) {
            target.AddText(ImGui::GetFont(), font_size(text->rect.height), to_imgui({text->rect.x, text->rect.y}),
                           packed(text->color), text->text.data(), text->text.data() + text->text.size());
        } else if (const auto* image = std::get_if<ui::Image>(&command)) {
            if (image_aspect(image->id) <= 0) continue;
            const Picture& picture = pictures_->find(image->id)->second;
            target.AddImage(picture.texture, to_imgui({image->rect.x, image->rect.y}),
                            to_imgui({image->rect.right(), image->rect.bottom()}), picture.uv_min, picture.uv_max,
                            ImGui::ColorConvertFloat4ToU32({1, 1, 1, image->opacity}));
        } else if (const auto* clip = std::get_if<ui::Clip>(&command)) {
            if (std::exchange(clipped, clip->rect.has_value())) target.PopClipRect();
            if (const auto rect = clip->rect)
                target.PushClipRect(to_imgui({rect->x, rect->y}), to_imgui({rect->right(), rect->bottom()}), true);
        }
    }
    if (clipped) target.PopClipRect();
}

}  // namespace tiller::imgui
