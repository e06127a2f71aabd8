#include "canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "tiller/detail/utf8.hpp"

namespace tiller::imgui::detail {
namespace {

constexpr std::array shrink_steps{1.0F, 0.9F, 0.8F, 0.7F};
constexpr float turn = 2 * std::numbers::pi_v<float>;

/// Dear ImGui 1.92.8 swapped the last two arguments.
void stroke_path(ImDrawList& list, ImU32 colour, float thickness, bool closed = false) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19276
    list.PathStroke(colour, thickness, flags);
#else
    list.PathStroke(colour, flags, thickness);
#endif
}

void drop_last_character(std::string& text) {
    while (!text.empty() && tiller::detail::continues_character(text.back())) text.pop_back();
    if (!text.empty()) text.pop_back();
}

}  // namespace

Rect Rect::take_left(float size, float gap) {
    const Rect strip{x, y, size, height};
    *this = {x + size + gap, y, width - size - gap, height};
    return strip;
}

Rect Rect::take_right(float size, float gap) {
    const Rect strip{right() - size, y, size, height};
    width -= size + gap;
    return strip;
}

Rect Rect::take_top(float size, float gap) {
    const Rect strip{x, y, width, size};
    *this = {x, y + size + gap, width, height - size - gap};
    return strip;
}

Rect Rect::take_bottom(float size, float gap) {
    const Rect strip{x, bottom() - size, width, size};
    height -= size + gap;
    return strip;
}

ImU32 mix(ImU32 from, ImU32 to, float share) {
    const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
    const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
    return ImGui::ColorConvertFloat4ToU32({std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share),
                                           std::lerp(a.z, b.z, share), std::lerp(a.w, b.w, share)});
}

ImU32 with_opacity(ImU32 colour, float opacity) {
    return mix(colour & ~IM_COL32_A_MASK, colour, opacity);
}

Canvas Canvas::on_stage(ImDrawList& list, const Theme& theme, ImVec2 corner, ImVec2 size, std::vector<DrawnText>* log) {
    const float unit = std::max(1.0F, std::min(size.x / stage.width, size.y / stage.height));
    const ImVec2 origin{corner.x + ((size.x - (stage.width * unit)) / 2),
                        corner.y + ((size.y - (stage.height * unit)) / 2)};
    Canvas canvas{list, theme, origin, unit};
    canvas.log_ = log;
    return canvas;
}

ImVec2 Canvas::to_pixels(Vec2 point) const {
    return {origin_.x + (point.x * unit_), origin_.y + (point.y * unit_)};
}

ImVec2 Canvas::snapped(Vec2 point) const {
    const ImVec2 pixel = to_pixels(point);
    return {std::round(pixel.x), std::round(pixel.y)};
}

Vec2 Canvas::from_pixels(ImVec2 pixel) const {
    return {(pixel.x - origin_.x) / unit_, (pixel.y - origin_.y) / unit_};
}

float Canvas::font_pixels(float size) const {
    return std::max(1.0F, std::round(size * unit_));  // ImGui bakes a font for each size that it is asked for.
}

float Canvas::stroke(float thickness) const {
    return std::max(1.0F, thickness * unit_);
}

void Canvas::veil(ImU32 colour) {
    list_.AddRectFilled(list_.GetClipRectMin(), list_.GetClipRectMax(), colour);
    if (log_ != nullptr) log_->clear();
}

void Canvas::box(Rect rect, ImU32 colour, float rounding, ImDrawFlags corners) {
    list_.AddRectFilled(snapped({rect.x, rect.y}), snapped({rect.right(), rect.bottom()}), colour, rounding * unit_,
                        corners);
}

void Canvas::frame(Rect rect, ImU32 colour, float rounding, float thickness) {
    // Through the middle of the outermost pixels.
    const ImVec2 first = snapped({rect.x, rect.y});
    const ImVec2 last = snapped({rect.right(), rect.bottom()});
    list_.PathRect({first.x + 0.5F, first.y + 0.5F}, {last.x - 0.5F, last.y - 0.5F}, rounding * unit_);
    stroke_path(list_, colour, std::round(stroke(thickness)), true);
}

void Canvas::disc(Vec2 centre, float radius, ImU32 colour) {
    list_.AddCircleFilled(to_pixels(centre), radius * unit_, colour);
}

void Canvas::ring(Vec2 centre, float radius, ImU32 colour, float thickness) {
    list_.AddCircle(to_pixels(centre), radius * unit_, colour, 0, stroke(thickness));
}

void Canvas::arc(Vec2 centre, float radius, float from, float to, ImU32 colour, float thickness) {
    if (to <= from) return;
    list_.PathArcTo(to_pixels(centre), radius * unit_, (from - 0.25F) * turn, (to - 0.25F) * turn);
    stroke_path(list_, colour, stroke(thickness));
}

void Canvas::line(Vec2 from, Vec2 to, ImU32 colour, float thickness) {
    path(std::array{from, to}, colour, thickness);
}

void Canvas::path(std::span<const Vec2> points, ImU32 colour, float thickness, bool closed) {
    for (const Vec2 point : points) list_.PathLineTo(to_pixels(point));
    stroke_path(list_, colour, stroke(thickness), closed);
}

void Canvas::polygon(std::span<const Vec2> points, ImU32 colour) {
    for (const Vec2 point : points) list_.PathLineTo(to_pixels(point));
    list_.PathFillConcave(colour);
}

void Canvas::arrow(Vec2 centre, Vec2 direction, float size, ImU32 colour) {
    const Vec2 across = Vec2{-direction.y, direction.x} * (size * 0.55F);
    const Vec2 base = centre - (direction * (size * 0.35F));
    polygon(std::array{centre + (direction * (size * 0.45F)), base + across, base - across}, colour);
}

float Canvas::width(std::string_view text, float size) const {
    if (text.empty()) return 0;
    return ImGui::GetFont()->CalcTextSizeA(font_pixels(size), FLT_MAX, 0, text.data(), text.data() + text.size()).x /
           unit_;
}

Canvas::Lines Canvas::wrap(Rect rect, const std::string& text, float size) const {
    const float room = rect.width + (1 / unit_);  // A rectangle that was measured from the text must hold it.
    const auto most = static_cast<std::size_t>(std::max(1.0F, (rect.height + 0.01F) / size));
    Lines result{.size = size};
    for (std::string_view rest = text; !rest.empty();) {
        const char* stop = rest.data();
        ImGui::GetFont()->CalcTextSizeA(font_pixels(size), room * unit_, 0, rest.data(), rest.data() + rest.size(),
                                        &stop);
        auto length = static_cast<std::size_t>(stop - rest.data());
        if (length < rest.size() && (length == 0 || result.lines.size() + 1 == most)) {
            std::string last{rest.substr(0, length)};
            while (!last.empty() && width(last + "...", size) > room) drop_last_character(last);
            result.lines.push_back(last + "...");
            result.cut = true;
            break;
        }
        if (length < rest.size()) {
            const std::size_t space = rest.rfind(' ', length);
            const bool one_word = space == std::string_view::npos || space == 0;
            result.splits_words |= one_word;
            if (!one_word) length = space;
        }
        result.lines.emplace_back(rest.substr(0, length));
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(' ', length)));
    }
    return result;
}

Canvas::Lines Canvas::fit(Rect rect, std::string_view text, float size) const {
    std::string flat{text};
    std::ranges::replace_if(flat, [](char byte) { return static_cast<unsigned char>(byte) < 0x20; }, ' ');
    Lines lines;
    for (const float step : shrink_steps) {
        lines = wrap(rect, flat, size * step);
        if (!lines.cut && !lines.splits_words) break;
    }
    return lines;
}

bool Canvas::fits(Rect rect, std::string_view text, float size) const {
    const Lines lines = fit(rect, text, size);
    return !lines.cut && !lines.splits_words;
}

void Canvas::text(Rect rect, std::string_view text, TextStyle style) {
    if (to_pixels({0, rect.bottom()}).y < list_.GetClipRectMin().y ||
        to_pixels({0, rect.y}).y > list_.GetClipRectMax().y)
        return;
    const Lines fitted = fit(rect, text, style.size);
    float y = rect.centre().y - (fitted.size * static_cast<float>(fitted.lines.size()) / 2);
    for (const std::string& line : fitted.lines) {
        const float used = width(line, fitted.size);
        const float x = rect.x + ((rect.width - used) * static_cast<float>(style.align) / 2);
        const ImVec2 corner = snapped({x, y});
        list_.AddText(ImGui::GetFont(), font_pixels(fitted.size), corner, style.colour != 0 ? style.colour : theme.text,
                      line.data(), line.data() + line.size());
        const bool in_view =
            corner.y >= list_.GetClipRectMin().y && corner.y + font_pixels(fitted.size) <= list_.GetClipRectMax().y;
        if (log_ != nullptr && in_view) log_->push_back({std::string{text}, {x, y, used, fitted.size}, fitted.cut});
        y += fitted.size;
    }
}

void Canvas::push_clip(Rect rect) {
    list_.PushClipRect(snapped({rect.x, rect.y}), snapped({rect.right(), rect.bottom()}), true);
}

void Canvas::pop_clip() {
    list_.PopClipRect();
}

}  // namespace tiller::imgui::detail
